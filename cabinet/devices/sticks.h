// Joysticks and the mouse, as keys and axes.
#pragma once

#include "cabinet/devices/joysticks.h"

namespace sticks {

// Once a frame. Costs nothing when there are none.
Reading read();
// As a game starts.
void centre_pointer();

// Looks for joysticks again. They must be at rest.
void detect_joysticks();
bool joystick_present();

// Of the axes that are there, uncalibrated.
platform::StickSample sample();
Error calibrate(const Calibration& found);

// One line for `sysinfo`.
StringView joystick_description();

}  // namespace sticks
