#include "drivers/input/serial_mouse.h"

#include "drivers/board/pit.h"
#include "kernel/x86/interrupts.h"

namespace serial_mouse {
namespace {

using namespace uart;

constexpr uint32_t bits_per_second = 1200;
constexpr uint8_t seven_bits = 0x7F;
constexpr uint8_t greeting = 'M';
// The Plug and Play specification gives a device 200 ms to run down, and 200 ms to answer.
constexpr uint32_t power_off_ticks = 21;
constexpr uint32_t greeting_ticks = 21;
constexpr uint32_t model_ticks = 5;  // A letter or two may follow the greeting, and look like the start of a packet.

Uart mouse_port;
void (*receiver)(uint8_t);

bool has_byte(const Uart& port) { return (port[line_status].read() & data_ready) != 0; }

void ignore_for(const Uart& port, uint32_t ticks) {
    for (const uint32_t start = pit::ticks(); pit::ticks() - start < ticks;) interrupts::wait();
    port[data].read();
}

// Reads whatever comes, until the greeting does or the time is up.
bool hears_greeting(const Uart& port, uint32_t ticks) {
    for (const uint32_t start = pit::ticks(); pit::ticks() - start < ticks; bus_delay(100))
        if (has_byte(port) && (port[data].read() & seven_bits) == greeting) return true;
    return false;
}

void on_interrupt() {
    if (has_byte(mouse_port)) receiver(mouse_port[data].read() & seven_bits);
}

}  // namespace

// A missing port reads as all ones, which rules it out too.
bool could_be_on(const Uart& port) { return (port[modem_status].read() & carrier_detect) == 0; }

bool start(const Uart& port, void (*receive)(uint8_t)) {
    if (!port.set_line(bits_per_second, seven_none_one)) return false;
    port[fifo_control].write(0);
    port[modem_control].write(0);  // The mouse draws its power from DTR and RTS.
    ignore_for(port, power_off_ticks);
    port[modem_control].write(dtr | rts | irq_gate);
    if (!hears_greeting(port, greeting_ticks)) {
        port[modem_control].write(0);
        return false;
    }
    ignore_for(port, model_ticks);
    mouse_port = port;
    receiver = receive;
    interrupts::set_irq_handler(port.irq, on_interrupt);
    port[interrupt_enable].write(on_received);
    return true;
}

}  // namespace serial_mouse
