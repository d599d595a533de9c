#include "games/battlezone/view/view.h"
#include "games/battlezone/bot.h"
#include "tests/unit/support/test.h"
#include "tests/unit/support/test_screen.h"

using namespace battlezone;

namespace {

int count_shades(TestScreen& screen, Colour named, Rect rect) {
    int total = 0;
    for (int dimness = 0; dimness <= dimness_max; ++dimness) total += screen.count(dimmed(named, dimness), rect);
    return total;
}

bool is_shade_of(Colour named, Colour colour) { return dimmed(colour, 0) == named; }

// How far above the horizon the highest green is in each column, or 0 if there is none.
std::vector<int> skyline(TestScreen& screen) {
    std::vector<int> heights(Canvas::width);
    for (int x = 0; x < Canvas::width; ++x)
        for (int height = 150; height > 0 && heights[x] == 0; --height)
            if (is_shade_of(Colour::green, screen.at({x, line_of_sight.y - height}))) heights[x] = height;
    return heights;
}

const Obstacle& first(Shape shape) {
    return *find_if(obstacles(), [=](const Obstacle& it) { return it.shape == shape; });
}

}  // namespace

TEST_CASE("the ridge is unbroken and jagged at every heading, and never comes down to the horizon") {
    TestDisplay display;
    for (int heading = 0; heading < 2 * half_turn; heading += degrees(23)) {
        CAPTURE(heading);
        solid::View view(display.canvas, {Canvas::area, focal_bits, line_of_sight});
        draw_scenery(view, Panorama(view.lens(), heading), 0);
        display.present();
        const std::vector<int> heights = skyline(display.screen);
        int turns = 0;
        for (int x = 1, slope = 0; x < Canvas::width; ++x) {
            const int rise = heights[x] - heights[x - 1];
            REQUIRE(heights[x] >= 15);
            REQUIRE(abs(rise) <= 6);
            turns += rise * slope < 0 ? 1 : 0;
            if (rise != 0) slope = rise;
        }
        CHECK(turns >= 12);
    }
}

TEST_CASE("a near obstacle reaches the top of the screen") {
    TestDisplay display;
    World world(1, {});
    world.player.position = first(Shape::tall_box).position - Vec2{Tank::radius + 2, 0};
    draw_periscope(display.canvas, world, {}, 0, 0);
    display.present();
    for (int y = 0; y < line_of_sight.y; ++y)
        REQUIRE(display.screen.count(Colour::green, {0, y, Canvas::width, 1}) > 0);
}

TEST_CASE("the wreckage of a near enemy flies up among the instruments") {
    TestDisplay display;
    int among_instruments = 0;
    for (uint32_t seed = 1; seed <= 4; ++seed) {
        World world(1, {});
        View view(seed);
        world.events.push_back({Event::Kind::tank_destroyed, {Tank::radius * 2, 0}});
        for (int frame = 0; frame < World::wreck_frames; ++frame, world.events.clear()) {
            view.step(world);
            if (frame % 3 != 0) continue;
            view.draw(display.canvas, world);
            display.present();
            among_instruments += display.screen.count(tank_colour, {0, 0, Canvas::width, 60});
        }
    }
    CHECK(among_instruments > 200);
}

TEST_CASE("the title card cuts off neither the moon nor the volcano's rocks") {
    TestDisplay display;
    constexpr Rect art = GameSpec::title_art;
    for (uint32_t frame = 0; frame < 400; frame += 7) {
        draw_title(display.canvas, {}, frame);
        display.present();
        REQUIRE(display.screen.count(dimmed(Colour::white, 1), art) > 100);
        REQUIRE(display.screen.count_lit({art.x, art.y, art.width, 4}) <= 1);  // There may be a star.
    }
}

TEST_CASE("wreckage shows however many sparks are flying") {
    TestDisplay display;
    World world(1, {});
    View view(1);
    const auto happen = [&](Event::Kind kind, int times) {
        world.events.clear();
        world.events.push_back({kind, {30, 0}});
        while (times-- > 0) view.step(world);
    };
    happen(Event::Kind::shell_stopped, 10);
    happen(Event::Kind::saucer_destroyed, 1);
    happen(Event::Kind::shell_stopped, 10);
    view.draw(display.canvas, world);
    display.present();
    CHECK(display.screen.count(saucer_colour, Canvas::area) > 100);
}

