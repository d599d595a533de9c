// Channel 0 of the 8254 timer: the clock.
#pragma once

#include "kernel/x86/cpu.h"

namespace pit {

constexpr uint32_t input_hertz = 1193182;
constexpr uint32_t ticks_per_second = 100;

// On IBM's Micro Channel machines the timer interrupts without end until it is answered. Call this before `start`.
void answer_each_tick();
void start();
// From the interrupt, after the tick has been counted.
void call_each_tick(void (*handler)());

// The 18.2 Hz by which the BIOS times its disks. `start` undoes it.
void use_bios_rate();

// Wraps, so compare differences only. It starts just short of wrapping, so that a mistake shows at once.
constexpr uint32_t first_tick = 0U - 3 * ticks_per_second;
uint32_t ticks();

// In periods of input_hertz, for timing short things. Wraps.
uint32_t timestamp();

// Channel 0's raw count, which runs down from counts_per_tick. Works with interrupts off.
constexpr uint16_t counts_per_tick = (input_hertz + ticks_per_second / 2) / ticks_per_second;
uint16_t count();

}  // namespace pit

// Port 61h, whose odds and ends the timer and the speaker share.
namespace system_control {

enum Bits : uint8_t { speaker_gate_and_data = 0b11, clear_timer_request = 1 << 7 };

inline void set(Bits bits, bool on) {
    constexpr Port port{0x61};
    constexpr uint8_t read_back = 0x0F;  // The others mean something else when read.
    port.write((port.read() & read_back & ~bits) | (on ? bits : 0));
}

}  // namespace system_control
