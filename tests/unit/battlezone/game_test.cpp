#include "games/battlezone/battlezone.h"
#include "games/battlezone/scenery.h"
#include "tests/unit/support/test.h"
#include "tests/unit/support/test_output.h"
#include "tests/unit/support/test_screen.h"

using namespace battlezone;

namespace {

Setup with(const auto& option, auto value, uint32_t seed = 1) {
    Setup setup{.seed = seed};
    setup.choices.set(option, value);
    return setup;
}

void step(Game& game, const Controls& controls) {
    TestOutput output;
    game.step({.players = {controls}}, output);
}

Controls holding(auto... actions) { return {.held = (Controls::bit(actions) | ...)}; }

int count_shades(TestScreen& screen, Colour named, Rect rect) {
    int total = 0;
    for (int dimness = 0; dimness <= dimness_max; ++dimness) total += screen.count(dimmed(named, dimness), rect);
    return total;
}

}  // namespace

TEST_CASE("arrows and treads drive alike") {
    Battlezone arrows(with(option::drive, Drive::arrows));
    Battlezone treads(with(option::drive, Drive::treads));
    const Controls pairs[][2] = {
        {holding(Act::forward), holding(Act::left_forward, Act::right_forward)},
        {holding(Act::right), holding(Act::left_forward, Act::right_back)},
        {holding(Act::forward, Act::left), holding(Act::right_forward)},
        {holding(Act::back, Act::left), holding(Act::left_back)},
    };
    for (const auto& pair : pairs) {
        const uint32_t before = arrows.digest();
        step(arrows, pair[0]);
        step(treads, pair[1]);
        CHECK(arrows.digest() != before);
        CHECK(arrows.digest() == treads.digest());
    }
    for (int frame = 0; frame < 1000; ++frame) {
        step(arrows, arrows.bot());
        step(treads, treads.bot());
    }
    CHECK(arrows.digest() == treads.digest());
}

TEST_CASE("the options set the rules") {
    const Rules usual = rules_from({});
    CHECK(usual.lives == 3);
    CHECK(usual.bonus_at == 15000);
    CHECK(usual.missiles_from == 10000);
    CHECK(rules_from(with(option::bonus, 0).choices).bonus_at == 0);
    CHECK(rules_from(with(option::skill, Skill::veteran).choices).head_start == 10000);
    CHECK(rules_from(with(option::skill, Skill::ace).choices).missiles_met == Battle::missiles_before_supertanks);

    Battlezone game(with(option::point_blank, true));
    while (!game.battle().enemy) step(game, {});
    CHECK(within(game.battle().enemy->position, {}, 17));
}

SOAK_CASE("the bot usually passes 10,000 points") {
    const int games = quick_or_soak(30, 500);
    int passed = 0;
    for (int seed = 1; seed <= games; ++seed) {
        Battlezone game({.seed = static_cast<uint32_t>(seed)});
        for (int frame = 0; frame < frames_in(600) && !game.over() && game.score() <= 10000; ++frame)
            step(game, game.bot());
        passed += game.score() > 10000 ? 1 : 0;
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
    Battle battle({}, 1);
    battle.player.position = box.position - Vec2{15, 0};
    for (const int aside : {0, 12}) {
        battle.enemy = Enemy{{box.position + Vec2{30, aside}, half_turn}, Enemy::Kind::missile};
        draw_periscope(display.canvas, battle, {}, 0, 0);
        display.present();
        CHECK((count_shades(display.screen, missile_colour, {0, 290, 800, 130}) > 100) == (aside != 0));
    }
}

TEST_CASE("a message is typed out within a quarter of a second, and rubbed out as quickly") {
    TestDisplay display;
    Battle battle({}, 1);
    Instruments instruments;
    constexpr Rect last_letter{323, 78, 8, 16};
    for (const bool blocked : {true, false}) {
        battle.blocked = blocked;
        for (int frame = 0; frame < frames_in(0.25); ++frame) instruments.step(battle);
        instruments.draw(display.canvas, battle, 0);
        display.present();
        CHECK((display.screen.count(Colour::orange, last_letter) > 0) == blocked);
        CHECK((display.screen.count(Colour::orange, Canvas::area) > 0) == blocked);
    }
}

TEST_CASE("a hit cracks the glass, until the next tank starts") {
    TestDisplay display;
    Battlezone game({.seed = 1});
    const auto white_below_horizon = [&] {
        game.draw(display.canvas);
        display.present();
        return count_shades(display.screen, Colour::white, {0, line_of_sight.y, Canvas::width, 200});
    };
    while (game.battle().frames_dead < 1) step(game, {});
    const int at_first = white_below_horizon();
    while (game.battle().frames_dead < 30) step(game, {});
    CHECK(white_below_horizon() > at_first + 300);
    while (game.battle().dying()) step(game, {});
    CHECK(white_below_horizon() == 0);
}
