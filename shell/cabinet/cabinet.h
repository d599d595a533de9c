// The ways into the cabinet. Each takes the screen, and gives it back with one line that tells the score.
#pragma once

#include "games/lib/game_spec.h"

namespace cabinet {

// In all of these, Setup::has_network allows the network, and a network game then starts it.

// The title card, then game after game, with the score table.
void play(const GameSpec& game, const Setup& setup);
// The same, but a title card that is left alone for a minute ends it.
void play_from_menu(const GameSpec& game, const Setup& setup);

// The bot plays at once, game after game, until a key is pressed. No title card and no score table.
void demo(const GameSpec& game, const Setup& setup);

// The player plays one game at once. No title card and no score table.
void play_directly(const GameSpec& game, const Setup& setup);

}  // namespace cabinet
