#include "drivers/input/i8042.h"

#include "kernel/x86/interrupts.h"

namespace i8042 {
namespace {

constexpr int keyboard_irq = 1;
constexpr int mouse_irq = 12;
constexpr int polls_max = 20'000;  // About 20 ms.
constexpr uint8_t empty_bus = 0xFF;

Receiver keyboard_receiver;
Receiver mouse_receiver;

}  // namespace

bool present() { return status.read() != empty_bus; }

bool send(Port port, uint8_t value) {
    if (!present()) return false;
    for (int poll = 0; poll < polls_max; ++poll) {
        if (status.read() & input_full) continue;
        port.write(value);
        return true;
    }
    return false;
}

void listen_to_keyboard(Receiver receiver) {
    keyboard_receiver = receiver;
    interrupts::set_irq_handler(keyboard_irq, serve);
}

void listen_to_mouse(Receiver receiver) {
    mouse_receiver = receiver;
    interrupts::set_irq_handler(mouse_irq, serve);
}

void serve() {
    const InterruptsOff guard;
    const uint8_t flags = status.read();
    if ((flags & output_full) == 0) return;
    const uint8_t byte = data.read();
    const Receiver receiver = (flags & from_mouse) != 0 ? mouse_receiver : keyboard_receiver;
    if (receiver != nullptr) receiver(byte);
}

}  // namespace i8042
