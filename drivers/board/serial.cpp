#include "drivers/board/serial.h"

#include "drivers/board/uart.h"
#include "kernel/base/fixed_string.h"
#include "kernel/base/queue.h"
#include "kernel/x86/cpu.h"
#include "kernel/x86/interrupts.h"

namespace serial {
namespace {

using namespace uart;

constexpr Uart port = com1;
constexpr uint32_t bits_per_second = 115200;
constexpr int fifo_bytes = 16;
constexpr int polls_max = 100'000;  // A full FIFO takes 1.4 ms.

constexpr size_t outgoing_max = 32 * 1024;  // When full, more is dropped.
constexpr size_t incoming_max = 4 * 1024;   // When full, more is left in the UART.
constinit Queue<char, outgoing_max> outgoing;
constinit Queue<uint8_t, incoming_max> incoming;
bool present;
int burst_bytes;
volatile uint8_t awaited;  // The interrupts that are on.

// A modem or a loopback plug sends everything back, and the shell must not take its own words for commands.
constinit FixedString<16> first_sent;
constinit FixedString<16> first_received;

bool may_be_echo() {
    const InterruptsOff guard;
    return first_sent.view().starts_with(first_received);
}

// What is garbled was sent at another speed, perhaps by a mouse.
void receive(uint8_t status) {
    const uint8_t byte = port[data].read();
    if ((status & garbled) != 0) return;
    first_received.try_push_back(static_cast<char>(byte));
    incoming.try_push(byte);
}

void send_burst() {
    for (int sent = 0; sent < burst_bytes && !outgoing.empty(); ++sent) port[data].write(*outgoing.pop());
}

// Turning the UART's interrupts off and on again gives the PIC a fresh edge for whatever is left to do.
void serve() {
    const InterruptsOff guard;
    port[interrupt_enable].write(0);
    uint8_t status = port[line_status].read();
    for (; (status & data_ready) != 0 && !incoming.full(); status = port[line_status].read()) receive(status);
    if (status & room_to_send) send_burst();
    awaited = (incoming.full() ? 0 : on_received) | (outgoing.empty() ? 0 : on_room_to_send);
    port[interrupt_enable].write(awaited);
}

bool wait_for(uint8_t status) {
    for (int poll = 0; poll < polls_max; ++poll)
        if (port[line_status].read() & status) return true;
    return false;
}

}  // namespace

void init() {
    present = port.set_line(bits_per_second, eight_none_one);
    if (!present) return;

    port[fifo_control].write(fifos_on_and_cleared);
    burst_bytes = (port[interrupt_identity].read() & fifos_work) == fifos_work ? fifo_bytes : 1;
    if (burst_bytes == 1) port[fifo_control].write(0);  // The first 16550s have FIFOs that lose bytes.
    port[modem_control].write(dtr | rts | irq_gate);
    interrupts::set_irq_handler(port.irq, serve);
    serve();
}

void write(StringView text) {
    if (!present) return;
    if (!first_sent.full()) first_sent.append(text);
    outgoing.push_all(text);
    if ((awaited & on_room_to_send) == 0) serve();
}

size_t write_room() { return outgoing_max - outgoing.size(); }

void flush() {
    if (!present) return;
    while (!outgoing.empty() && wait_for(room_to_send)) {
        watchdog::reset();  // The far end may be slow.
        serve();
    }
    wait_for(all_sent);
}

void write_panic(StringView report) {
    flush();
    write("\r\n");
    for (const char& c : report) write(c == '\n' ? "\r\n" : StringView(&c, 1));
    flush();
}

void write_last_words(StringView text) {
    if (!port.set_line(bits_per_second, eight_none_one)) return;
    port[modem_control].write(dtr | rts);
    for (const char c : text)
        if (wait_for(room_to_send)) port[data].write(c);
}

Optional<uint8_t> read() {
    if (first_received.full() && may_be_echo()) release();
    if (!present || may_be_echo()) return {};
    const auto byte = incoming.pop();
    if ((awaited & on_received) == 0) serve();
    return byte;
}

void release() {
    if (!present) return;
    present = false;
    interrupts::set_irq_handler(port.irq, nullptr);
    port[interrupt_enable].write(0);
    while (!outgoing.empty()) static_cast<void>(outgoing.pop());
}

}  // namespace serial
