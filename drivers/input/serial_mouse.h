#pragma once

#include "drivers/board/uart.h"

namespace serial_mouse {

// Without disturbing the port. Terminals and modems raise Carrier Detect; mice have no wire for it.
bool could_be_on(const uart::Uart& port);

// False if there is none. Otherwise its interrupt passes each byte to `receive`.
bool start(const uart::Uart& port, void (*receive)(uint8_t));

}  // namespace serial_mouse
