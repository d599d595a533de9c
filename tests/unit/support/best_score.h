// A check for any game: it shows the best score, until the player's own passes it.
#pragma once

#include "games/lib/game_spec.h"
#include "tests/unit/support/test.h"
#include "tests/unit/support/test_output.h"
#include "tests/unit/support/test_screen.h"

inline void check_shows_best_score(const GameSpec& spec, const Choices& choices = {}) {
    const auto memory = std::make_unique<GameMemory>();
    const auto picture_once_scored = [&](uint32_t best_score) {
        Game& game = *spec.start(*memory, {.seed = 1, .choices = choices, .best_score = best_score});
        for (TestOutput output; game.score() == 0 && !game.over();) game.step({.players = {{game.bot()}}}, output);
        REQUIRE(game.score() > 2);
        TestDisplay display;
        game.draw(display.canvas);
        display.present();
        return display.screen.memory();
    };
    CHECK((picture_once_scored(98'760) != picture_once_scored(98'770)));
    CHECK((picture_once_scored(1) == picture_once_scored(2)));
}
