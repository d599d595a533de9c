#include "games/spacewar/bot.h"
#include "tests/unit/spacewar/setups.h"

namespace spacewar {
namespace {

struct Record {
    int wins = 0;
    int losses = 0;
    int falls = 0;
};

bool fell_into_sun(const Arena& arena, int side) {
    return find_if(arena.events, [&](const Event& event) {
        const bool fate = event.kind == Event::Kind::exploded || event.kind == Event::Kind::bumped;
        return fate && event.side == side && event.body.velocity == Vec2{} &&
               (event.body.position - sun_position).shorter_than(arena.rules.sun.radius * 2);
    });
}

// How the first skill does against the second, taking each side in turn.
Record duel(const std::string& options, const std::string& skill, const std::string& rival, int rounds) {
    const auto rating = [&](const std::string& name) {
        return World(choose((options + " skill=" + name).c_str()), 0).computer_rating();
    };
    const int ratings[] = {rating(skill), rating(rival)};
    Record record;
    for (int seed = 0; seed < rounds; ++seed) {
        const int side = seed % sides;
        World world(choose((options + " mode=duel").c_str()), seed);
        Arena& arena = world.arena();
        Bot pilots[sides] = {Bot(seed), Bot(seed + rounds)};
        for (int ending = 0; ending < arena.rules.ending_frames; ending += arena.decided()) {
            arena.step(
                {{pilots[0].controls(world, 0, ratings[side]), pilots[1].controls(world, 1, ratings[1 - side])}});
            record.falls += fell_into_sun(arena, side);
        }
        record.wins += arena.ships[side].alive() && !arena.ships[1 - side].alive();
        record.losses += !arena.ships[side].alive() && arena.ships[1 - side].alive();
    }
    return record;
}

TEST_CASE("over 100 rounds the ace beats the cadet at least 75 times, and falls into the sun in at most 5") {
    for (const char* options : {"rules=classic", "rules=3060"}) {
        const Record record = duel(options, "ace", "cadet", 100);
        CAPTURE(std::string(options));
        CHECK(record.wins >= 75);
        CHECK(record.falls <= 5);
    }
}

SOAK_CASE("each skill beats the one below, whatever the switches") {
    const int rounds = quick_or_soak(12, 200);
    for (const char* options : {"rules=classic", "rules=3060", "turning=rockets", "capture=lethal", "sun=off"}) {
        CAPTURE(std::string(options));
        for (const Record& record : {duel(options, "ace", "pilot", rounds), duel(options, "pilot", "cadet", rounds)}) {
            CHECK(record.wins > record.losses);
            CHECK(record.falls <= rounds / 10);
        }
    }
}

TEST_CASE("a ship left to itself does fall into the sun") {
    Arena arena = arena_for("");
    while (arena.frame < frames_in(10) && !fell_into_sun(arena, 0)) run(arena, 1);
    CHECK(fell_into_sun(arena, 0));
}

TEST_CASE("a firing solution leads a target that is crossing and falling") {
    for (const bool leading : {true, false}) {
        Arena arena = arena_for("");
        Ship& shooter = arena.ships[0];
        shooter.body = {{250, 150}, {}};
        arena.ships[1].body = {{420, 130}, {0.5, 1.2}};
        shooter.heading = leading ? *firing_solution(arena.rules, shooter.body, arena.ships[1].body, 80)
                                  : (arena.ships[1].body.position - shooter.body.position).angle();
        run(arena, 1, pressing(Move::fire));
        run(arena, arena.rules.gun.lifetime);
        CHECK(arena.ships[1].alive() != leading);
    }
}

// This is the scene that `make bench` prices, so if the rules change it may need another seed.
TEST_CASE("a barrage at level 9 has 32 torpedoes, 8 asteroids and an explosion at once") {
    Running running({.seed = 6, .choices = choose("rules=3060 level=9 trigger=barrage")});
    const Arena& arena = running.game.world().arena();
    bool seen = false;
    while (!seen && arena.frame < frames_in(9) && !running.game.over()) {
        running.game.step({.players = {{running.game.bot()}}}, running.output);
        seen = arena.decided() && arena.torpedoes.size() == 32 && arena.rocks.size() == 8;
    }
    CHECK(seen);
}

}  // namespace
}  // namespace spacewar
