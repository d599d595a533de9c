// The names, scores and gauges round the arena.
#pragma once

#include "games/spacewar/view/words.h"

namespace spacewar {

// The part that changes only with the round or the score.
void draw_panels(Canvas& canvas, const Match& match, const Pilots& pilots);
// The rest.
void draw_gauges(Canvas& canvas, const Match& match);

}  // namespace spacewar
