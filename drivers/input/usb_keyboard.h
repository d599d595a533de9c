// A keyboard that only the BIOS can read. Some BIOSes make a USB keyboard look like a PS/2 one. Others, such as
// SeaBIOS, read it from their timer interrupt, which they stop getting when the kernel starts.
#pragma once

#include <stdint.h>

namespace usb_keyboard {

// Whether the PC has a USB controller.
bool possible();

void start();

// Gives the BIOS a tick, at most one for each of ours, and passes on the scancodes that it has found.
void poll(void (*receiver)(uint8_t scancode));

}  // namespace usb_keyboard
