#include "drivers/input/mouse.h"

#include <deque>

#include "cabinet/devices/sticks.h"
#include "drivers/input/i8042.h"
#include "drivers/input/ps2_mouse.h"
#include "tests/unit/devices/machine_on_bus.h"
#include "tests/unit/devices/simulated_bus.h"
#include "tests/unit/support/test.h"

namespace {

using Reports = std::vector<MouseReport>;

Reports decode(MouseDecoder& decoder, std::initializer_list<int> bytes, uint32_t tick = 0) {
    Reports reports;
    for (const int byte : bytes)
        if (const auto report = decoder.feed(byte, tick)) reports.push_back(*report);
    return reports;
}

// An 8042. An AT's knows none of the mouse's commands.
struct Controller final : simulated::Device {
    enum class Kind : uint8_t { at, empty_port, with_mouse };
    static constexpr int aux = 0x100;

    explicit Controller(Kind which) : Device(0x60, 5), kind(which) {}

    uint8_t read(int offset) override {
        if (output.empty()) return 0;
        const int first = output.front();
        if (offset != 0) return first >= aux ? 0x21 : 0x01;
        output.pop_front();
        return first;
    }

    void write(int offset, uint8_t value) override {
        if (offset != 0) return obey(value);
        const int pending = kind == Kind::at && command != 0x60 ? 0 : command;
        command = 0;
        if (pending == 0x60) configuration = value;
        else if (pending == 0xD3 && has_loop) output.push_back(aux | value);
        else if (pending == 0xD4) output.push_back(aux | (kind == Kind::with_mouse ? 0xFA : 0xFE));
        else to_keyboard.push_back(value);
    }

    void obey(uint8_t value) {
        command = value;
        commands.push_back(value);
        if (value == 0xA9 && (kind != Kind::at || answers_port_test)) output.push_back(0x00);
        if (value == 0x20) output.push_back(configuration);
        if (value == 0xA7 || value == 0xAD) configuration |= value == 0xA7 ? 0x20 : 0x10;
        if (value == 0xA8 || value == 0xAE) configuration &= value == 0xA8 ? ~0x20 : ~0x10;
    }

    void mouse_sends(std::initializer_list<int> bytes) {
        for (const int byte : bytes) {
            output.push_back(aux | byte);
            simulated::interrupt(12);
        }
    }

    Kind kind;
    std::deque<int> output;
    std::vector<int> to_keyboard;
    std::vector<int> commands;
    bool has_loop = true;
    bool answers_port_test = false;  // Even as an AT's.
    uint8_t command = 0;
    uint8_t configuration = 0x65;
};

}  // namespace

TEST_CASE("PS/2 packets have nine-bit movements, with y upwards") {
    MouseDecoder decoder(MouseProtocol::ps2);
    CHECK(decode(decoder, {0x09, 200, 5, 0x3A, 0xFF, 0x00}) == Reports{{200, -5, true, false}, {-1, 256, false, true}});
    CHECK(decode(decoder, {0xAA, 0x00, 0xFA, 0x08, 1, 0}) == Reports{{1, 0}});
}

TEST_CASE("a pause makes up for a lost byte, even as the clock wraps") {
    MouseDecoder decoder(MouseProtocol::ps2);
    CHECK(decode(decoder, {0x08, 9}, UINT32_MAX).empty());
    CHECK(decode(decoder, {0x08, 1}, MouseDecoder::gap_ticks).empty());
    CHECK(decode(decoder, {2}, MouseDecoder::gap_ticks + 1) == Reports{{1, -2}});
}

TEST_CASE("Microsoft packets start at bit 6, and a fourth byte is ignored") {
    MouseDecoder decoder(MouseProtocol::microsoft);
    CHECK(decode(decoder, {0x61, 0x3F, 0x02, 0x20, 0x5E, 0x00, 0x3F}) ==
          Reports{{127, 2, true, false}, {-128, -1, false, true}});
    CHECK(decode(decoder, {0x40, 0x07, 0x40, 0x01, 0x02}) == Reports{{1, 2}});
}

