// Glow's calls for a flat game: in Vec2s and named colours, and with the makings of a sky.
#pragma once

#include "games/lib/canvas.h"
#include "games/lib/vec2.h"

// Whole numbers fall in the middle of a unit, where the canvas's own lines and dots do.
[[gnu::cold]] FinePoint fine(Vec2 at);

// Its ends are plain, so that one after another makes a smooth trail.
[[gnu::cold]] void draw_beam(Glow& glow, Vec2 from, Vec2 to, Colour colour, int brightness = 100);
[[gnu::cold]] void draw_spot(Glow& glow, Vec2 at, Colour colour, int size, int brightness = 100);
// The soft light round something bright.
[[gnu::cold]] void shine(Glow& glow, Vec2 at, int radius, Colour colour, int brightness);
// A spot with a tail `frames` of its flight long, and light round it.
[[gnu::cold]] void draw_comet(Glow& glow, Vec2 at, Vec2 velocity, int frames, Colour colour);
// For the beams that follow. With no arguments they leave nothing, which suits words and scenery.
[[gnu::cold]] void set_afterglow(Glow& glow, int frames = 0, int strength = 0, Colour colour = Colour::black);

// Puffs of gas, strewn along a line.
struct Cloud {
    int16_t x, y;  // Of one end.
    int8_t step_x, step_y;
    uint8_t puffs;
    uint8_t radius;  // Of the largest.
    Rgb first, last;
};

[[gnu::cold]] void draw_cloud(Glow& glow, const Cloud& cloud);
// Those of one fixed sky that lie in `area`. They are too small and faint to be taken for shots.
[[gnu::cold]] void draw_stars(Glow& glow, const Rect& area);
