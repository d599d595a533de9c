#pragma once

#include "kernel/audio/cue.h"
#include "kernel/base/algorithm.h"

namespace opl2 {

constexpr uint32_t sample_hertz = 49716;

// The chip sounds f_number × sample_hertz ÷ 2^(20 - block).
struct Pitch {
    uint16_t f_number;
    uint8_t block;
};

// The lowest block that holds the pitch tunes it most finely. The chip stops at 6,208 Hz.
constexpr Pitch pitch_of(uint16_t hertz) {
    constexpr uint32_t f_number_max = 1023;
    constexpr uint8_t block_max = 7;
    constexpr int hertz_max = 8191;  // Any more would overflow.
    uint32_t f_number = (min(hertz, hertz_max) * (uint32_t{1} << 19)) / (sample_hertz / 2);
    uint8_t block = 0;
    for (; f_number > f_number_max && block < block_max; ++block) f_number >>= 1;
    return {static_cast<uint16_t>(min(f_number, f_number_max)), block};
}

}  // namespace opl2
