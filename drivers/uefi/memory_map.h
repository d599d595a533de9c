// Where the firmware has put the program. These are from boot/uefi/linker.ld and entry.asm.
#pragma once

#include <stdint.h>

extern "C" const uint8_t program_start[], code_end[], program_end[], stack_guard[], stack_bottom[], stack_top[];

namespace uefi {

inline uintptr_t address_of(const void* pointer) { return reinterpret_cast<uintptr_t>(pointer); }

inline bool lies_between(uintptr_t address, const void* start, const void* end) {
    return address >= address_of(start) && address < address_of(end);
}

}  // namespace uefi
