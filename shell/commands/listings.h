// What the cabinet prints on the console.
#pragma once

#include "games/lib/game_spec.h"

void print_games();
void print_options(const GameSpec& game);
void print_keys(const GameSpec& game);
// Side by side.
void print_scores(Span<const GameSpec* const> games);
