// The controls: keyboard, COM1, joysticks and mouse.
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

// How the controls stand in one frame.
struct InputState {
    KeySet held;     // Includes `pressed`, so no tap is too short to count.
    KeySet pressed;  // Went down since the last frame.
    Array<sticks::Axes, players_max> axes{};
    uint32_t idle_frames = 0;  // Since anyone touched a control, on whatever screens.
};

// Taps that a frame does not take stay queued, for whatever screen comes next.
class InputReader {
public:
    static constexpr int taps_max = 64;  // Further keys wait for the next frame.

    void begin_frame();
    Optional<Tap> next_tap();
    // With the taps taken so far, and the keys as they are now.
    InputState& state();

private:
    Optional<Tap> next_stick_tap();

    InputState state_;
    KeySet sticks_held_;
    KeySet sticks_before_;
    int frames_sticks_unchanged_ = 0;
    bool sticks_repeat_ = false;
    int next_stick_code_ = 0;
    int taps_ = 0;
};

// A selection moved by a step of -1, 0 or 1 in a list that wraps round.
constexpr size_t wrapped(size_t index, int step, size_t count) { return (index + count + step) % count; }
