// Draws fills, polygons and discs, a row of pixels at a time.
#pragma once

#include "kernel/display/glow/halo.h"

namespace glow {

// Only in the tiles that have changed.
void draw_surface(const Plane& picture, const Solid& surface, const Inks& inks, const Tiles& tiles);
void hide_light_behind(const Solid& surface, Halo& halo, const Tiles& tiles);

}  // namespace glow
