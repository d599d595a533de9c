// The ways into the cabinet. Each takes the screen, and gives it back with one line that tells the score.
#pragma once

#include "games/lib/game_spec.h"

namespace cabinet {

// In all of these, Setup::has_network allows the network, and a network game then starts it.

// Where a player came from. Each does all that the one before it does.
enum class Origin : uint8_t {
    prompt,
    menu,           // A title card that is left alone gives up.
    visitors_menu,  // So does a game, paused or not. This is the menu once attract mode has been on.
    attract,        // The first game starts at once.
};

// The title card, then game after game, with the score table.
void play(const GameSpec& game, const Setup& setup, Origin origin);

// The bot plays at once, game after game, until a key is pressed. No title card and no score table.
void demo(const GameSpec& game, const Setup& setup);

// The player plays one game at once. No title card and no score table.
void play_directly(const GameSpec& game, const Setup& setup);

}  // namespace cabinet
