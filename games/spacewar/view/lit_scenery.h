// 3060's sun and sky as glow draws them.
#pragma once

#include "games/lib/canvas.h"

namespace spacewar {

void draw_lit_sun(Glow& glow, Point centre, uint32_t frame);
// Clouds of gas, the galaxy and the planet.
void draw_lit_worlds(Glow& glow);

}  // namespace spacewar
