// What the user types: on the keyboard, through the keymap, or on a terminal at COM1.
#pragma once

#include "kernel/input/typed.h"

namespace typing {

// The oldest key not yet taken. Never waits. Shift, Ctrl, Alt and the locks are not keys here.
Optional<Typed> next();
// The same, but leaves the keyboard to a caller who reads it directly.
Optional<Typed> next_from_terminal();

// Brings the console up to date and waits for a key. Page Up and Page Down scroll the console meanwhile.
Typed wait();
// The same, but gives up after so many ticks without a key.
Optional<Typed> wait_at_most(uint32_t ticks);

// Whether Ctrl-C or Esc has been typed. If so, what was typed before it is dropped; if not, it is kept.
bool interrupted();
// The same, after bringing the console up to date and waiting for up to so many ticks.
bool interrupted_within(uint32_t ticks);

// Forgets keys that were meant for a game that has just ended, up to the first that could begin a command.
void discard_game_keys();

// A key that is down now types nothing more until it is pressed again.
void ignore_held_key();

// Whether the last key came from COM1.
bool on_terminal();

// Shows the question and reads a line, with the editing keys. True only for "y" or "yes".
bool confirm(StringView question);

}  // namespace typing
