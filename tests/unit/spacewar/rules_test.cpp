#include "tests/unit/spacewar/setups.h"

namespace spacewar {
namespace {

const Controls fire = pressing(Move::fire);
const Controls jump = pressing(Move::hyperspace);

void place_torpedo(Arena& arena, Vec2 position, int side, Vec2 velocity = {}) {
    arena.torpedoes.push_back({.body = {position, velocity}, .side = static_cast<uint8_t>(side)});
    --arena.ships[side].torpedoes;
}

// Plays out a round in which just these ships are destroyed.
void lose_round(World& world, bool first, bool second) {
    if (first) world.arena().ships[0].state = Ship::State::wrecked;
    if (second) world.arena().ships[1].state = Ship::State::wrecked;
    for (const int round = world.round(); world.round() == round && !world.over();) world.step({});
}

TEST_CASE("a torpedo inherits the ship's velocity, ignores gravity and ends in a puff") {
    Arena arena = arena_for("");
    arena.ships[0].body.velocity = {1, 0};
    run(arena, 1, fire);
    const Vec2 velocity = arena.torpedoes[0].body.velocity;
    CHECK(velocity == arena.ships[0].body.velocity + Vec2{0, -arena.rules.gun.speed});
    run(arena, arena.rules.gun.lifetime - 1);
    CHECK(arena.torpedoes[0].body.velocity == velocity);
    run(arena, 1);
    CHECK(arena.torpedoes.empty());
    CHECK(happened(arena, Event::Kind::puffed, 0));
}

TEST_CASE("a torpedo spares its own ship at launch, at any speed and heading, but not later") {
    for (const char* options : {"sun=off", "rules=3060 sun=off asteroids=off"}) {
        for (int step = 0; step < 32; ++step) {
            Arena arena = arena_for(options);
            arena.ships[1].state = Ship::State::away;
            arena.ships[0].body.velocity = {arena.rules.engine.speed_max, 0};
            arena.ships[0].heading = step * 2048;
            run(arena, 30, pressing(Move::fire, Move::thrust));
            CHECK(arena.ships[0].alive());
            CHECK(arena.ships[0].shield == (arena.rules.classic ? 0 : Ship::full_shield));
        }
    }
    Arena arena = arena_for("sun=off");
    place_torpedo(arena, arena.ships[0].body.position, 0);
    run(arena, arena.rules.gun.reload);
    CHECK(arena.ships[0].alive());
    run(arena, 2 * arena.rules.gun.reload);
    CHECK_FALSE(arena.ships[0].alive());
}

TEST_CASE("Classic collides in an octagon, across the edges too") {
    const auto hits = [](Vec2 offset) {
        Arena arena = arena_for("sun=off");
        arena.ships[1].body.position = {699, 599};
        place_torpedo(arena, arena.rules.world.wrapped(arena.ships[1].body.position + offset), 0);
        run(arena, 1);
        return !arena.ships[1].alive();
    };
    CHECK(hits({11, 6}));
    CHECK(hits({-8, -9}));
    CHECK_FALSE(hits({9, 10}));
    CHECK_FALSE(hits({0, 13}));
}

TEST_CASE("Classic's torpedoes destroy each other, and so do its ships") {
    Arena arena = arena_for("sun=off");
    place_torpedo(arena, {300, 50}, 0, {3, 0});
    place_torpedo(arena, {360, 50}, 1, {-3, 0});
    run(arena, 12);
    CHECK(arena.torpedoes.empty());
    arena.ships[0].body.position = arena.ships[1].body.position + Vec2{5, 0};
    run(arena, 1);
    CHECK_FALSE(arena.ships[0].alive());
    CHECK_FALSE(arena.ships[1].alive());
}

TEST_CASE("Classic's fuel and torpedoes run out") {
    Arena arena = arena_for("sun=off");
    int shots = 0;
    for (int frame = 0; frame < 500; ++frame) {
        run(arena, 1, fire, arena.ships[1].torpedoes > 1 ? fire : Controls{});
        shots += happened(arena, Event::Kind::fired, 0);
    }
    CHECK(shots == 32);
    CHECK_FALSE(arena.decided());
    run(arena, 1, {}, fire);
    CHECK(arena.decided());

    arena = arena_for("sun=off");
    run(arena, arena.rules.engine.fuel, pressing(Move::thrust));
    CHECK(arena.ships[0].thrusting);
    run(arena, 1, pressing(Move::thrust));
    CHECK_FALSE(arena.ships[0].thrusting);
}

TEST_CASE("hyperspace is time away, a helpless breakout and a recharge") {
    Arena arena = arena_for("sun=off");
    const Hyperdrive drive = arena.rules.hyperdrive;
    const Ship& ship = arena.ships[0];
    run(arena, drive.away, jump);
    CHECK_FALSE(ship.solid());
    run(arena, drive.breakout, pressing(Move::fire, Move::hyperspace));
    CHECK(ship.state == Ship::State::breaking_out);
    CHECK(ship.solid());
    CHECK(arena.torpedoes.empty());
    run(arena, drive.recharge, jump);
    CHECK(ship.flying());
    run(arena, 1, jump);
    CHECK(ship.jumps == 2);
}

TEST_CASE("jump n explodes n times in 8") {
    constexpr int trials = 400;
    for (const int number : {1, 4, 8}) {
        int deaths = 0;
        for (int seed = 0; seed < trials; ++seed) {
            Arena arena = arena_for("sun=off", seed);
            arena.ships[0].jumps = number - 1;
            run(arena, 1 + arena.rules.hyperdrive.away + arena.rules.hyperdrive.breakout, jump);
            deaths += !arena.ships[0].alive();
        }
        CHECK(abs(deaths - trials * number / 8) <= (number == 8 ? 0 : 25));
    }
}

TEST_CASE("a tap turns the ship a little, a hold turns it fast, and it stops at once") {
    Arena arena = arena_for("sun=off");
    const auto turned = [&](int frames, Controls controls) {
        const Angle before = arena.ships[0].heading;
        run(arena, frames, controls);
        return turn_between(before, arena.ships[0].heading);
    };
    CHECK(turned(2, pressing(Move::right)) < degrees(5));
    CHECK(turned(20, pressing(Move::left)) < -degrees(95));
    CHECK(turned(5, {}) == 0);
}

TEST_CASE("the sense switches") {
    Arena arena = arena_for("turning=rockets");
    run(arena, 8, pressing(Move::right));
    const Angle heading = arena.ships[0].heading;
    run(arena, 8);
    CHECK(turn_between(heading, arena.ships[0].heading) > degrees(15));

    CHECK(rules_for(choose("gravity=quarter")).sun.mass == rules_for({}).sun.mass / 4);

    arena = arena_for("trigger=single");
    run(arena, 1, fire);
    run(arena, 40, {.held = fire.held});
    CHECK(arena.torpedoes.size() == 1);

    arena = arena_for("capture=lethal");
    run(arena, frames_in(8));
    CHECK_FALSE(arena.ships[0].alive());

    arena = arena_for("sun=off");
    run(arena, 100);
    CHECK(arena.ships[0].body.position == Vec2{250, 450});
}

TEST_CASE("in 3060 a shield takes nine hits, and the tenth kills") {
    Arena arena = arena_for("rules=3060 sun=off asteroids=off");
    for (int hit = 0; hit < 10; ++hit) {
        CHECK(arena.ships[1].alive());
        place_torpedo(arena, arena.ships[1].body.position - Vec2{60, 0}, 0, {50, 0});
        run(arena, 1);
    }
    CHECK_FALSE(arena.ships[1].alive());
}

TEST_CASE("in 3060 each ship has 16 torpedoes in flight, and gets them back") {
    Arena arena = arena_for("rules=3060 sun=off asteroids=off trigger=barrage");
    run(arena, 50);
    CHECK(arena.torpedoes.size() == 32);
    CHECK(arena.ships[0].torpedoes == 0);
    arena.rules.trigger = Trigger::repeat;
    run(arena, arena.rules.gun.lifetime);
    CHECK(arena.ships[0].torpedoes == 16);
}

TEST_CASE("in 3060 hyperspace works once, and leads somewhere safe") {
    for (int seed = 0; seed < 50; ++seed) {
        Arena arena = arena_for("rules=3060 level=9", seed);
        run(arena, arena.rules.hyperdrive.away + 10, jump);
        CHECK(arena.ships[0].flying());
        CHECK(arena.ships[0].jumps == 1);
        CHECK(arena.ships[0].shield == Ship::full_shield);
    }
}

TEST_CASE("in 3060 an asteroid stops torpedoes, and knocks a ship back") {
    Arena arena = arena_for("rules=3060 sun=off asteroids=off");
    arena.rocks.push_back({.body = {arena.ships[0].body.position - Vec2{0, 80}, {0, 1}}});
    run(arena, 1, fire);
    run(arena, 15);
    CHECK(arena.torpedoes.empty());
    run(arena, 100);
    CHECK(arena.ships[0].shield == 85);
    CHECK(arena.ships[0].body.velocity.y > 0);
}

TEST_CASE("in 3060 shields fail when the time is up") {
    Arena arena = arena_for("rules=3060 sun=off asteroids=off");
    arena.ships[1].shield = 50;
    run(arena, arena.rules.round_frames + frames_in(10));
    CHECK(arena.ships[0].alive());
    CHECK_FALSE(arena.ships[1].alive());
}

TEST_CASE("each survivor of a Classic round scores, and a tie is played off") {
    World world(choose("mode=duel rounds=3 sun=off"), 1);
    lose_round(world, true, false);
    lose_round(world, false, true);
    lose_round(world, false, false);
    lose_round(world, true, true);
    CHECK_FALSE(world.over());
    lose_round(world, true, false);
    CHECK(world.over());
    CHECK(world.verdict() == "needle wins 3-2");
}

TEST_CASE("3060's levels add asteroids, shield and skill, and three lost ships end it") {
    World world(choose("rules=3060"), 1);
    const int first_rating = world.computer_rating();
    CHECK(world.arena().rocks.size() == 2);
    for (int level = 1; level < 8; ++level) lose_round(world, false, true);
    CHECK(world.arena().rocks.size() == 8);
    CHECK(world.arena().ships[1].shield == 110);
    CHECK(world.computer_rating() == first_rating + 7);
    for (int ship = 0; ship < 3; ++ship) {
        CHECK_FALSE(world.over());
        lose_round(world, true, false);
    }
    CHECK(world.verdict() == "shot down on level 8");

    world = World(choose("rules=3060 level=9 side=right"), 1);
    lose_round(world, true, false);
    CHECK(world.over());
    CHECK(world.verdict() == "cleared level 9");
}

TEST_CASE("beating a better computer pays more") {
    const auto points = [](const char* options) {
        World world(choose(options), 1);
        lose_round(world, false, true);
        return world.standing(0).points;
    };
    CHECK(points("skill=cadet") > 0);
    CHECK(points("skill=pilot") == 2 * points("skill=cadet"));
    CHECK(points("skill=ace") == 3 * points("skill=cadet"));
}

TEST_CASE("each player's keys fly the right ship") {
    const auto fired_by = [](const char* options, int player) {
        Running running({.choices = choose(options)});
        Input input;
        input.players[player] = pressing(Move::fire);
        running.game.step(input, running.output);
        const auto& torpedoes = running.game.world().arena().torpedoes;
        return torpedoes.size() == 1 ? torpedoes[0].side : -1;
    };
    CHECK(fired_by("mode=duel", 0) == 1);
    CHECK(fired_by("mode=duel", 1) == 0);
    CHECK(fired_by("", 1) == 0);
    CHECK(fired_by("side=right", 0) == 1);
    CHECK(fired_by("mode=solo side=right", 0) == 0);
}

TEST_CASE("sound can be switched off") {
    for (const bool wanted : {true, false}) {
        Running running({.choices = choose(wanted ? "rules=3060" : "rules=3060 sound=off")});
        running.game.step({.players = {{pressing(Move::fire, Move::thrust)}}}, running.output);
        CHECK(running.output.played.empty() != wanted);
        CHECK(running.output.sustained.empty() != wanted);
    }
}

TEST_CASE("every match ends, even if the player does nothing") {
    for (const char* options : {"", "mode=solo", "mode=duel sun=off", "rules=3060", "rules=3060 mode=solo sun=off",
                                "rules=3060 mode=duel sun=off asteroids=off"}) {
        Running running({.choices = choose(options)});
        for (int frame = 0; frame < frames_in(900) && !running.game.over(); ++frame)
            running.game.step({}, running.output);
        CAPTURE(std::string(options));
        CHECK(running.game.over());
        CHECK_FALSE(running.game.outcome().empty());
    }
}

TEST_CASE("a duel is won by the player whose keys won it, under their name") {
    for (const int winner : {0, 1}) {
        Running running({.choices = choose("mode=duel rounds=1 capture=lethal")});
        running.game.take_names({"ada", "bob"});
        // Only the winner leaves the path that leads into the sun.
        for (int frame = 0; !running.game.over(); ++frame) {
            Input input;
            input.players[winner].hold(Move::thrust, frame < frames_in(1));
            running.game.step(input, running.output);
        }
        CHECK(running.game.leader() == winner);
        CHECK(running.game.outcome() == (winner == 0 ? "ada wins 1-0" : "bob wins 1-0"));
    }
}

}  // namespace
}  // namespace spacewar
