// A Microsoft serial mouse on COM1 or COM2, as most 486s have, a PS/2 one, or one of each.
#pragma once

#include "drivers/input/mouse_packets.h"
#include "kernel/base/string_view.h"

namespace mouse {

// A mouse on COM1 takes the port from the console.
void init();

// All that has happened since the last call.
MouseReport take_report();
// Drops that instead, and takes the buttons to be up.
void forget();

// Such as "serial on COM2", or "none".
StringView description();

}  // namespace mouse
