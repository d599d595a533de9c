// What glow adds to the outlines.
#pragma once

#include "games/lib/vector/light.h"
#include "games/lib/vector/outline.h"

namespace asteroids {

void draw_nebula(Glow& glow);
// Solid, in facets that are lit from the upper left.
void draw_lit_rock(Glow& glow, Outline outline, const Pose& pose);

}  // namespace asteroids
