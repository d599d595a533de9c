#include "games/battlezone/bot.h"
#include "games/battlezone/view/view.h"
#include "tests/unit/support/test.h"
#include "tests/unit/support/test_screen.h"

using namespace battlezone;

namespace {

Rules with(const auto& option, auto value) {
    Choices choices;
    choices.set(option, value);
    return rules_for(choices);
}

Controls holding(auto... actions) { return {.held = (Controls::bit(actions) | ...)}; }

int count_shades(TestScreen& screen, Colour named, Rect rect) {
    int total = 0;
    for (int dimness = 0; dimness <= dimness_max; ++dimness) total += screen.count(dimmed(named, dimness), rect);
    return total;
}

}  // namespace

TEST_CASE("arrows and treads drive alike") {
    World arrows(1, with(option::drive, Drive::arrows));
    World treads(1, with(option::drive, Drive::treads));
    const Controls pairs[][2] = {
        {holding(Move::forward), holding(Move::left_forward, Move::right_forward)},
        {holding(Move::right), holding(Move::left_forward, Move::right_back)},
        {holding(Move::forward, Move::left), holding(Move::right_forward)},
        {holding(Move::back, Move::left), holding(Move::left_back)},
    };
    for (const auto& pair : pairs) {
        const uint32_t before = arrows.digest();
        arrows.step(pair[0]);
        treads.step(pair[1]);
        CHECK(arrows.digest() != before);
        CHECK(arrows.digest() == treads.digest());
    }
    Bot arrows_bot;
    Bot treads_bot;
    for (int frame = 0; frame < 1000; ++frame) {
        arrows.step(arrows_bot.controls(arrows));
        treads.step(treads_bot.controls(treads));
    }
    CHECK(arrows.digest() == treads.digest());
}

TEST_CASE("the options set the rules") {
    const Rules usual = rules_for({});
    CHECK(usual.lives == 3);
    CHECK(usual.bonus_at == 15000);
    CHECK(usual.missiles_from == 10000);
    CHECK(with(option::bonus, 0).bonus_at == 0);
    CHECK(with(option::skill, Skill::veteran).head_start == 10000);
    CHECK(with(option::skill, Skill::ace).missiles_met == World::missiles_before_supertanks);

    World world(1, with(option::point_blank, true));
    while (!world.enemy) world.step({});
    CHECK(within(world.enemy->position, {}, 17));
}

SOAK_CASE("the bot usually passes 10,000 points") {
    const int games = quick_or_soak(30, 500);
    int passed = 0;
    for (int seed = 1; seed <= games; ++seed) {
        World world(seed, {});
        Bot bot;
        for (int frame = 0; frame < frames_in(600) && !world.over() && world.score <= 10000; ++frame)
            world.step(bot.controls(world));
        passed += world.score > 10000 ? 1 : 0;
    }
    CHECK(passed >= games * 8 / 10);
}

TEST_CASE("there are mountains on both sides at every heading") {
    TestDisplay display;
    for (int heading = 0; heading < 2 * half_turn; heading += degrees(9)) {
        solid::View view(display.canvas, {periscope_area, focal_bits, line_of_sight});
        draw_scenery(view, heading, 0);
        display.present();
        for (const int x : {0, Canvas::width / 2})
            REQUIRE(display.screen.count_lit({x, line_of_sight.y - 115, Canvas::width / 2, 115}) > 100);
    }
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
