// Waiting for the user at the console.
#pragma once

#include "cabinet/devices/keys.h"

namespace typing {

// Brings the console up to date and waits for a key. Page Up and Page Down scroll the console meanwhile.
Typed wait();
// The same, but gives up after so many ticks without a key. It calls `meanwhile`, if there is one, again and again.
Optional<Typed> wait_at_most(uint32_t ticks, void (*meanwhile)() = nullptr);

// Brings the console up to date, and waits for up to so many ticks for Esc or Ctrl-C.
bool interrupted_within(uint32_t ticks);

// Shows the question and reads a line, with the editing keys. True only for "y" or "yes".
bool confirm(StringView question);

}  // namespace typing
