#pragma once

#include "games/dstar/rules/world.h"

namespace dstar {

// Plays what happened in the last step.
void play_sounds(const World& world, Output& output);

}  // namespace dstar
