// The CPU's exceptions, in 32 or 64 bits. A failed check raises one too, which collects the registers.
#pragma once

#include "kernel/base/fixed_string.h"

namespace fault {

constexpr int exception_count = 32;
enum Vector : uint32_t {
    divide_error = 0,
    single_step = 1,  // Only the watchdog asks for it.
    non_maskable = 2,
    breakpoint = 3,
    invalid_opcode = 6,
    no_fpu = 7,
    double_fault = 8,
    general_protection = 13,
    page_fault = 14,
};

// Of the last page fault.
inline uintptr_t fault_address() {
    uintptr_t address = 0;
    asm volatile("mov %%cr2, %0" : "=r"(address));
    return address;
}

FixedString<100> cause_of(Vector vector, uint32_t error_code);

}  // namespace fault
