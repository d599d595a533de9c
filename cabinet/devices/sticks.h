// Joysticks and the mouse, as keys and axes.
#pragma once

#include "games/lib/game.h"
#include "kernel/base/key.h"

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

// Once a frame. Costs nothing when there are none.
Reading read();
// As a game starts.
void centre_pointer();

// Looks for joysticks again. They must be at rest.
void detect_joysticks();
bool joystick_present();

// Leads the user through it on the console. False after a failure, which it has named.
bool calibrate_joysticks();

// One line for `sysinfo`.
StringView joystick_description();

}  // namespace sticks
