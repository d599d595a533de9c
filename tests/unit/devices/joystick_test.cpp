#include <cstdlib>

#include "cabinet/devices/sticks.h"
#include "cabinet/records/saves.h"
#include "drivers/input/gameport.h"
#include "tests/unit/devices/machine_on_bus.h"
#include "tests/unit/devices/simulated_bus.h"
#include "tests/unit/support/test.h"

namespace {

constexpr int open_circuit = 100'000'000;
constexpr int full = Controls::axis_max;

struct GamePort final : simulated::Device {
    GamePort() : Device(0x201, 1) {}

    static double pulse_microseconds(int resistance) { return 24.2 + 0.011 * resistance; }

    uint8_t read(int /*offset*/) override {
        uint8_t value = ~buttons << 4;
        for (int axis = 0; axis < gameport::axis_count; ++axis)
            if (static_cast<double>(simulated::now() - started) < pulse_microseconds(ohms[axis])) value |= 1 << axis;
        return value;
    }
    void write(int /*offset*/, uint8_t /*value*/) override { started = simulated::now(); }

    sticks::Reading with_x_at(int resistance) {
        ohms[0] = resistance;
        return sticks::read();
    }

    Array<int, gameport::axis_count> ohms{50'000, 50'000, open_circuit, open_circuit};
    uint8_t buttons = 0;
    int64_t started = 0;
};

int64_t microseconds_to_read() {
    const int64_t start = simulated::now();
    sticks::read();
    return simulated::now() - start;
}

}  // namespace

TEST_CASE("pulses are timed to 10 microseconds, wherever the PIT's count wraps") {
    GamePort port;
    port.ohms = {0, 30'000, 100'000, 250'000};
    for (int phase = 0; phase < 400; ++phase) {
        simulated::pass(97);
        const gameport::Sample sample = gameport::sample(gameport::Sample::all_axes);
        REQUIRE(sample.answered == gameport::Sample::all_axes);
        for (int axis = 0; axis < gameport::axis_count; ++axis)
            REQUIRE(std::abs(sample.counts[axis] / 1.193182 - GamePort::pulse_microseconds(port.ohms[axis])) < 10);
    }
}

TEST_CASE("a missing port or stick is given up on in 3 ms, and then costs nothing") {
    MachineOnBus pc;
    const auto look = [&] {
        const int64_t start = simulated::now();
        CHECK(pc.last_line_of("joystick") == "joystick: none");
        CHECK(simulated::now() - start < 3100);
        CHECK(microseconds_to_read() == 0);
        CHECK(pc.last_line_of("joystick calibrate") == "joystick: none answers at port 201h");
    };
    look();
    GamePort port;
    port.ohms.fill(open_circuit);
    look();
}

TEST_CASE("a stick has a dead zone, reaches both ends, and does not chatter on the edge of a direction") {
    MachineOnBus pc;
    GamePort port;
    port.ohms[2] = 20'000;  // A throttle is not a second stick.
    CHECK(pc.last_line_of("joystick") == "joystick: one");
    CHECK(microseconds_to_read() < 600);
    CHECK(port.with_x_at(46'000).axes[0].x == 0);
    CHECK(port.with_x_at(54'000).axes[0].x == 0);
    CHECK(port.with_x_at(0).axes[0].x == -full);
    CHECK(port.with_x_at(100'000).axes[0].x == full);
    CHECK(port.with_x_at(67'000).held.contains(Key::stick1_right));
    CHECK(!port.with_x_at(60'000).held.contains(Key::stick1_right));
    CHECK(!port.with_x_at(67'000).held.contains(Key::stick1_right));
}

TEST_CASE("two sticks keep their own directions and buttons") {
    MachineOnBus pc;
    GamePort port;
    port.ohms = {50'000, 50'000, 70'000, 70'000};
    CHECK(pc.last_line_of("joystick") == "joystick: two");
    port.ohms = {50'000, 0, 0, 140'000};
    port.buttons = 0b1001;
    KeySet expected;
    for (const Key key : {Key::stick1_up, Key::stick1_a, Key::stick2_left, Key::stick2_down, Key::stick2_b})
        expected.set(key);
    CHECK(sticks::read().held == expected);
}

TEST_CASE("a worn axis holds its place, and an unplugged stick is let go") {
    MachineOnBus pc;
    GamePort port;
    pc.last_line_of("joystick");
    port.with_x_at(100'000);
    for (int frame = 0; frame < 100; ++frame) REQUIRE(port.with_x_at(open_circuit).axes[0].x == full);
    port.ohms.fill(open_circuit);
    for (int frame = 0; frame < 40; ++frame) sticks::read();
    CHECK(sticks::read().held == KeySet{});
    CHECK(microseconds_to_read() == 0);
    port.ohms = {open_circuit, open_circuit, 50'000, 50'000};
    CHECK(pc.last_line_of("joystick") == "joystick: one, in the second socket");
}

TEST_CASE("calibration is asked for, checked, saved, and dropped with its record") {
    MachineOnBus pc;
    GamePort port;
    const auto calibrate = [&](int far_ohms, Key last_key) {
        port.ohms[0] = port.ohms[1] = 50'000;
        pc.each_tick = [&, ticks = 0]() mutable {
            port.buttons = ++ticks >= 3 && ticks < 9 ? 1 : 0;  // Held on into the second question.
            if (ticks > 5) port.ohms[0] = port.ohms[1] = ticks % 2 == 0 ? 40'000 : far_ohms;
            if (ticks == 20) pc.press(last_key);
        };
        return pc.last_line_of("joystick calibrate");
    };
    CHECK(calibrate(51'000, Key::enter).starts_with("joystick: a stick did not move every way"));
    CHECK(calibrate(140'000, Key::escape).starts_with("joystick: stopped"));
    CHECK(saves::record("joystick").empty());
    CHECK(calibrate(140'000, Key::enter) == "joystick: calibrated");
    CHECK(saves::record("joystick").size() == 24);

    port.ohms[0] = 50'000;
    pc.last_line_of("joystick");
    CHECK(port.with_x_at(39'000).axes[0].x == -full);
    CHECK(std::abs(port.with_x_at(95'000).axes[0].x - 53) <= 2);

    REQUIRE(!saves::set_record("joystick", as_bytes("too short")));
    pc.ticks += platform::ticks_per_second;
    CHECK(port.with_x_at(95'000).axes[0].x == full);
}
