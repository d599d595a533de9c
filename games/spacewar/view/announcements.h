// The words that come and go over the arena.
#pragma once

#include "games/spacewar/link/connection.h"
#include "games/spacewar/view/words.h"

namespace spacewar {

void draw_announcements(Canvas& canvas, const Match& match, const Pilots& pilots);

// Shown in place of the match until the other machine is found.
void draw_lobby(Canvas& canvas, const Connection& connection);
// Says so if the match has stopped to wait for the other machine.
void draw_link_trouble(Canvas& canvas, const Connection& connection);

}  // namespace spacewar
