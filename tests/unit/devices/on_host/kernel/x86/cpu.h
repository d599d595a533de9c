// Stands in for kernel/x86/cpu.h, by way of mk/host.mk.
#pragma once

#include "tests/unit/devices/simulated_bus.h"

struct Port {
    uint16_t number;

    uint8_t read() const { return simulated::read(number); }
    void write(uint8_t value) const { simulated::write(number, value); }
    void write16(uint16_t value) const {
        write(value);
        (*this + 1).write(value >> 8);
    }

    constexpr Port operator+(int offset) const { return {static_cast<uint16_t>(number + offset)}; }
};

// Simulated interrupts come only when a test raises them.
struct [[maybe_unused]] InterruptsOff {
    InterruptsOff() = default;
};

inline void bus_delay(int steps) { simulated::pass(steps); }
