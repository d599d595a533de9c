// Port 61h, whose odds and ends the timer and the speaker share.
#pragma once

#include "kernel/x86/cpu.h"

namespace system_control {

enum Bits : uint8_t { speaker_gate_and_data = 0b11, clear_timer_request = 1 << 7 };

inline void set(Bits bits, bool on) {
    constexpr Port port{0x61};
    constexpr uint8_t read_back = 0x0F;  // The others mean something else when read.
    port.write((port.read() & read_back & ~bits) | (on ? bits : 0));
}

}  // namespace system_control
