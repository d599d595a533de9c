// Decides when to step and when to draw, from the clock's ticks alone.
#pragma once

#include <stdint.h>

class Pacer {
public:
    static constexpr int ticks_per_frame = 3;
    static constexpr int skips_max = 7;     // In a row; then it draws, however late it is.
    static constexpr int stall_ticks = 30;  // Time lost beyond this is written off, not caught up.

    explicit Pacer(uint32_t now) : next_step_(now) {}

    bool step_due(uint32_t now) const { return lateness(now) >= 0; }

    void begin_step(uint32_t now) {
        if (lateness(now) > stall_ticks) next_step_ = now;
        next_step_ += ticks_per_frame;
    }

    // Ask once after each step.
    bool should_draw(uint32_t now) {
        const bool draw = !step_due(now) || skips_ == skips_max;
        skips_ = draw ? 0 : skips_ + 1;
        return draw;
    }

private:
    int32_t lateness(uint32_t now) const { return static_cast<int32_t>(now - next_step_); }

    uint32_t next_step_;
    int skips_ = 0;
};
