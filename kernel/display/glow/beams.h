// Draws the sharp part of a beam, by adding its light to the picture.
#pragma once

#include "kernel/display/glow/inks.h"

namespace glow {

// The picture's margin must be this wide.
constexpr int beam_reach_max = 24;

// How many pixels from its middle line a beam may touch.
int core_reach(const Beam& beam, Scale scale);

void draw_beam(const Plane& picture, const Beam& beam, Inks& inks, Scale scale);

}  // namespace glow
