// The CPU's own interrupt controller, the local APIC, in whichever mode the firmware left it.
#pragma once

#include <stdint.h>

namespace uefi::apic {

// They are 16 bytes apart in memory, or on an x2APIC consecutive MSRs.
enum Register : uint32_t {
    end_of_interrupt = 0x0B,
    spurious = 0x0F,
    timer = 0x32,
    initial_count = 0x38,
    current_count = 0x39
};

// False if there is none or it is off, and then it must not be read or written.
[[nodiscard]] bool find();

uint32_t read(Register name);
void write(Register name, uint32_t value);

}  // namespace uefi::apic
