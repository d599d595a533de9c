#include "games/asteroids/bot.h"
#include "games/asteroids/sounds.h"
#include "tests/unit/support/test.h"
#include "tests/unit/support/test_output.h"

using namespace asteroids;

namespace {

constexpr Vec2 corner{60, 60};
constexpr Vec2 elsewhere{650, 150};

struct TestGame {
    explicit TestGame(Rules rules = {}, uint32_t seed = 1) : world(seed, rules) {}

    // One rock, at rest and out of the way, so that the wave does not end.
    static TestGame quiet(Rules rules = {}, uint32_t seed = 1) {
        TestGame game(rules, seed);
        game.world.rocks.clear();
        game.world.rocks.push_back({{corner, {}}, RockSize::small});
        return game;
    }

    void step(Controls controls = {}, int frames = 1) {
        for (int frame = 0; frame < frames; ++frame) {
            world.step(controls);
            sounds.step(world, output);
        }
    }

    template <class Done>
    int until(Done done) {
        int frames = 0;
        for (; !done(); ++frames) {
            REQUIRE(frames < 3000);
            step();
        }
        return frames;
    }

    void shoot_rock(RockSize size) {
        world.rocks.push_back({{elsewhere, {}}, size});
        world.shots.push_back({{elsewhere, {}}});
        step();
    }

    void wreck_ship() {
        world.saucer_shots.push_back({world.ship.body});
        step();
    }

    World world;
    Sounds sounds;
    TestOutput output;
};

Controls holding(Move move) { return {.held = Controls::bit(move)}; }
Controls pressing(Move move) { return {.held = Controls::bit(move), .pressed = Controls::bit(move)}; }

}  // namespace

TEST_CASE("the ship turns at 264 degrees a second, and finely on a tap") {
    Ship ship{.angle = 0};
    for (int frame = 0; frame < 10; ++frame) ship.steer(holding(Move::right));
    CHECK(abs(ship.angle - degrees(79.2)) < degrees(0.1));
    ship.angle = 0;
    ship.steer(pressing(Move::left));
    CHECK(ship.angle == degrees(-3));
}

TEST_CASE("thrust builds to a limit, and coasting halves the speed in 2.8 s") {
    Ship ship{.angle = 0};
    for (int frame = 0; frame < frames_in(1); ++frame) ship.steer(holding(Move::thrust));
    CHECK(abs(ship.body.velocity.x - per_second(192)) < Fixed(0.1));
    for (int frame = 0; frame < frames_in(5); ++frame) ship.steer(holding(Move::thrust));
    CHECK(ship.body.velocity.x == Ship::speed_max);
    for (int frame = 0; frame < frames_in(2.8); ++frame) ship.steer({});
    CHECK(abs(ship.body.velocity.x - Ship::speed_max / 2) < Fixed(0.1));
}

TEST_CASE("four shots at once, one a press, each lasting 1.15 s and carrying the ship's speed") {
    TestGame game = TestGame::quiet();
    game.world.ship.body.velocity = {0, -3};
    game.step(pressing(Move::fire));
    game.step(holding(Move::fire), 20);
    REQUIRE(game.world.shots.size() == 1);
    CHECK(abs(game.world.shots[0].body.velocity.y + Shot::speed + 3) < Fixed(0.1));
    CHECK(21 + game.until([&] { return game.world.shots.empty(); }) == frames_in(1.15));
    game.step(pressing(Move::fire), 10);
    CHECK(game.world.shots.size() == 4);
}

TEST_CASE("with repeat fire, holding the key keeps shooting") {
    TestGame game = TestGame::quiet({.repeat_fire = true});
    game.step(holding(Move::fire), frames_in(0.8));
    CHECK(game.world.shots.size() == 3);
}

TEST_CASE("rocks split in two for 20 and 50, and vanish for 100") {
    const Array<uint32_t, 3> points{20, 50, 100};
    for (int size = 0; size < 3; ++size) {
        TestGame game = TestGame::quiet();
        game.shoot_rock(static_cast<RockSize>(size));
        CHECK(game.world.score == points[size]);
        CHECK(game.world.shots.empty());
        REQUIRE(game.world.rocks.size() == (size == 2 ? 1 : 3));
        for (const Rock& piece : Span<Rock>(game.world.rocks).subspan(1)) {
            CHECK(static_cast<int>(piece.size) == size + 1);
            CHECK(abs(piece.body.velocity.x) >= Rock::speed_min);
        }
    }
}

TEST_CASE("in a full sky a rock leaves only one piece") {
    TestGame game = TestGame::quiet();
    while (game.world.rocks.size() < rocks_max - 1) game.world.rocks.push_back(game.world.rocks[0]);
    game.shoot_rock(RockSize::large);
    CHECK(game.world.rocks.size() == 27);
    CHECK(game.world.rocks.back().size == RockSize::medium);
}

