// Where things are on the screen, which for this game is also the world.
#pragma once

#include "games/lib/canvas.h"

namespace invaders {

constexpr int pixel = 3;  // The scale of every sprite.

constexpr int field_left = 16;
constexpr int field_right = Canvas::width - field_left;
constexpr int ceiling_y = 48;
constexpr int mystery_y = 72;
constexpr int fleet_top = 102;
constexpr int bunker_top = 456;
constexpr int cannon_y = 546;
constexpr int ground_y = 561;

constexpr Rect rect_around(Point centre, int width, int height) {
    return {centre.x - width / 2, centre.y - height / 2, width, height};
}

constexpr Rect cannon_rect(int x) { return rect_around({x, cannon_y}, 13 * pixel, 7 * pixel); }

}  // namespace invaders
