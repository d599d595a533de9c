// What is seen from the tank, in 3-D.
#pragma once

#include "games/battlezone/rules/world.h"
#include "games/battlezone/view/explosion.h"

namespace battlezone {

constexpr Point line_of_sight{Canvas::width / 2, 348};
constexpr Fixed eye_height = 2.625;
constexpr int focal_bits = 10;

constexpr Colour tank_colour = Colour::green;
constexpr Colour missile_colour = Colour::yellow;
constexpr Colour saucer_colour = Colour::cyan;

// When there are more, the oldest that has no wreckage goes. There are never over three that have.
constexpr size_t explosions_max = 8;

// `jolt` moves the whole picture down by that many pixels.
void draw_periscope(Canvas& canvas, const World& world, Span<const Explosion> explosions, uint32_t frame, int jolt);

}  // namespace battlezone
