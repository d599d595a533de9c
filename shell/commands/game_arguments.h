// The words that may follow a game's name.
#pragma once

#include "games/lib/game_spec.h"
#include "shell/commands/command.h"

struct GameArguments {
    Setup setup;  // Its seed is left as it was given unless the words name one.
    bool asks_for_network = false;
    StringView network_option{};  // The name of one that was given and does nothing off the network, or empty.
};

// Nothing after a mistake, which it has named on the console.
Optional<GameArguments> parse_game_arguments(const GameSpec& game, Arguments words, uint32_t default_seed);
void offer_game_arguments(const GameSpec& game, Completions& completions);
