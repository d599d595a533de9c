// Calls to the real-mode BIOS, for what differs from machine to machine.
#pragma once

#include "kernel/base/string_view.h"

namespace bios {

enum class Service : uint8_t {
    timer = 0x08,
    video = 0x10,
    equipment = 0x11,
    disk = 0x13,
    system = 0x15,
    keyboard = 0x16
};

// Laid out as kernel/x86/bios_gate.asm pops and pushes them.
struct Registers {
    uint32_t eax = 0, ebx = 0, ecx = 0, edx = 0, esi = 0, edi = 0, ebp = 0;
    uint16_t ds = 0, es = 0;
    uint32_t flags = 0;  // Out only.

    uint16_t ax() const { return eax; }
    uint8_t al() const { return eax; }
    uint8_t ah() const { return eax >> 8; }
    bool carry() const { return (flags & 1 << 0) != 0; }
    bool zero() const { return (flags & 1 << 6) != 0; }
};

constexpr uint32_t high_low(uint8_t high, uint8_t low) { return high << 8 | low; }

// Needs no bss, and must come before paging.
void init();

// The BIOS gets only the clocks' IRQs, which it may wait for. No key or tick is lost to it.
Registers call(Service service, Registers registers);

// The BIOS gets the timer, which must be at its rate, and its disks' IRQs. Keys are kept for `take_scancodes`.
Registers call_with_irqs(Service service, Registers registers);

// Valid until the next call. Keep interrupts off from that call to this one, or keys will be out of order.
constexpr size_t scancodes_max = 255;  // Later ones are lost.
Bytes take_scancodes();

// Memory that both sides can reach, at buffer_segment():0.
constexpr size_t buffer_bytes = 64 * 1024;
Span<uint8_t> buffer();
uint16_t buffer_segment();

// Null unless it points at a ROM or into the buffer, where far_bytes_max can safely be read.
constexpr size_t far_bytes_max = 4096;
const uint8_t* from_far_pointer(uint16_t segment, uint16_t offset);

// A byte of the BIOS data area, by its address in page 0.
volatile uint8_t& variable(uint16_t address);

// For text mode, when there will be no console.
void print(StringView text);

}  // namespace bios
