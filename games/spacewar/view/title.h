#pragma once

#include "games/lib/game_spec.h"

namespace spacewar {

// Two ships chase each other round the sun, among whatever has been chosen.
void draw_title(Canvas& canvas, const Choices& choices, uint32_t frame);
void draw_emblem(Canvas& canvas, Point centre, uint32_t frame);
void draw_lobby(Canvas& canvas);

}  // namespace spacewar
