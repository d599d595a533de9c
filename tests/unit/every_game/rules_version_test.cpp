// Saved replays are refused by rules version, so the rules must never change without it.
#include "games/catalogue.h"
#include "games/lib/digest.h"
#include "tests/unit/every_game/random_play.h"
#include "tests/unit/support/test.h"

namespace {

struct Rules {
    const char* game;
    uint16_t version;
    uint32_t fingerprint;
    // How many of each it had then, if some have been added since. Those must leave the old game as it was.
    size_t options = options_max;
    size_t actions = actions_max;
};

// When a fingerprint changes, raise that game's rules_version, then bring its line up to date.
constexpr Rules released[] = {
    {"invaders", 1, 0xDBCBAE81},   {"asteroids", 1, 0xA7DD53A6},    {"spacewar", 1, 0x37C82060},
    {"battlezone", 1, 0xF7ABDC8A}, {"dstar", 1, 0x64FED606, 6, 18},
};

GameMemory memory;

// Of a few games on random controls, which unlike the bot are no part of the game.
uint32_t fingerprint_of(const GameSpec& spec) {
    Digest digest;
    for (uint32_t seed = 0; seed < 4; ++seed) {
        Random random(seed);
        const Setup setup{.seed = seed, .choices = seed == 0 ? Choices{} : random_choices(spec, random)};
        Game& game = *spec.start(memory, setup);
        RandomHand hand(spec, setup.choices, 0);
        for (int frame = 0; frame < 1500 && !game.over(); ++frame) {
            TestOutput output;
            game.step({.players = {{hand.next(random, 16)}}}, output);
        }
        digest.add(game.digest(), game.score());
    }
    return digest.value();
}

}  // namespace

TEST_CASE("each released game plays as it did under its rules version") {
    for (const auto& [game, version, fingerprint, options, actions] : released) {
        const GameSpec* spec = find_game(game);
        if (spec == nullptr) continue;  // Left out of GAMES.
        CAPTURE(spec->name);
        CHECK(spec->rules_version == version);
        GameSpec as_released = *spec;
        as_released.options = spec->options.first(min(options, spec->options.size()));
        as_released.actions = spec->actions.first(min(actions, spec->actions.size()));
        CHECK(fingerprint_of(as_released) == fingerprint);
    }
}