TEST_CASE("the fastest shot never passes through the fastest small rock, even across the edge") {
    for (int gap = 30; gap < 90; ++gap) {
        TestGame game = TestGame::quiet();
        game.world.rocks.push_back({{{20, 500}, {-Rock::speed_max, 0}}, RockSize::small});
        game.world.shots.push_back({{{820 - gap, 507}, {Shot::speed_max, 0}}});
        game.step({}, 5);
        CHECK(game.world.score == 100);
    }
}

TEST_CASE("waves have 4, 6, 8, 10 and then 11 large rocks, after a pause of 2 s") {
    TestGame game;
    for (const size_t rocks : {4, 6, 8, 10, 11, 11}) {
        CHECK(game.world.rocks.size() == rocks);
        CHECK(game.world.rocks[0].size == RockSize::large);
        game.world.rocks.clear();
        CHECK(game.until([&] { return !game.world.rocks.empty(); }) == frames_in(2));
    }
    CHECK(game.world.events[0].kind == Event::Kind::wave_started);
    CHECK(game.world.stage_name().view() == "wave 7");
}

TEST_CASE("new rocks come from the edges, and never on top of the ship") {
    Random random(1);
    for (int trial = 0; trial < 500; ++trial) {
        const Vec2 ship{trial * 37 % Canvas::width, trial * 11 % Canvas::height};
        const Vec2 place = Rock::arriving(RockSize::large, ship, random).body.position;
        CHECK((place.x == 0 || place.y == 0));
        CHECK_FALSE(space.within(place, ship, 150));
    }
}

TEST_CASE("ramming scores, and the ship breaks up") {
    TestGame game = TestGame::quiet();
    game.world.rocks.push_back({game.world.ship.body, RockSize::medium});
    game.step();
    CHECK(game.world.score == 50);
    CHECK(game.world.lives == 2);
    CHECK(game.world.ship.state == ShipState::wrecked);
    CHECK(game.output.times_played(sounds::death) == 1);
}

TEST_CASE("the next ship waits until nothing is near the centre or about to be") {
    TestGame game = TestGame::quiet();
    game.wreck_ship();
    Body& rock = game.world.rocks[0].body;
    rock.position = {480, 300};
    game.step({}, frames_in(3));
    CHECK(game.world.ship.state == ShipState::waiting);
    rock = {{560, 300}, {-Rock::speed_max, 0}};
    game.until([&] { return game.world.ship.flying(); });
    CHECK(rock.position.x < 400 - respawn_clearance / 2);
    CHECK(game.world.ship.body.position == Vec2::at(Canvas::centre));
}

TEST_CASE("the game ends when the third wreck has drifted away") {
    TestGame game = TestGame::quiet();
    for (int life = 0; life < 3; ++life) {
        game.until([&] { return game.world.ship.flying(); });
        game.wreck_ship();
    }
    CHECK(game.until([&] { return game.world.over(); }) == frames_in(2));
}

