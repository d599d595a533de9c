// A UEFI driver for USB keyboards and mice, since the firmware's own tells of no releases. The firmware starts it on
// each device that is plugged in and stops it on each that goes. A device that it cannot start goes to the firmware's.
#pragma once

#include "drivers/uefi/input/hid_device.h"

namespace uefi::usb_hid {

constexpr size_t devices_max = 8;

// As HidDevice::Receiver. The number is below devices_max.
using Receiver = void (*)(size_t device_number, Bytes report);
void start(Receiver from_keyboard, Receiver from_mouse);

void tend(bool caps_lock, bool num_lock);
int count(HidDevice::Kind kind);

}  // namespace uefi::usb_hid
