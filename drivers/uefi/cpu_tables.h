// Our copies of the firmware's descriptor tables. Its own interrupts still reach it.
#pragma once

#include <stdint.h>

namespace uefi::cpu_tables {

// Exceptions then go to handle_exception, on a stack of their own, and the watchdog sees every interrupt.
void load();

void set_stub(int vector, void (*stub)());

}  // namespace uefi::cpu_tables
