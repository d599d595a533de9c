// What the user types: on the keyboard, through the keymap, or on a terminal at COM1.
#pragma once

#include "kernel/base/error.h"
#include "kernel/input/keymap.h"

namespace keys {

// The one in use, which is saved.
const Keymap& keymap();
Error choose_keymap(const Keymap& keymap);

// The oldest key not yet taken. Never waits. Shift, Ctrl, Alt and the locks are not keys here.
Optional<Typed> next();
// The same, but leaves the keyboard to a caller who reads it directly.
Optional<Typed> next_from_terminal();

// After Ctrl-Alt-Del, and while a remote command waits. Everything then ends as Esc would end it.
bool must_leave();

// Whether Ctrl-C or Esc has been typed. If so, what was typed before it is dropped; if not, it is kept.
bool interrupted();

// Forgets keys that were meant for a game that has just ended, up to the first that could begin a command.
void discard_game_keys();

// A key that is down now types nothing more until it is pressed again.
void ignore_held_key();

// Whether the last key came from COM1.
bool on_terminal();

}  // namespace keys
