#pragma once

#include "games/lib/game_spec.h"

namespace cabinet {

// Plays a fixed recording of each game flat out, and prints what a frame took. Esc or Q stops it.
void bench(Span<const GameSpec* const> games);

}  // namespace cabinet
