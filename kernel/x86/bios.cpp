#include "kernel/x86/bios.h"

#include "kernel/x86/cpu.h"
#include "kernel/x86/interrupts.h"
#include "kernel/x86/memory_map.h"
#include "kernel/x86/pic.h"

// What interrupted the BIOS, and is the kernel's.
struct Kept {
    uint32_t ticks;  // In the last call.
    uint8_t scancode_count;
    uint8_t scancodes[bios::scancodes_max];
};

extern "C" {
void bios_gate_install();
void bios_gate_call(uint32_t vector, bios::Registers* registers, uint32_t tick_divisor);
extern Kept* const bios_gate_kept;
}

namespace bios {

void init() { bios_gate_install(); }

Registers call(Service service, Registers registers) {
    constexpr uint32_t ticks_per_bios_tick = 6;  // 100 Hz to 18.2, rounded so that no wait is cut short.
    const InterruptsOff guard;
    const uint16_t lines = pic::hold_all(service != Service::timer);  // Its handler must not interrupt itself.
    bios_gate_call(static_cast<uint32_t>(service), &registers, ticks_per_bios_tick);
    pic::release(lines);
    // The kernel's clock gets the ticks that the BIOS let in.
    for (uint32_t ticks = bios_gate_kept->ticks; ticks > 0; --ticks) {
        watchdog::reset();  // A slow BIOS is not a stuck kernel.
        asm volatile("int %0" : : "i"(pic::first_vector) : "memory");
    }
    return registers;
}

Registers call_with_irqs(Service service, Registers registers) {
    const InterruptsOff guard;
    pic::lend_to_bios();
    bios_gate_call(static_cast<uint32_t>(service), &registers, 1);
    pic::take_back();
    watchdog::reset();
    return registers;
}

Bytes take_scancodes() {
    const Bytes kept{bios_gate_kept->scancodes, bios_gate_kept->scancode_count};
    bios_gate_kept->scancode_count = 0;
    return kept;
}

Span<uint8_t> buffer() { return {bios_buffer, buffer_bytes}; }

uint16_t buffer_segment() { return address_of(bios_buffer) / 16; }

const uint8_t* from_far_pointer(uint16_t segment, uint16_t offset) {
    const uintptr_t address = segment * 16 + offset;
    const bool in_buffer = address - address_of(bios_buffer) <= buffer_bytes - far_bytes_max;
    return in_buffer || address >= address_of(stack_top) ? at_address(address) : nullptr;
}

volatile uint8_t& variable(uint16_t address) { return bios_data_alias[address]; }

void print(StringView text) {
    constexpr uint8_t teletype = 0x0E;
    constexpr uint32_t page_0_in_grey = 7;
    for (const char c : text) call(Service::video, {.eax = high_low(teletype, c), .ebx = page_0_in_grey});
}

}  // namespace bios
