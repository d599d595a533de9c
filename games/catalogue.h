#pragma once

#include "games/lib/game_spec.h"

// In the order of GAMES in the Makefile.
Span<const GameSpec* const> all_games();

// In any letter case; null if there is none.
inline const GameSpec* find_game(StringView name) {
    for (const GameSpec* spec : all_games())
        if (equal_ignoring_case(spec->name, name)) return spec;
    return nullptr;
}
