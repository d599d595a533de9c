#pragma once

#include "games/spacewar/rules/world.h"

namespace spacewar {

// Plays what happened in the last step.
void play_sounds(const World& world, Output& output);

}  // namespace spacewar
