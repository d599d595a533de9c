#include "drivers/board/serial.h"

#include <string>

#include "drivers/input/mouse.h"
#include "kernel/base/array.h"
#include "tests/unit/devices/simulated_bus.h"
#include "tests/unit/support/test.h"

namespace {

// The three generations differ in the top bits of their interrupt identity register.
enum class Chip : uint8_t { no_fifos = 0x00, faulty_fifos = 0x80, good_fifos = 0xC0 };

// At COM1, with no scratch register. Behind it is a terminal, or else a mouse.
struct Uart final : simulated::Device {
    enum Register : uint8_t { data, enables, fifos, line, modem, line_status, modem_status };
    static constexpr int byte_microseconds = 87;

    explicit Uart(Chip which) : Device(0x3F8, 7), chip(which) {}

    bool fifos_on() const { return chip != Chip::no_fifos && (registers[fifos] & 1) != 0; }
    int64_t unsent() const {
        return (max(sent_by - simulated::now(), int64_t{0}) + byte_microseconds - 1) / byte_microseconds;
    }

    uint8_t read(int offset) override {
        if (greets_at && simulated::now() >= *greets_at) {
            greets_at.reset();
            waiting = 'M';
        }
        if (offset == fifos) return fifos_on() ? static_cast<uint8_t>(chip) | 1 : 1;
        if (offset == line_status) return (waiting ? 1 | errors : 0) | (unsent() <= 1) << 5 | (unsent() == 0) << 6;
        if (offset != data) return registers[offset];
        const uint8_t byte = waiting.value_or(0);
        waiting.reset();
        return byte;
    }

    void write(int offset, uint8_t value) override {
        if (offset <= enables && (registers[line] & 0x80) != 0) {
            divisor = offset == data ? value : divisor | value << 8;
            return;
        }
        if (offset == data) transmit(value);
        if (offset == modem) power(value);
        registers[offset] = value;
    }

    void transmit(uint8_t byte) {
        if (unsent() > (fifos_on() ? 16 : 1) || (fifos_on() && chip == Chip::faulty_fifos)) return;
        sent_by = max(sent_by, simulated::now()) + byte_microseconds;
        sent += static_cast<char>(byte);
    }

    // The slowest mouse that the Plug and Play specification allows.
    void power(uint8_t lines) {
        if ((lines & 3) == 0) off_since = simulated::now();
        else if (has_mouse && divisor == 96 && simulated::now() - off_since >= 199'000)
            greets_at = simulated::now() + 199'000;
    }

    void receive(uint8_t byte, uint8_t error_bits = 0) {
        waiting = byte;
        errors = error_bits;
        if ((registers[enables] & 1) != 0 && (registers[modem] & 8) != 0) simulated::interrupt(4);
    }

    Chip chip;
    Array<uint8_t, 7> registers{};
    int divisor = 0;
    std::string sent;
    int64_t sent_by = 0;
    Optional<uint8_t> waiting;
    uint8_t errors = 0;
    bool has_mouse = false;
    int64_t off_since = 0;
    Optional<int64_t> greets_at;
};

}  // namespace

TEST_CASE("an 8250, an early 16550 and a 16550A each send every byte, in spite of causeless interrupts") {
    const std::string text = std::string(300, 'x') + "The quick brown fox";
    for (const Chip chip : {Chip::no_fifos, Chip::faulty_fifos, Chip::good_fifos}) {
        const Uart uart(chip);
        serial::init();
        CHECK(uart.divisor == 1);
        CHECK(uart.fifos_on() == (chip == Chip::good_fifos));
        serial::write(text.c_str());
        for (int turn = 0; turn < 100'000 && (uart.registers[Uart::enables] & 2) != 0; ++turn) simulated::interrupt(4);
        CHECK(uart.sent == text);
        serial::write(text.c_str());
        serial::flush();
        CHECK(uart.sent == text + text);
        CHECK(uart.unsent() == 0);
    }
}

TEST_CASE("a terminal that gives no carrier is back after the search for a mouse, less what is garbled") {
    Uart uart(Chip::no_fifos);
    serial::init();
    mouse::init();
    CHECK(mouse::description() == "none");
    CHECK(uart.divisor == 1);
    constexpr uint8_t framing_error_and_break = 0x18;
    uart.receive(0, framing_error_and_break);
    uart.receive('k');
    CHECK(serial::read() == 'k');
    CHECK(!serial::read());
}

TEST_CASE("a slow mouse on an 8250 takes COM1 from the console") {
    Uart uart(Chip::no_fifos);
    uart.has_mouse = true;
    serial::init();
    mouse::init();
    CHECK(mouse::description() == "serial on COM1");
    serial::write("unheard");
    CHECK(uart.sent.empty());
    mouse::forget();
    for (const uint8_t byte : {0xE0, 0x85, 0x82}) uart.receive(byte);  // Some UARTs show the stop bit as an eighth.
    CHECK(mouse::take_report() == MouseReport{5, 2, true, false});
    CHECK(!serial::read());
}
