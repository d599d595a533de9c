// A backdrop whose version misses a change would leave a stale picture on the screen.
#include "games/catalogue.h"
#include "tests/unit/support/test.h"
#include "tests/unit/support/test_output.h"
#include "tests/unit/support/test_screen.h"

namespace {

GameMemory memory;

void check_pictures(const GameSpec& spec, const Setup& setup, int frames) {
    constexpr int frames_between_checks = 7;
    TestDisplay kept;
    TestDisplay fresh;
    Game& game = *spec.start(memory, setup);
    for (int frame = 0; frame < frames && !game.over(); ++frame) {
        TestOutput output;
        game.step({.players = {{game.bot()}}}, output);
        if (frame % frames_between_checks != 0 && !game.over()) continue;
        fresh.present();  // An empty frame makes it forget its backdrop.
        for (TestDisplay* display : {&kept, &fresh}) {
            game.draw(display->canvas);
            display->present();
        }
        CAPTURE(frame);
        REQUIRE((kept.screen.memory() == fresh.screen.memory()));
    }
}

}  // namespace

SOAK_CASE("a kept backdrop looks the same as a fresh one, with two values of each game's first option") {
    for (const GameSpec* spec : all_games()) {
        CAPTURE(spec->name);
        for (uint32_t mode = 0; mode < 2; ++mode) {
            Setup setup{.seed = mode};
            if (!spec->options.empty()) setup.choices.set_index(*spec->options[0], mode);
            check_pictures(*spec, setup, quick_or_soak(700, 30'000));
        }
    }
}
