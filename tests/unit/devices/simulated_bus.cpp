#include "tests/unit/devices/simulated_bus.h"

#include "drivers/board/pit.h"
#include "kernel/base/array.h"
#include "kernel/x86/interrupts.h"

namespace {

struct Socket {
    simulated::Device* device;
    int offset;
};

Array<Socket, 0x400> sockets;
Array<void (*)(), 16> handlers;
int64_t microseconds_passed;

int64_t pit_counts() { return microseconds_passed * pit::input_hertz / 1'000'000; }

}  // namespace

namespace simulated {

Device::Device(uint16_t first_port, int ports) {
    for (int offset = 0; offset < ports; ++offset) sockets[first_port + offset] = {this, offset};
}

Device::~Device() {
    for (Socket& socket : sockets)
        if (socket.device == this) socket = {};
}

uint8_t read(uint16_t port) {
    pass(1);
    return sockets[port].device != nullptr ? sockets[port].device->read(sockets[port].offset) : UINT8_MAX;
}

void write(uint16_t port, uint8_t value) {
    pass(1);
    if (sockets[port].device != nullptr) sockets[port].device->write(sockets[port].offset, value);
}

int64_t now() { return microseconds_passed; }

void pass(int64_t microseconds) { microseconds_passed += microseconds; }

bool interrupt(int irq) {
    if (handlers[irq] == nullptr) return false;
    handlers[irq]();
    return true;
}

}  // namespace simulated

uint32_t pit::ticks() { return first_tick + static_cast<uint32_t>(pit_counts() / counts_per_tick); }

uint16_t pit::count() {
    simulated::pass(3);
    return counts_per_tick - pit_counts() % counts_per_tick;
}

void interrupts::set_irq_handler(int irq, void (*handler)()) { handlers[irq] = handler; }

void interrupts::wait() {
    for (const uint32_t start = pit::ticks(); pit::ticks() == start;) simulated::pass(100);
}
