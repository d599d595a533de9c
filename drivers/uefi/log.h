#pragma once

namespace uefi::log {

// Takes COM1 from the firmware, and starts drivers/board/serial.h on it.
void init();

}  // namespace uefi::log
