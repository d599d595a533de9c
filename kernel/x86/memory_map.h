// The addresses that boot/linker.ld lays out.
#pragma once

#include <stdint.h>

extern "C" {
extern uint8_t bios_data_alias[], device_tables[], bios_buffer[], low_bss[], low_bss_end[];
extern uint8_t stack_guard[], stack_bottom[], stack_top[];
extern uint8_t kernel_start[], code_end[], data_start[], file_end[], kernel_end[];
}

inline uintptr_t address_of(const void* pointer) { return reinterpret_cast<uintptr_t>(pointer); }

template <class T = uint8_t>
T* at_address(uintptr_t address) {
    return reinterpret_cast<T*>(address);
}
