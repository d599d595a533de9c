#include "games/asteroids/view/view.h"

#include "tests/unit/support/best_score.h"
#include "tests/unit/support/test.h"
#include "tests/unit/support/test_glow.h"

using namespace asteroids;

namespace {

constexpr Point place{200, 400};

constexpr Rect around(int reach) { return {place.x - reach, place.y - reach, 2 * reach, 2 * reach}; }

struct EmptySky {
    EmptySky() {
        world.rocks.clear();
        world.events.clear();
    }

    TestScreen& picture() {
        view.draw(display.canvas, world);
        display.present();
        return display.screen;
    }

    World world{1, {}};
    View view{1, 0};
    TestDisplay display;
};

}  // namespace

TEST_CASE("the best score shows") { check_shows_best_score(spec); }

TEST_CASE("rocks of every size are at full brightness") {
    for (const RockSize size : {RockSize::large, RockSize::medium, RockSize::small}) {
        EmptySky sky;
        sky.world.rocks.push_back({{Vec2::at(place), {}}, size});
        TestScreen& screen = sky.picture();
        CHECK(screen.count_lit(around(40)) > 40);
        CHECK(screen.count(Colour::white, around(40)) == screen.count_lit(around(40)));
    }
}

TEST_CASE("whatever is hit bursts well beyond its own outline, and then clears") {
    using enum Event::Kind;
    const Body body{Vec2::at(place), {}};
    for (const Event& hit : {Event{rock_hit, 0, body},
                             {rock_hit, 1, body},
                             {rock_hit, 2, body},
                             {saucer_hit, 0, body},
                             {saucer_hit, 1, body},
                             {ship_hit, 0, body}}) {
        CAPTURE(hit.kind);
        CAPTURE(hit.size);
        EmptySky sky;
        sky.world.events.push_back(hit);
        sky.view.step(sky.world);
        sky.world.events.clear();
        for (int frame = 0; frame < 6; ++frame) sky.view.step(sky.world);
        const int radius = hit.kind == rock_hit ? Rock{body, static_cast<RockSize>(hit.size)}.radius() : 17;
        CHECK(sky.picture().count_lit(around(120)) - sky.picture().count_lit(around(radius)) > 3 * radius);
        for (int frame = 0; frame < frames_in(2); ++frame) sky.view.step(sky.world);
        CHECK(sky.picture().count_lit(around(120)) == 0);
    }
}

TEST_CASE("with glow, every rock is solid and lit from the upper left, on both sides of an edge") {
    TestGlowDisplay display;
    for (const RockSize size : {RockSize::large, RockSize::medium, RockSize::small}) {
        for (uint8_t outline = 0; outline < Rock::outlines; ++outline) {
            EmptySky sky;
            sky.world.rocks.push_back({{{0, 150}, {}}, size, outline});
            sky.view.draw(display.canvas, sky.world);
            display.present();
            const int reach = sky.world.rocks[0].radius() / 2;
            const int upper_left = display.screen.light_in({Canvas::width - reach, 150 - reach, reach, reach});
            const int lower_right = display.screen.light_in({0, 150, reach, reach});
            CHECK(upper_left > lower_right);
            CHECK(lower_right > 30 * reach * reach);
        }
    }
}
