// Turns joystick samples and mouse movements into axes and keys.
#pragma once

#include "games/lib/game.h"
#include "kernel/base/bytes.h"
#include "kernel/platform.h"

namespace sticks {

struct Axes {
    int8_t x = 0;
    int8_t y = 0;

    bool operator==(const Axes&) const = default;
};

struct Reading {
    KeySet held;  // A click shorter than a frame is held for one.
    // The first player's follow the stick or the mouse pointer, whichever moved last.
    Array<Axes, players_max> axes{};
};

}  // namespace sticks

// Pulse lengths at each end of an axis and at rest.
struct AxisRange {
    uint16_t low = 0;
    uint16_t centre = 0;
    uint16_t high = 0;

    // Good enough to play with, from one reading at rest.
    static AxisRange guessed(uint16_t centre);

    void include(uint16_t counts);
    // Whether it reaches far enough each way to be told from jitter.
    bool plausible() const;
    // From -axis_max to axis_max, and zero within the dead zone.
    int position(uint16_t counts) const;
};

using Calibration = Array<AxisRange, platform::StickSample::axis_count>;

class Joysticks {
public:
    // From a sample of every axis, with the sticks at rest.
    void detect(const platform::StickSample& at_rest);
    bool present(int stick) const { return (axes_ & axes_of(stick)) != 0; }
    // The axes worth sampling, a bit each.
    uint8_t axes() const { return axes_; }

    // Takes the present axes' ranges. False, changing nothing, unless they are all plausible.
    bool calibrate(const Calibration& found);
    void save(ByteWriter& writer) const;
    // An axis that it has no plausible range for goes back to a guess.
    void load(Bytes saved);

    // An axis that fails to answer, as a worn one does, stays where it was. If both keep failing, the stick
    // has been unplugged and is sampled no more.
    void read(const platform::StickSample& sample, sticks::Reading& reading);

private:
    static constexpr uint8_t axes_of(int stick) { return 0b11 << 2 * stick; }
    void read_stick(int stick, uint8_t buttons, sticks::Reading& reading);
    AxisRange range_of(int axis) const;

    Calibration calibration_{};
    platform::StickSample::Counts at_rest_{};
    platform::StickSample::Counts latest_{};
    Array<uint8_t, players_max> misses_{};
    uint8_t axes_ = 0;
    KeySet held_;
};

// Turns mouse movement into a position on the axes, like a stick that stays where it is left.
class Pointer {
public:
    // Adds the buttons, and takes the first player's axes unless the stick has moved since the mouse did.
    void read(const platform::MouseReport& report, sticks::Reading& reading) {
        at_ = {clamp(at_.x + report.right, -reach, reach), clamp(at_.y + report.down, -reach, reach)};
        in_charge_ = in_charge_ || report.right != 0 || report.down != 0;
        reading.held.set(Key::mouse_left, report.left_button);
        reading.held.set(Key::mouse_right, report.right_button);

        sticks::Axes& axes = reading.axes[0];
        if (axes.x != 0 || axes.y != 0) in_charge_ = false;
        if (in_charge_)
            axes = {static_cast<int8_t>(at_.x / counts_per_step), static_cast<int8_t>(at_.y / counts_per_step)};
    }

private:
    static constexpr int counts_per_step = 2;
    static constexpr int reach = Controls::axis_max * counts_per_step;

    Point at_;
    bool in_charge_ = false;
};
