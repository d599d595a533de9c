#pragma once

#include "games/lib/game_spec.h"

namespace cabinet {

// Each returns why the changes could not be saved, or nothing.

// Shows the game's keys, and lets the player change them by pressing others, until they leave it alone for so long.
[[nodiscard]] StringView edit_keys(const GameSpec& game, uint32_t patience_frames = UINT32_MAX);
[[nodiscard]] StringView reset_keys(const GameSpec& game);

}  // namespace cabinet
