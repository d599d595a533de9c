// USB and PS/2 mice, which keyboard::init starts with the keyboards, and any other that the firmware has a driver for.
#pragma once

#include "kernel/platform.h"

namespace uefi::mouse {

// These interrupt other code.
void receive_report(size_t device_number, Bytes report);
void receive_ps2_byte(uint8_t byte);

FixedString<80> description();

// As in kernel/platform.h.
platform::MouseReport take_report();
void forget();

}  // namespace uefi::mouse
