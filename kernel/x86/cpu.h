// The few instructions that C++ cannot say.
#pragma once

#include <stdint.h>

struct Port {
    uint16_t number;

    uint8_t read() const {
        uint8_t value = 0;
        asm volatile("inb %1, %0" : "=a"(value) : "Nd"(number));
        return value;
    }
    void write(uint8_t value) const { asm volatile("outb %0, %1" : : "a"(value), "Nd"(number)); }
    void write16(uint16_t value) const { asm volatile("outw %0, %1" : : "a"(value), "Nd"(number)); }

    constexpr Port operator+(int offset) const { return {static_cast<uint16_t>(number + offset)}; }
};

inline bool interrupts_are_on() {
    constexpr uintptr_t interrupt_flag = 1 << 9;
    uintptr_t flags = 0;
    asm volatile("pushf; pop %0" : "=r"(flags));
    return (flags & interrupt_flag) != 0;
}

// Holds interrupts off for a scope, then restores them to what they were.
class InterruptsOff {
public:
    InterruptsOff() { asm volatile("pushf; pop %0; cli" : "=r"(flags_) : : "memory"); }
    ~InterruptsOff() { asm volatile("push %0; popf" : : "r"(flags_) : "memory", "cc"); }
    InterruptsOff(const InterruptsOff&) = delete;
    InterruptsOff& operator=(const InterruptsOff&) = delete;

private:
    uintptr_t flags_ = 0;
};

// Waits about a microsecond a step whatever the CPU's speed, by reading a port that the ISA bus times.
inline void bus_delay(int steps) {
    constexpr Port post_code{0x80};
    for (int step = 0; step < steps; ++step) post_code.read();
}

[[noreturn]] inline void halt_for_ever() {
    for (;;) asm volatile("cli; hlt");
}
