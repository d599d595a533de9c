// Attract mode's tune: four bars over a falling bass, A, G, F and E, and a last chord in the major.
#pragma once

#include "kernel/audio/cue.h"

namespace attract_tune {

// In hertz. `s` is for sharp.
enum Pitch : uint16_t {
    // clang-format off
    e2 = 82, f2 = 87, g2 = 98, a2 = 110, b2 = 123, c3 = 131, d3 = 147, e3 = 165, b3 = 247,
    c4 = 262, d4 = 294, e4 = 330, f4 = 349, g4 = 392, gs4 = 415, a4 = 440, b4 = 494,
    c5 = 523, cs5 = 554, d5 = 587, e5 = 659, f5 = 698, fs5 = 740, g5 = 784, gs5 = 831, a5 = 880, b5 = 988, c6 = 1047,
    // clang-format on
};

constexpr uint16_t quaver = 150;
constexpr uint16_t gap = 30;

constexpr Note held(Pitch pitch, int quavers = 1) { return {pitch, static_cast<uint16_t>(quavers * quaver)}; }
// With the `breath` that follows, so that the next note is struck afresh.
constexpr Note cut(Pitch pitch, int quavers) { return {pitch, static_cast<uint16_t>(quavers * quaver - gap)}; }
constexpr Note breath{0, gap};

// A bar to a line.
// clang-format off
inline constexpr Note melody[] = {
    held(a4), held(e5), held(a5, 2), held(g5), held(e5), held(c5), held(e5),
    held(d5, 3), held(b4), held(d5), held(g5, 2), held(d5),
    held(c5), held(f5), held(a5, 2), held(c6), held(a5), held(f5), held(a5),
    held(b5, 3), held(gs5), held(e5), held(fs5), held(gs5), held(b5),
    held(a5, 5)};
inline constexpr Note chimes[] = {
    held(e4, 2), held(a4, 2), held(c5, 2), held(a4, 2),
    held(d4, 2), held(g4, 2), held(b4, 2), held(g4, 2),
    held(c4, 2), held(f4, 2), held(a4, 2), held(f4, 2),
    held(b3, 2), held(e4, 2), held(gs4, 2), held(b4, 2),
    held(cs5, 5)};
inline constexpr Note bass[] = {
    cut(a2, 3), breath, cut(a2, 3), breath, cut(e3, 2), breath,
    cut(g2, 3), breath, cut(g2, 3), breath, cut(d3, 2), breath,
    cut(f2, 3), breath, cut(f2, 3), breath, cut(c3, 2), breath,
    cut(e2, 3), breath, cut(e2, 3), breath, cut(b2, 2), breath,
    held(a2, 5)};
// clang-format on

// The speaker has one voice, which goes to the melody.
inline constexpr Cue parts[] = {
    {melody, Timbre::square, 2, 85}, {chimes, Timbre::bell, 1, 40}, {bass, Timbre::bass, 0, 60}};

}  // namespace attract_tune
