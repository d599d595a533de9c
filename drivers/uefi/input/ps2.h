// Takes the keyboard controller from the firmware, and polls it with the PC's drivers.
#pragma once

#include "drivers/input/i8042.h"

namespace uefi::ps2 {

// It is left alone unless the firmware has a driver for it. Without one it may be missing, not set up, or only an
// imitation of a USB keyboard. The receivers are called from the tick.
void start(i8042::Receiver from_keyboard, i8042::Receiver from_mouse);

bool has_keyboard();
bool has_mouse();

}  // namespace uefi::ps2
