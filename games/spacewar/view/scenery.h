// The sun of 3060, and what lies far behind it.
#pragma once

#include "games/lib/canvas.h"

namespace spacewar {

constexpr Point galaxy_centre{112, 124};
constexpr Point planet_centre{810, 690};
constexpr int planet_radius = 270;

void draw_colour_sun(Canvas& canvas, Point centre, uint32_t frame);

// Of the 64 stars, those inside `area`. Only the bright ones ever change.
void draw_faint_stars(Canvas& canvas, Rect area);
void draw_bright_stars(Canvas& canvas, Rect area, uint32_t frame);

// A galaxy, and the edge of a planet. They are dim, and the planet is far too big to be taken for a hazard.
void draw_far_worlds(Canvas& canvas);

}  // namespace spacewar
