// Bresenham's lines: always a step along the longer side, and another across when the error has built up.
// They can list the addresses that they write.
#pragma once

#include "kernel/display/pixel_runs.h"

struct LineWalk {
    int along;   // Pixels, less the first.
    int across;  // No more than `along`.
    int across_step;
    int pitch;
    Colour colour;
};

// From the top down. It lists pixels.
template <bool Listing>
[[gnu::noinline]] Address* walk_steep(Address at, Address* list, const LineWalk& walk) {
    const auto colour = static_cast<uint8_t>(walk.colour);
    int error = (walk.along - 1) >> 1;
    const auto step = [&] {
        *at = colour;
        if (Listing) *list++ = at;
        at += walk.pitch;
        if ((error -= walk.across) >= 0) return;
        error += walk.along;
        at += walk.across_step;
    };
    if (walk.along % 2 == 0) step();
    for (int pairs = (walk.along + 1) >> 1; pairs != 0; --pairs) {
        step();
        step();
    }
    return list;
}

// From left to right. It lists pairs.
template <bool Listing>
[[gnu::noinline]] Address* walk_shallow(Address at, Address* list, const LineWalk& walk) {
    const auto colour = static_cast<uint8_t>(walk.colour);
    int error = (walk.along - 1) >> 1;
    const auto note = [&] {
        if (Listing) *list++ = at;
    };
    const auto steps_across = [&] {
        if ((error -= walk.across) >= 0) return false;
        error += walk.along;
        at += walk.across_step;
        return true;
    };
    // `at` is kept at the start of a pair.
    int pixels = walk.along + 1;
    if (reinterpret_cast<uintptr_t>(at) % 2 != 0) {
        *at-- = colour;
        note();
        steps_across();
        at += 2;
        --pixels;
    }
    const bool ends_on_even = pixels % 2 != 0;
    for (int pairs = pixels >> 1; pairs != 0; --pairs, at += 2) {
        at[0] = colour;
        note();
        if (steps_across()) note();
        at[1] = colour;
        steps_across();
    }
    if (ends_on_even) {
        at[0] = colour;
        note();
    }
    return list;
}
