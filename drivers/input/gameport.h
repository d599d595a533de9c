// The game port at 201h: two sticks of two axes and two buttons each.
// A write to the port starts a pulse on each axis, which lasts 24.2 µs plus 0.011 µs for each ohm of the stick.
#pragma once

#include "drivers/board/pit.h"
#include "kernel/platform.h"

namespace gameport {

constexpr int axis_count = platform::StickSample::axis_count;
// 3 ms, or 270 kΩ; sticks are made with 100 to 150. With nothing plugged in, the pulse never ends.
constexpr uint32_t pulse_counts_max = pit::input_hertz * 3 / 1000;

using Sample = platform::StickSample;  // Its counts are the PIT's.

// Takes as long as the slowest of the `wanted` axes (a bit each), about a millisecond.
Sample sample(uint8_t wanted);

// `Hardware` has start_pulses(), read_port() and count(), the last as pit::count.
template <class Hardware>
Sample time_pulses(Hardware& hardware, uint8_t wanted) {
    constexpr int polls_between_clock_checks = 16;  // Reading the clock takes three times as long as a poll.
    constexpr int clock_checks_max = 100'000;

    Sample sample;
    uint16_t last_count = hardware.count();
    hardware.start_pulses();
    const uint8_t first = hardware.read_port();
    sample.buttons = static_cast<uint8_t>(~first) >> axis_count;
    uint8_t pulsing = first & wanted;
    uint32_t elapsed = 0;
    for (int checks = 0; pulsing != 0 && elapsed < pulse_counts_max && checks < clock_checks_max; ++checks) {
        uint8_t ended = 0;
        for (int poll = 0; poll < polls_between_clock_checks && ended == 0; ++poll)
            ended = pulsing & ~hardware.read_port();
        const uint16_t count = hardware.count();
        elapsed += last_count - count + (count > last_count ? pit::counts_per_tick : 0);
        last_count = count;
        for (int axis = 0; axis < axis_count; ++axis)
            if ((ended >> axis & 1) != 0) sample.counts[axis] = elapsed;
        sample.answered |= ended;
        pulsing &= ~ended;
    }
    return sample;
}

}  // namespace gameport
