#include "cabinet/devices/sticks.h"

#include "cabinet/devices/idle.h"
#include "cabinet/devices/joysticks.h"
#include "cabinet/devices/pointer.h"
#include "cabinet/records/saves.h"
#include "kernel/platform.h"
#include "shell/console/console.h"
#include "shell/console/typing.h"

namespace sticks {
namespace {

constexpr StringView calibration_record = "joystick";
constexpr uint32_t away_ticks = 30;  // So long without a reading means that the prompt has had a turn.

constinit Joysticks joysticks;
constinit Pointer pointer;
uint32_t last_read_tick = 0;

// Meanwhile the mouse may have been clicked, and another disk may have brought another calibration.
void come_back() {
    platform::forget_mouse();
    joysticks.load(saves::record(calibration_record));
}

// Shows the instruction, then samples until Enter or a stick's button is pressed. False if the user gives up.
template <class Visit>
bool sample_until_confirmed(StringView instruction, Visit visit) {
    console::print("{}, then press a button or Enter.", instruction);
    console::flush();
    for (uint8_t buttons_before = UINT8_MAX;; idle()) {
        const platform::StickSample sample = platform::sample_sticks(joysticks.axes());
        for (int axis = 0; axis < platform::StickSample::axis_count; ++axis)
            if ((sample.answered >> axis & 1) != 0) visit(axis, sample.counts[axis]);
        const Optional<Typed> typed = typing::next();
        if (typed && typed->cancels()) return false;
        if ((typed && typed->key == Key::enter && !typed->repeat) || (sample.buttons & ~buttons_before) != 0)
            return true;
        buttons_before = sample.buttons;
    }
}

}  // namespace

void detect_joysticks() {
    joysticks.detect(platform::sample_sticks(platform::StickSample::all_axes));
    come_back();
}

bool calibrate_joysticks() {
    Calibration found{};
    const auto rest = [&](int axis, uint16_t counts) { found[axis] = {counts, counts, counts}; };
    const auto reach = [&](int axis, uint16_t counts) { found[axis].include(counts); };
    if (!sample_until_confirmed("Let each stick rest in the centre", rest) ||
        !sample_until_confirmed("Move each stick into all four corners", reach)) {
        console::complain("joystick: stopped; the calibration is as it was");
        return false;
    }
    if (!joysticks.calibrate(found)) {
        console::complain("joystick: a stick did not move every way; the calibration is as it was");
        return false;
    }
    uint8_t record[sizeof(Calibration)];
    ByteWriter writer(record);
    joysticks.save(writer);
    if (saves::set_record(calibration_record, writer.written())) return true;
    console::complain("joystick: there is no room left for settings; the calibration is as it was");
    return false;
}

Reading read() {
    if (platform::ticks() - last_read_tick >= away_ticks) come_back();
    last_read_tick = platform::ticks();
    Reading reading;
    if (joystick_present()) joysticks.read(platform::sample_sticks(joysticks.axes()), reading);
    pointer.read(platform::take_mouse_report(), reading);
    return reading;
}

void centre_pointer() {
    come_back();
    pointer = {};
}

bool joystick_present() { return joysticks.axes() != 0; }

StringView joystick_description() {
    if (!joysticks.present(1)) return joysticks.present(0) ? "one" : "none";
    return joysticks.present(0) ? "two" : "one, in the second socket";
}

}  // namespace sticks
