// The local APIC's timer, to end a halt where the firmware's tick is too slow.
#pragma once

namespace uefi::alarm {

// False if there is none, or if the firmware takes its interrupts.
[[nodiscard]] bool start();

// While it is on, it interrupts every millisecond.
void set_on(bool on);

}  // namespace uefi::alarm