TEST_CASE("turning changes neither a thing's shade nor whether it is in range") {
    TestDisplay display;
    World world(1, {});
    world.player.position = {0, 8};
    // The dimness of the saucer, or -1 if it is not drawn.
    const auto shade = [&](Angle heading) {
        world.player.heading = heading;
        draw_periscope(display.canvas, world, {}, 0, 0);
        display.present();
        for (int dimness = 0; dimness <= dimness_max; ++dimness)
            if (display.screen.count(dimmed(saucer_colour, dimness), {0, 330, Canvas::width, 60}) > 0) return dimness;
        return -1;
    };
    for (int distance = 61; distance < 126; distance += 2) {
        CAPTURE(distance);
        world.saucer = Saucer{{distance, 8}};
        CHECK((shade(0) >= 0) == (distance < 116));
        CHECK(shade(degrees(19)) == shade(0));
    }
}

SOAK_CASE("no scene is so full that anything is left out or hides nothing") {
    TestDisplay display;
    World world(3, {.lives = 5, .head_start = 10000, .point_blank = true});
    View view(3);
    Bot bot;
    for (int frame = 0; frame < quick_or_soak(1500, 50'000) && !world.over(); ++frame) {
        world.step(bot.controls(world));
        view.step(world);
        if (frame % 3 != 0) continue;
        view.draw(display.canvas, world);
        display.present();
        REQUIRE(display.renderer->limit_passed().empty());
    }
}

TEST_CASE("the best score shows under the score, and follows it once it is beaten") {
    const auto shown = [](uint32_t best, uint32_t score) {
        TestDisplay display;
        World world(1, {});
        world.score = score;
        Instruments(best).draw(display.canvas, world, 0);
        display.present();
        const auto& pixels = display.screen.memory();
        return std::vector<uint8_t>(&pixels[96 * Canvas::width], &pixels[124 * Canvas::width]);
    };
    CHECK((shown(12000, 0) != shown(13000, 0)));
    CHECK((shown(12000, 5000) == shown(12000, 0)));
    CHECK((shown(12000, 13000) == shown(13000, 0)));
}

TEST_CASE("an obstacle hides the enemy behind it") {
    TestDisplay display;
    const Obstacle& box = *find_if(obstacles(), [](const Obstacle& it) { return it.shape == Shape::tall_box; });
    World world(1, {});
    world.player.position = box.position - Vec2{15, 0};
    for (const int aside : {0, 12}) {
        world.enemy = Enemy{{box.position + Vec2{30, aside}, half_turn}, Enemy::Kind::missile};
        draw_periscope(display.canvas, world, {}, 0, 0);
        display.present();
        CHECK((count_shades(display.screen, missile_colour, {0, 290, 800, 130}) > 100) == (aside != 0));
    }
}

TEST_CASE("a message is typed out within a quarter of a second, and rubbed out as quickly") {
    TestDisplay display;
    World world(1, {});
    Instruments instruments;
    constexpr Rect last_letter{323, 78, 8, 16};
    for (const bool blocked : {true, false}) {
        world.blocked = blocked;
        for (int frame = 0; frame < frames_in(0.25); ++frame) instruments.step(world);
        instruments.draw(display.canvas, world, 0);
        display.present();
        CHECK((display.screen.count(Colour::orange, last_letter) > 0) == blocked);
        CHECK((display.screen.count(Colour::orange, Canvas::area) > 0) == blocked);
    }
}

TEST_CASE("a hit cracks the glass, until the next tank starts") {
    TestDisplay display;
    World world(1, {});
    View view(1);
    const auto step = [&] {
        world.step({});
        view.step(world);
    };
    const auto white_below_horizon = [&] {
        view.draw(display.canvas, world);
        display.present();
        return count_shades(display.screen, Colour::white, {0, line_of_sight.y, Canvas::width, 200});
    };
    while (world.frames_dead < 1) step();
    const int at_first = white_below_horizon();
    while (world.frames_dead < 30) step();
    CHECK(white_below_horizon() > at_first + 300);
    while (world.dying()) step();
    CHECK(white_below_horizon() == 0);
}
