#pragma once

#include "games/lib/game_spec.h"

namespace cabinet {

// Each is false if there is nothing that can be played, and has then said why.
bool replay_last();
bool replay_best(const GameSpec& game);

}  // namespace cabinet