TEST_CASE("movements add up to a limit, a short click is seen once, and a held button stays down") {
    MouseTally tally;
    tally.add({3, 4, true, false});
    tally.add({-1, 4, false, true});
    CHECK(tally.take() == MouseReport{2, 8, true, true});
    CHECK(tally.take() == MouseReport{0, 0, false, true});
    for (int report = 0; report < 100; ++report) tally.add({255, -255});
    CHECK(tally.take() == MouseReport{MouseTally::movement_max, -MouseTally::movement_max});
}

TEST_CASE("the pointer stays where it is left, stops at the edge, and gives way to a stick") {
    Pointer pointer;
    const auto x_after = [&](int right, int8_t stick = 0) {
        sticks::Reading reading;
        reading.axes[0].x = stick;
        pointer.read({right, 0}, reading);
        return reading.axes[0].x;
    };
    CHECK(x_after(40) == 20);
    CHECK(x_after(0) == 20);
    CHECK(x_after(-5000) == -Controls::axis_max);
    CHECK(x_after(14) == 7 - Controls::axis_max);
    CHECK(x_after(0, 33) == 33);
    CHECK(x_after(0) == 0);
}

TEST_CASE("with no PS/2 mouse the keyboard is left as it was, and nothing stays in its way") {
    CHECK(!ps2_mouse::start(nullptr));
    for (const auto kind : {Controller::Kind::at, Controller::Kind::empty_port}) {
        const Controller controller(kind);
        CHECK(!ps2_mouse::start(nullptr));
        CHECK(controller.configuration == 0x65);
        CHECK(controller.output.empty());
        CHECK(controller.to_keyboard == (kind == Controller::Kind::at ? std::vector{0xEE} : std::vector<int>{}));
    }
}

TEST_CASE("a mouse is found on a controller that cannot loop a byte back") {
    for (const auto kind : {Controller::Kind::with_mouse, Controller::Kind::empty_port}) {
        Controller controller(kind);
        controller.has_loop = false;
        CHECK(ps2_mouse::start(nullptr) == (kind == Controller::Kind::with_mouse));
        CHECK(controller.configuration == (kind == Controller::Kind::with_mouse ? 0x47 : 0x65));
        CHECK(controller.output.empty());
    }
}

TEST_CASE("an AT's controller that answers the port test gets no command to switch the port") {
    Controller controller(Controller::Kind::at);
    controller.answers_port_test = true;
    controller.configuration = 0x45;
    CHECK(!ps2_mouse::start(nullptr));
    CHECK(controller.configuration == 0x45);
    CHECK(count_if(controller.commands, [](int command) { return command == 0xA7 || command == 0xA8; }) == 0);
}

TEST_CASE("a missing controller is not waited for") {
    const int64_t began = simulated::now();
    CHECK(!ps2_mouse::start(nullptr));
    CHECK(!i8042::send(i8042::command, i8042::pulse_reset_line));
    CHECK(simulated::now() - began <= 2);
}

TEST_CASE("a byte that nobody listens for is taken all the same") {
    Controller controller(Controller::Kind::at);
    i8042::listen_to_keyboard([](uint8_t) { FAIL("it is no key"); });
    i8042::listen_to_mouse(nullptr);
    controller.output = {Controller::aux | 0xFE};  // How an AT says that the keyboard did not answer.
    simulated::interrupt(1);
    CHECK(controller.output.empty());
}

TEST_CASE("a PS/2 mouse that was left reporting is found, and clicks at the prompt are forgotten") {
    MachineOnBus pc;
    Controller controller(Controller::Kind::with_mouse);
    controller.output = {Controller::aux | 0x08, Controller::aux | 0x01};
    mouse::init();
    CHECK(mouse::description() == "PS/2");
    CHECK(controller.configuration == 0x47);

    controller.mouse_sends({0x09, 50, 0, 0x08, 0, 0});
    pc.ticks += platform::ticks_per_second;
    CHECK(sticks::read().held == KeySet{});
    controller.mouse_sends({0x09, 20, 0, 0x08, 0, 0});
    const sticks::Reading reading = sticks::read();
    CHECK(reading.held.contains(Key::mouse_left));
    CHECK(reading.axes[0].x == 10);
    sticks::centre_pointer();
    CHECK(sticks::read().axes[0].x == 0);
}
