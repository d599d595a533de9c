// With glow, a night scene like the painted one behind the arcade cabinet's mirror. It is kept dark and bluish, so that
// every bomb and bullet shows against it.
#pragma once

#include "games/lib/canvas.h"

namespace invaders {

void draw_moon(Glow& glow, Point centre, int radius);
// From the ceiling to the foot of the screen.
void draw_night(Glow& glow);

}  // namespace invaders
