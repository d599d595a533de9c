#include "drivers/uefi/clock.h"

#include "drivers/uefi/firmware.h"
#include "kernel/base/algorithm.h"

namespace uefi::clock {
namespace {

uint64_t first_cycle;
uint64_t rate;

// A delay may be longer than was asked for, but never shorter, so the least of many is the truest.
uint64_t cycles_in_stall(uint32_t microseconds) {
    constexpr int tries = 32;
    uint64_t least = UINT64_MAX;
    for (int tried = 0; tried < tries; ++tried) {
        const uint64_t start = cycles();
        boot().Stall(microseconds);
        least = min(least, cycles() - start);
    }
    return least;
}

}  // namespace

void init() {
    constexpr uint32_t short_microseconds = 200;
    constexpr uint32_t long_microseconds = 2200;
    // The difference leaves out what the call itself costs.
    const uint64_t difference = cycles_in_stall(long_microseconds) - cycles_in_stall(short_microseconds);
    rate = difference * 1'000'000 / (long_microseconds - short_microseconds);
    first_cycle = cycles();
}

uint64_t cycles() { return __builtin_ia32_rdtsc(); }
uint64_t cycles_per_second() { return rate; }

uint64_t elapsed(uint32_t hertz) {
    const uint64_t passed = cycles() - first_cycle;
    return passed / rate * hertz + passed % rate * hertz / rate;  // In two parts, or it would overflow within hours.
}

}  // namespace uefi::clock
