// The words that come and go over the arena.
#pragma once

#include "games/spacewar/view/words.h"

namespace spacewar {

void draw_announcements(Canvas& canvas, const Match& match, const Pilots& pilots);

}  // namespace spacewar