TEST_CASE("every 10,000 points bring a ship") {
    TestGame game = TestGame::quiet();
    for (const uint32_t score : {9'800, 9'900, 10'000, 19'950}) {
        game.world.score = score;
        game.shoot_rock(RockSize::small);
        CHECK(game.world.lives == 3 + static_cast<int>(game.world.score / 10'000));
    }
}

TEST_CASE("hyperspace stops the ship somewhere else, and destroys a quarter of those who flee an empty sky") {
    int lost = 0;
    for (uint32_t seed = 0; seed < 400; ++seed) {
        TestGame game = TestGame::quiet({}, seed);
        const Ship& ship = game.world.ship;
        game.step(holding(Move::thrust), 3);
        const Vec2 before = ship.body.position;
        game.step(pressing(Move::hyperspace));
        CHECK(game.until([&] { return ship.state != ShipState::in_hyperspace; }) == frames_in(0.77));
        CHECK(ship.body.velocity == Vec2{});
        CHECK(ship.body.position != before);
        lost += 3 - game.world.lives;
    }
    CHECK(abs(lost - 100) < 25);
    CHECK(hyperspace_risk(4) == 8);
    CHECK(hyperspace_risk(18) == 1);
    CHECK(hyperspace_risk(19) == 0);
}

TEST_CASE("a large saucer comes after 8 s, fires, and crosses once") {
    TestGame game = TestGame::quiet();
    CHECK(game.until([&] { return game.world.saucer.has_value(); }) == frames_in(8));
    CHECK(game.world.saucer->size == SaucerSize::large);
    game.world.rocks.clear();
    CHECK(abs(game.until([&] { return !game.world.saucer; }) - frames_in(800.0 / 96)) <= 2);
    CHECK(game.output.times_played(sounds::saucer_shot) > 0);
    CHECK(game.output.sustained.back() == &sounds::sirens[0]);
}

TEST_CASE("saucers leave a busy player alone until few rocks remain") {
    SaucerTimer timer(0);
    timer.note_rock_hit();
    CHECK_FALSE(timer.due(6, 1));
    CHECK(timer.due(5, 1));
}

TEST_CASE("saucers are worth 200 and 1,000, and their own kills are worth nothing") {
    for (const SaucerSize size : {SaucerSize::large, SaucerSize::small}) {
        TestGame game = TestGame::quiet();
        game.world.saucer = Saucer{{elsewhere, {}}, size};
        game.world.shots.push_back({{elsewhere, {}}});
        game.step();
        CHECK(game.world.score == (size == SaucerSize::large ? 200 : 1000));
    }
    TestGame game = TestGame::quiet();
    game.world.saucer = Saucer{{corner, {}}};
    game.step();
    CHECK(game.world.rocks.empty());
    CHECK_FALSE(game.world.saucer);
    CHECK(game.world.score == 0);
}

TEST_CASE("saucers are large at first, then mostly small, and only small from 30,000") {
    Random random(1);
    const auto percent_small = [&](int earlier, uint32_t score) {
        int small = 0;
        for (int trial = 0; trial < 1000; ++trial)
            small += Saucer::arriving(earlier, score, random).size == SaucerSize::small ? 1 : 0;
        return small / 10;
    };
    CHECK(percent_small(2, 0) == 0);
    CHECK(abs(percent_small(3, 0) - 76) < 5);
    CHECK(percent_small(0, 30'000) == 100);
}

TEST_CASE("the small saucer aims across the edge, and better as the score rises") {
    Random random(1);
    const auto worst_miss = [&](uint32_t score) {
        const Saucer saucer{{{780, 300}, {}}, SaucerSize::small};
        int worst = 0;
        for (int trial = 0; trial < 300; ++trial)
            worst = max(worst, abs(turn_between(0, saucer.shoot({100, 300}, score, random).body.velocity.angle())));
        return worst;
    };
    CHECK(abs(worst_miss(0) - degrees(22)) < degrees(1));
    CHECK(abs(worst_miss(17'500) - degrees(16.5)) < degrees(1));
    CHECK(abs(worst_miss(UINT32_MAX) - degrees(11)) < degrees(1));
}

TEST_CASE("the heartbeat alternates, and quickens from 0.83 s to 0.19 s") {
    World world(1, {});
    world.events.push_back({Event::Kind::ship_among_rocks});
    Sounds sounds;
    TestOutput output;
    const auto frames_to_beat = [&] {
        int frames = 0;
        for (const size_t before = output.played.size(); output.played.size() == before; ++frames)
            sounds.step(world, output);
        return frames;
    };
    frames_to_beat();
    CHECK(frames_to_beat() == frames_in(0.83));
    CHECK(output.played[0] != output.played[1]);
    for (int frame = 0; frame < frames_in(41);) frame += frames_to_beat();
    CHECK(frames_to_beat() == frames_in(0.19));
}

TEST_CASE("a storm keeps the sky full, with a saucer") {
    TestGame game({.storm = true});
    Bot bot(1);
    int busy_frames = 0;
    for (int frame = 0; frame < 300; ++frame) {
        game.step(bot.controls(game.world));
        CHECK(game.world.rocks.size() >= rocks_max - 2);
        busy_frames += game.world.rocks.full() && game.world.saucer ? 1 : 0;
    }
    CHECK(busy_frames > 150);
}

SOAK_CASE("even in a storm the next ship comes soon, and has time to react") {
    for (int seed = 0; seed < quick_or_soak(20, 1000); ++seed) {
        TestGame game({.storm = true}, seed);
        const Ship& ship = game.world.ship;
        game.until([&] { return ship.state == ShipState::waiting; });
        CHECK(game.until([&] { return ship.flying(); }) < frames_in(15));
        game.step({}, frames_in(0.6));
        CHECK(ship.flying());
    }
}

SOAK_CASE("the bot usually clears three waves, and always loses in the end") {
    const int games = quick_or_soak(10, 500);
    int cleared = 0;
    for (int seed = 0; seed < games; ++seed) {
        TestGame game({}, seed);
        Bot bot(seed);
        for (int frame = 0; !game.world.over(); ++frame) {
            REQUIRE(frame < 4 * frames_in(900));
            game.step(bot.controls(game.world));
        }
        cleared += game.world.wave > 3 ? 1 : 0;
    }
    CHECK(cleared >= games * 4 / 5);
}
