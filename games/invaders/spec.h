#pragma once

#include "games/lib/game_spec.h"

namespace invaders {

enum class Move : uint8_t { left, right, fire };

namespace option {

inline constexpr Option<int> wave{"wave", one_to_nine, 1, "the wave to start at"};
inline constexpr Option<int> lives{"lives", {3, 4, 5, 6}, 3, "cannons to start with"};
inline constexpr const AnyOption* all[] = {&wave, &lives};

}  // namespace option

extern const GameSpec spec;

}  // namespace invaders
