#pragma once

#include "cabinet/devices/sticks.h"
#include "kernel/platform.h"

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
