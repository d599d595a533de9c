// The time, from the CPU's time-stamp counter. It does not depend on how often the firmware ticks.
#pragma once

#include <stdint.h>

namespace uefi::clock {

// Measures the counter against the firmware's delays.
void init();

uint64_t cycles();
uint64_t cycles_per_second();

// How many periods of that rate have passed since `init`.
uint64_t elapsed(uint32_t hertz);
inline uint64_t milliseconds() { return elapsed(1000); }

}  // namespace uefi::clock
