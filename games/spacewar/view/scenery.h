// The sun of 3060, and what lies far behind it.
#pragma once

#include "games/lib/canvas.h"

namespace spacewar {

void draw_colour_sun(Canvas& canvas, Point centre, uint32_t frame);

// Of the 64 stars, those inside `area`. Only the bright ones ever change.
void draw_faint_stars(Canvas& canvas, Rect area);
void draw_bright_stars(Canvas& canvas, Rect area, uint32_t frame);

// A galaxy and a ringed planet, dim and out in the corners so that they are not taken for hazards.
void draw_far_worlds(Canvas& canvas);

}  // namespace spacewar
