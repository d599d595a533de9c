#include "games/catalogue.h"

// The Makefile writes game_list.h, with a line GAME(name) for each game. Each game defines name::spec.
#define GAME(name)              \
    namespace name {            \
    extern const GameSpec spec; \
    }
#include "game_list.h"
#undef GAME

Span<const GameSpec* const> all_games() {
#define GAME(name) &name::spec,
    static constexpr const GameSpec* specs[] = {
#include "game_list.h"
        nullptr};
#undef GAME
    return {specs, sizeof specs / sizeof specs[0] - 1};
}
