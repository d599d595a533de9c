#include "cabinet/devices/sticks.h"

#include "cabinet/records/saves.h"
#include "cabinet/remote.h"
#include "kernel/platform.h"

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
    // The browser's sticks are exact, and would drift with the calibration of a real one.
    joysticks.load(remote::connected() ? Bytes() : saves::record(calibration_record));
}

}  // namespace

void detect_joysticks() {
    joysticks.detect(platform::sample_sticks(platform::StickSample::all_axes));
    come_back();
}

platform::StickSample sample() { return platform::sample_sticks(joysticks.axes()); }

Error calibrate(const Calibration& found) {
    if (!joysticks.calibrate(found))
        return fail("joystick: a stick did not move every way; the calibration is as it was");
    uint8_t record[sizeof(Calibration)];
    ByteWriter writer(record);
    joysticks.save(writer);
    return saves::set_record(calibration_record, writer.written());
}

Reading read() {
    if (platform::ticks() - last_read_tick >= away_ticks) come_back();
    last_read_tick = platform::ticks();
    Reading reading;
    if (joystick_present()) joysticks.read(sample(), reading);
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
