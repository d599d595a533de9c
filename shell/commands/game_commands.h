// Each game's own command, made from its GameSpec.
#pragma once

#include "games/lib/game_spec.h"
#include "shell/commands/command.h"

using Games = Span<const GameSpec* const>;

// The game that the first word names, or all of them if there is no word. None after a mistake, which it has named.
Games games_named(Arguments arguments);
// As a command's first argument.
void offer_games(Arguments before, Completions& completions);

bool run_game_command(const GameSpec& game, Arguments arguments);
void complete_game_command(const GameSpec& game, Completions& completions);
void print_game_help(const GameSpec& game);
