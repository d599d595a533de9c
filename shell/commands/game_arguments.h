// The words that may follow a game's name.
#pragma once

#include "games/lib/game_spec.h"
#include "shell/commands/command.h"

struct GameArguments {
    Setup setup;
    bool asks_for_network = false;
    StringView network_option{};  // The name of one that was given and does nothing off the network, or empty.
};

Error check_player_name(StringView name);
ErrorOr<GameArguments> parse_game_arguments(const GameSpec& game, Arguments words, const Setup& defaults);
void offer_game_arguments(const GameSpec& game, Completions& completions);
