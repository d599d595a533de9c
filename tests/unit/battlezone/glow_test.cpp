#include "games/battlezone/bot.h"
#include "games/battlezone/view/view.h"
#include "tests/unit/support/test.h"
#include "tests/unit/support/test_glow.h"

using namespace battlezone;

namespace {

// The empty frame clears the afterglow of the last scene.
void show(TestGlowDisplay& display, const World& world, const View& view = View(1)) {
    display.present();
    view.draw(display.canvas, world);
    display.present();
}

int count(const TestGlowScreen& screen, Rect rect, auto matches) {
    int total = 0;
    for (int y = rect.y; y < rect.bottom(); ++y)
        for (int x = rect.x; x < rect.right(); ++x) total += matches(screen.at({x, y})) ? 1 : 0;
    return total;
}

bool fiery(Rgb colour) { return colour.red > 40 && colour.red > colour.green; }

}  // namespace

TEST_CASE("with glow, a near obstacle hides the volcano and the ground") {
    TestGlowDisplay display;
    const Obstacle& box = *find_if(obstacles(), [](const Obstacle& it) { return it.shape == Shape::tall_box; });
    constexpr Rect volcano{560, 130, 140, 150};
    constexpr Rect ground{480, 450, 200, 140};
    for (const bool hidden : {false, true}) {
        World world(1, {});
        world.player.position = box.position - Vec2{Tank::radius + 2, hidden ? 0 : 12};
        show(display, world);
        CHECK((count(display.screen, volcano, fiery) == 0) == hidden);
        CHECK((count(display.screen, ground, [](Rgb it) { return it.red == 0 && it.green == 0; }) == 0) == hidden);
    }
}

TEST_CASE("with glow, the ground does not jump where the plain wraps") {
    TestGlowDisplay display;
    constexpr Rect ground{0, 450, Canvas::width, 150};
    const auto ground_from = [&](Fixed x) {
        World world(1, {});
        world.player.position = {x, 1};
        show(display, world);
        const auto& pixels = display.screen.shown();
        return std::vector<uint32_t>(pixels.begin() + ground.y * ground.width, pixels.end());
    };
    CHECK((ground_from(127.5) == ground_from(-128.5)));
    CHECK((ground_from(127.5) != ground_from(126.5)));
}

TEST_CASE("with glow, a wreck lights the ground, and then burns out") {
    TestGlowDisplay display;
    World world(1, {});
    View view(1);
    constexpr Rect ground_aside{100, 420, 100, 60};
    world.events.push_back({Event::Kind::tank_destroyed, {30, 0}});
    view.step(world);
    world.events.clear();
    show(display, world, view);
    CHECK(count(display.screen, ground_aside, fiery) > 50);
    for (int frame = 2; frame < World::wreck_frames; ++frame) view.step(world);
    show(display, world, view);
    CHECK(count(display.screen, {0, line_of_sight.y, Canvas::width, 250}, fiery) == 0);
}

TEST_CASE("with glow, the title card's picture and the emblem keep to their places") {
    TestGlowDisplay display;
    constexpr int halo = 16;
    const auto lit_outside = [&](Rect rect) {
        const Rect wider{rect.x - halo, rect.y - halo, rect.width + 2 * halo, rect.height + 2 * halo};
        return display.screen.light_in(Canvas::area) - display.screen.light_in(wider);
    };
    draw_title(display.canvas, {}, frames_in(11));  // The missile, which has a flame.
    display.present();
    CHECK(lit_outside(GameSpec::title_art) == 0);
    display.present();
    constexpr Point size = GameSpec::emblem_size;
    draw_emblem(display.canvas, Canvas::centre, 0);
    display.present();
    CHECK(lit_outside({Canvas::centre.x - size.x / 2, Canvas::centre.y - size.y / 2, size.x, size.y}) == 0);
}

SOAK_CASE("with glow, a fight at close quarters passes no limit of drawing") {
    TestGlowDisplay display;
    World world(3, {.lives = 5, .head_start = 10000, .point_blank = true});
    View view(3);
    Bot bot;
    for (int frame = 0; frame < quick_or_soak(1200, 50'000) && !world.over(); ++frame) {
        world.step(bot.controls(world));
        view.step(world);
        if (frame % 37 != 0 && world.events.empty()) continue;
        view.draw(display.canvas, world);
        display.present();
        REQUIRE(display.renderer->limit_passed().empty());
    }
}
