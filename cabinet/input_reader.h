#pragma once

#include "cabinet/input.h"

// Reads one frame's input. Taps that are not taken stay queued, for whatever screen comes next.
class PanelReader {
public:
    static constexpr int taps_max = 64;  // Further keys wait for the next frame.

    PanelReader();

    Optional<Tap> next_tap();
    // With the taps taken so far, and the keys as they are now.
    Panel& panel();

private:
    Optional<Tap> next_stick_tap();

    Panel panel_;
    KeySet sticks_before_;
    bool sticks_repeat_;
    int next_stick_code_ = static_cast<int>(Key::mouse_left);
    int taps_ = 0;
};
