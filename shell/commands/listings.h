// What the cabinet prints on the console.
#pragma once

#include "games/lib/game_spec.h"

void print_games();
void print_options(const GameSpec& game);
void print_keys(const GameSpec& game);
// Side by side.
// Of editions, by their indexes.
void print_scores(size_t first, size_t count);
