#include "games/invaders/view/view.h"

#include "games/invaders/view/backdrop.h"
#include "tests/unit/support/best_score.h"
#include "tests/unit/support/test_glow.h"

using namespace invaders;

TEST_CASE("the best score shows") { check_shows_best_score(spec); }

TEST_CASE("wherever a bomb can fall, the night behind it is darker than it is") {
    TestGlowDisplay display;
    draw_night(*display.canvas.glow());
    display.present();
    const Rect size = Bomb{}.rect();
    int brightest = 0;
    for (int y = ceiling_y; y + size.height < ground_y - 6; y += size.height / 2)
        for (int x = 0; x + size.width <= Canvas::width; x += size.width)
            brightest = max(brightest, display.screen.light_in({x, y, size.width, size.height}));
    const int mean = brightest / (size.width * size.height);
    const Rgb darkest_bomb = rgb_of(Colour::red);
    CHECK(mean > 100);  // The moon.
    CHECK(mean < (darkest_bomb.red + darkest_bomb.green + darkest_bomb.blue) * 3 / 4);
}
