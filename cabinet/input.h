// The control panel: keyboard, COM1, joysticks and mouse.
#pragma once

#include "cabinet/devices/sticks.h"

// What a tap means on the cabinet's own screens.
enum class Intent : uint8_t { none, up, down, left, right, accept, back };

// A key or button going down, or repeating.
struct Tap {
    Key key = Key::none;
    char character = 0;  // What it types, or zero.
    bool repeat = false;

    bool presses(Key wanted) const { return key == wanted && !repeat; }
    Intent intent() const;
    // -1, 0 or 1.
    int horizontal() const { return (intent() == Intent::right) - (intent() == Intent::left); }
    int vertical() const { return (intent() == Intent::down) - (intent() == Intent::up); }
};

// How the panel stands in one frame.
struct Panel {
    KeySet held;     // Includes `pressed`, so no tap is too short to count.
    KeySet pressed;  // Went down since the last frame.
    Array<sticks::Axes, players_max> axes{};

    void add(const Tap& tap);
};

// A selection moved by a step of -1, 0 or 1 in a list that wraps round.
constexpr size_t wrapped(size_t index, int step, size_t count) { return (index + count + step) % count; }
