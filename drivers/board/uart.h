// The registers of the 8250, 16450 and 16550.
#pragma once

#include "kernel/x86/cpu.h"

namespace uart {

enum Register : uint8_t {
    data = 0,
    divisor_low = 0,
    divisor_high = 1,
    interrupt_enable = 1,
    interrupt_identity = 2,
    fifo_control = 2,
    line_control = 3,
    modem_control = 4,
    line_status = 5,
    modem_status = 6,
};

enum InterruptEnable : uint8_t { on_received = 1 << 0, on_room_to_send = 1 << 1 };
enum Fifo : uint8_t { fifos_on_and_cleared = 0x07, fifos_work = 0xC0 };
enum LineControl : uint8_t { seven_none_one = 0x02, eight_none_one = 0x03, divisor_access = 0x80 };
enum ModemControl : uint8_t { dtr = 1 << 0, rts = 1 << 1, irq_gate = 1 << 3 };
enum LineStatus : uint8_t { data_ready = 1 << 0, garbled = 0b111 << 2, room_to_send = 1 << 5, all_sent = 1 << 6 };
enum ModemStatus : uint8_t { carrier_detect = 1 << 7 };

struct Uart {
    Port base;
    int irq;

    constexpr Port operator[](Register offset) const { return base + offset; }

    // Leaves its interrupts off. False if it is not there: an 8250 has no scratch register to try instead.
    bool set_line(uint32_t bits_per_second, LineControl framing) const {
        const uint16_t divisor = 115200 / bits_per_second;
        (*this)[line_control].write(divisor_access);
        (*this)[divisor_low].write(divisor);
        (*this)[divisor_high].write(divisor >> 8);
        (*this)[line_control].write(framing);
        (*this)[interrupt_enable].write(0);
        return (*this)[line_control].read() == framing;
    }
};

constexpr Uart com1{{0x3F8}, 4};
constexpr Uart com2{{0x2F8}, 3};

}  // namespace uart
