#include "games/battlezone/bot.h"
#include "tests/unit/support/test.h"

using namespace battlezone;

namespace {

Rules with(const auto& option, auto value) {
    Choices choices;
    choices.set(option, value);
    return rules_for(choices);
}

Controls holding(auto... actions) { return {.held = (Controls::bit(actions) | ...)}; }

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
