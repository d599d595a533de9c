#pragma once

#include "kernel/base/string_view.h"

namespace uefi::log {

// Takes COM1 from the firmware, and starts drivers/board/serial.h on it.
void init();

// On whatever is left of the firmware's own console.
void print_on_console(StringView text);

}  // namespace uefi::log
