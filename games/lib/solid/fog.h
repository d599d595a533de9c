#pragma once

#include "games/lib/fixed.h"
#include "kernel/display/colour.h"

namespace solid {

// Dims things with distance.
struct Fog {
    Fixed begins;
    Fixed thickest_at;
    int thickest = dimness_max;

    constexpr Colour shade(Colour named, Fixed distance) const {
        const Fixed depth = clamp(distance, begins, thickest_at) - begins;
        return dimmed(named, depth.raw() / ((thickest_at - begins).raw() / thickest));
    }
};

}  // namespace solid
