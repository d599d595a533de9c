#pragma once

#include "games/lib/game_spec.h"

namespace asteroids {

enum class Move : uint8_t { left, right, thrust, fire, hyperspace };

namespace option {

inline constexpr Option<bool> storm{
    "field", {{"waves", false}, {"storm", true}}, false, "a storm is 27 rocks and a saucer, without end"};
inline constexpr Option<int> wave{"wave", one_to_nine, 1, "the wave to start at", {.applies = storm.is(false)}};
inline constexpr Option<bool> repeat_fire{
    "fire", {{"single", false}, {"repeat", true}}, false, "one shot a press, or hold to keep firing"};
inline constexpr const AnyOption* all[] = {&storm, &wave, &repeat_fire};

}  // namespace option

extern const GameSpec spec;

}  // namespace asteroids
