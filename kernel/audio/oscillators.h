// The loops that make samples. Each adds its wave to a block, while its peak moves evenly from one level to another.
#pragma once

#include "kernel/base/span.h"

struct Ramp {
    int from;
    int to;
};

// It climbs, and later falls, along an S-shaped edge. Edges of half a period make a sine, short ones a square, and a
// short climb with a long fall a saw. They are kept a few samples long, which leaves almost nothing to alias.
class Oscillator {
public:
    static constexpr uint32_t period = 1 << 16;

    // `step` is the pitch over the sample rate, out of 2^32.
    void add_to(Span<int16_t> block, uint32_t step, Ramp ramp, uint32_t edge = period / 2, bool saw = false);

private:
    uint32_t phase_ = 0;
};

// White noise, through a state-variable filter that resonates at the pitch.
class Noise {
public:
    constexpr Noise() = default;
    explicit Noise(uint32_t seed) : random_(seed | 1) {}

    void add_to(Span<int16_t> block, uint32_t step, Ramp ramp);

private:
    uint32_t random_ = 0;
    int low_pass_ = 0;
    int band_pass_ = 0;
};
