// Two players at one set of controls, who change places at each lost life.
#pragma once

#include "cabinet/game_result.h"

namespace cabinet {

enum class Ending : uint8_t { over, quit, deserted };

// Each has a world of their own, from the same seed. However it ends, both scores are on the disk when it returns.
Ending play_by_turns(Stage& stage, const Setup& setup, Array<GameResult*, 2> results);

}  // namespace cabinet
