// A game's rules never know which display it is on.
#include "games/catalogue.h"
#include "tests/unit/support/test.h"
#include "tests/unit/support/test_glow.h"
#include "tests/unit/support/test_output.h"

namespace {

GameMemory memories[2];

void check_game(const GameSpec& spec, const Setup& setup, int frames) {
    TestGlowDisplay display;
    Game& glowing = *spec.start(memories[0], setup);
    Game& unseen = *spec.start(memories[1], setup);
    for (int frame = 0; frame < frames && !unseen.over(); ++frame) {
        CAPTURE(frame);
        TestOutput output;
        const Input input{.players = {{unseen.bot()}}};
        glowing.step(input, output);
        unseen.step(input, output);
        if (frame % 50 > 1 && !unseen.over()) continue;
        glowing.draw(display.canvas);
        display.present();
        REQUIRE(display.renderer->limit_passed() == "");
        REQUIRE(glowing.digest() == unseen.digest());
    }
    CHECK(display.screen.light_in(Canvas::area) > 0);

    spec.draw_title(display.canvas, setup.choices, frames);
    spec.draw_emblem(display.canvas, {400, 500}, frames);
    display.present();
    CHECK(display.renderer->limit_passed() == "");
}

}  // namespace

SOAK_CASE("with glow each game plays just the same, and keeps within the display's limits") {
    for (const GameSpec* spec : all_games()) {
        CAPTURE(spec->name);
        for (uint32_t mode = 0; mode < 2; ++mode) {
            Setup setup{.seed = mode, .best_score = 5000};
            if (!spec->options.empty()) setup.choices.set_index(*spec->options[0], mode);
            check_game(*spec, setup, quick_or_soak(600, 30'000));
        }
    }
}
