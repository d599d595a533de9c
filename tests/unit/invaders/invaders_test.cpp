#include "games/invaders/bot.h"
#include "games/invaders/sounds.h"
#include "tests/unit/support/test.h"
#include "tests/unit/support/test_output.h"

using namespace invaders;

namespace {

struct TestGame {
    explicit TestGame(int wave = 1, uint32_t seed = 1) : world(seed, wave, 3) {}

    void step(Controls controls = {}) {
        world.step(controls);
        sounds.step(world, output);
    }

    // With no bombs to get in the way.
    template <class Done>
    int run_without_bombs_until(Done done, Controls controls = {}) {
        int frames = 0;
        for (; !done(); ++frames) {
            REQUIRE(frames < 20'000);
            world.bombs.clear();
            step(controls);
        }
        return frames;
    }

    void shoot_at(Point tip) {
        world.bullet = tip;
        step();
    }

    void shoot(Slot slot) { shoot_at(world.fleet.rect_of(slot).centre()); }

    void thin_fleet_to(int size) {
        world.fleet.for_each([&](Slot slot) {
            if (world.fleet.size() > size) world.fleet.kill(slot);
        });
    }

    void bomb_cannon() {
        world.bombs.clear();
        world.bombs.push_back({BombKind::dart, {world.cannon_x, cannon_y - Bomb::height}});
        step();
    }

    int blocks_in(Rect blocks, int bunker = 0) const {
        int count = 0;
        for (int y = blocks.y; y < blocks.bottom(); ++y)
            for (int x = blocks.x; x < blocks.right(); ++x) count += world.bunkers.blocks(bunker).lit(x, y) ? 1 : 0;
        return count;
    }

    World world;
    Sounds sounds;
    TestOutput output;
};

Controls holding(Move move) { return {.held = Controls::bit(move)}; }

int frames_to_step(Fleet& fleet) {
    int frames = 1;
    while (!fleet.advance()) ++frames;
    return frames;
}

constexpr Rect bunker_top_half{0, 0, 22, 8};
constexpr Rect bunker_bottom_half{0, 8, 22, 8};

}  // namespace

TEST_CASE("the fleet of wave 1 steps every 2 + alive * 22 / 55 frames") {
    Fleet fleet(1);
    fleet.for_each([&](Slot slot) {
        CHECK(frames_to_step(fleet) == 2 + fleet.size() * 22 / 55);
        fleet.kill(slot);
    });
    CHECK(fleet.size() == 0);
}

TEST_CASE("later waves are faster and lower, but start above the bunkers") {
    for (int wave = 2; wave <= 9; ++wave) {
        CHECK(Fleet(wave).frames_per_step() < Fleet(wave - 1).frames_per_step());
        CHECK(Fleet(wave).bounds().y > Fleet(wave - 1).bounds().y);
    }
    CHECK(Fleet(15).bounds().y > Fleet(14).bounds().y);
    CHECK(Fleet(1000).bounds().bottom() < bunker_top);
    CHECK(Fleet(1000).frames_per_step() > 2);
}

TEST_CASE("the fleet drops and reverses at the edge of the living") {
    Fleet fleet(1);
    for (int row = 0; row < Fleet::rows; ++row) fleet.kill({Fleet::columns - 1, row});
    const int top = fleet.bounds().y;
    while (!fleet.has_dropped()) fleet.advance();
    const int edge = fleet.rect_of({Fleet::columns - 2, 0}).right();
    CHECK(edge <= field_right);
    CHECK(edge > field_right - fleet.stride());
    CHECK(fleet.bounds().y == top + Fleet::drop);
    frames_to_step(fleet);
    CHECK(fleet.bounds().right() == edge - fleet.stride());
}

TEST_CASE("the last invader runs faster than the cannon, and stays on the field") {
    Fleet fleet(1);
    fleet.for_each([&](Slot slot) {
        if (fleet.size() > 1) fleet.kill(slot);
    });
    CHECK(fleet.travel_in(4).x > 4 * cannon_speed);
    for (int frame = 0; frame < 200; ++frame) {
        fleet.advance();
        REQUIRE((fleet.bounds().x >= field_left && fleet.bounds().right() <= field_right));
    }
}

TEST_CASE("rows are worth 30, 20, 20, 10 and 10") {
    const Array<uint32_t, 5> points{30, 20, 20, 10, 10};
    for (int row = 0; row < Fleet::rows; ++row) {
        TestGame game;
        game.shoot({4, row});
        CHECK(game.world.score == points[row]);
        CHECK_FALSE(game.world.fleet.alive({4, row}));
        CHECK(game.world.fleet.size() == 54);
        CHECK_FALSE(game.world.bullet);
    }
}

TEST_CASE("there is one bullet at a time, and it takes the lowest invader") {
    TestGame game;
    game.run_without_bombs_until([&] { return game.world.score > 0; }, holding(Move::fire));
    CHECK(game.world.shots_fired == 1);
    CHECK_FALSE(game.world.fleet.alive({5, 4}));
}

TEST_CASE("the cannon stops at the walls") {
    TestGame game;
    game.run_without_bombs_until([&] { return game.world.wave_frames == 100; }, holding(Move::left));
    CHECK(cannon_rect(game.world.cannon_x).x == field_left);
    game.run_without_bombs_until([&] { return game.world.wave_frames == 300; }, holding(Move::right));
    CHECK(game.world.cannon_x == cannon_x_max);
}

TEST_CASE("bullets chip a bunker from below, and bombs from above") {
    const int x = Bunkers::rect_of(0).x + 5 * pixel;
    TestGame game;
    const int top = game.blocks_in(bunker_top_half);
    const int bottom = game.blocks_in(bunker_bottom_half);

    game.world.bullet = Point{x, muzzle_y};
    game.run_without_bombs_until([&] { return !game.world.bullet; });
    CHECK(game.blocks_in(bunker_top_half) == top);
    CHECK(game.blocks_in(bunker_bottom_half) < bottom);

    const int chipped_bottom = game.blocks_in(bunker_bottom_half);
    game.world.bombs.push_back({BombKind::mine, {x, bunker_top - Bomb::height / 2}});
    game.step();
    CHECK(game.world.bombs.empty());
    CHECK(game.blocks_in(bunker_top_half) < top);
    CHECK(game.blocks_in(bunker_bottom_half) == chipped_bottom);
}

TEST_CASE("invaders erase the bunkers, and a landing ends the game with lives in hand") {
    TestGame game(9);
    game.run_without_bombs_until([&] { return game.world.phase != Phase::fighting; });
    CHECK(game.world.landed());
    CHECK(game.blocks_in(bunker_top_half, 1) == 0);
    game.run_without_bombs_until([&] { return game.world.over(); });
    CHECK(game.world.lives == 0);
}

TEST_CASE("a bullet never passes through a bomb, and only a bolt can survive it") {
    int survivors[bomb_kinds] = {};
    for (int trial = 0; trial < 90; ++trial) {
        TestGame game(1, trial);
        const int kind = trial % bomb_kinds;
        game.world.bombs.push_back({static_cast<BombKind>(kind), {400, 350 + trial / bomb_kinds}});
        game.world.bullet = Point{400, 480};
        for (int frame = 0; frame < 7; ++frame) game.step();
        CHECK_FALSE(game.world.bullet);
        survivors[kind] += game.world.bombs.size();
    }
    CHECK(survivors[0] + survivors[1] == 0);
    CHECK(survivors[2] > 5);
    CHECK(survivors[2] < 25);
}

TEST_CASE("bombs leave the lowest invader of a column, and darts the column over the cannon") {
    Fleet fleet(1);
    fleet.kill({2, 4});
    Random random(1);
    const Rect above = fleet.rect_of({2, 3});
    const Bomb dart = launch_bomb(BombKind::dart, fleet, above.x, random);
    CHECK(dart.centre.x == above.centre().x);
    CHECK(dart.rect().y == above.bottom());

    uint32_t columns_used = 0;
    for (int trial = 0; trial < 200; ++trial) {
        const Bomb bomb = launch_bomb(BombKind::mine, fleet, 0, random);
        const int column = (bomb.centre.x - fleet.bounds().x) / Fleet::spacing.x;
        CHECK(bomb.rect().y == fleet.rect_of(*fleet.lowest_in(column)).bottom());
        columns_used |= 1 << column;
    }
    CHECK(columns_used == (1 << Fleet::columns) - 1);
}

TEST_CASE("all three kinds of bomb fall, except that the last invader drops no mines") {
    for (const int size : {55, 1}) {
        TestGame game(5);
        game.thin_fleet_to(size);
        uint32_t kinds = 0;
        game.run_without_bombs_until([&] {
            for (const Bomb& bomb : game.world.bombs) kinds |= Controls::bit(bomb.kind);
            return game.world.wave_frames == 100;
        });
        CHECK(kinds == (size == 1 ? 0b101 : 0b111));
    }
}

TEST_CASE("bombs come closer together as the score rises") {
    CHECK(frames_between_bombs(0, 1) == 80);
    CHECK(frames_between_bombs(200, 1) == 27);
    CHECK(frames_between_bombs(3000, 1) == 12);
    CHECK(frames_between_bombs(0, 99) == 12);
}

TEST_CASE("three bombs end the game") {
    TestGame game;
    for (int lives = 2; lives >= 0; --lives) {
        game.bomb_cannon();
        CHECK(game.world.lives == lives);
        game.run_without_bombs_until([&] { return game.world.phase != Phase::exploding; });
        CHECK(game.world.phase == (lives > 0 ? Phase::fighting : Phase::over));
    }
    CHECK(game.output.times_played(sounds::death) == 3);
}

TEST_CASE("there is one extra life, at 1,500") {
    TestGame game;
    int column = 0;
    for (const uint32_t score : {1480, 1490, 1500, 2990}) {
        game.world.score = score;
        game.shoot({column++, 4});
        CHECK(game.world.lives == (score < 1490 ? 3 : 4));
    }
    CHECK(game.output.times_played(sounds::extra_life) == 1);
}

TEST_CASE("the mystery ship comes 25.6 s after the first drop, and is worth 300 on the 23rd shot") {
    TestGame game;
    game.world.shots_fired = 23;
    game.run_without_bombs_until([&] { return game.world.fleet.has_dropped(); });
    CHECK(abs(game.run_without_bombs_until([&] { return game.world.mystery.flying(); }) - 853) <= 1);
    CHECK(game.world.mystery.velocity > 0);
    game.run_without_bombs_until([&] { return game.world.mystery.x > 100; });
    CHECK(game.output.sustained.back() == &sounds::warble);
    game.shoot_at(game.world.mystery.rect().centre());
    CHECK(game.world.score == 300);
    CHECK_FALSE(game.world.mystery.flying());
    for (int shot = 1; shot <= 60; ++shot) CHECK((MysteryShip::points_for(shot) == 300) == (shot % 15 == 8));
}

TEST_CASE("the mystery ship needs eight invaders, and enters on the right after an even count of shots") {
    for (const int size : {8, 7}) {
        TestGame game(2);
        game.thin_fleet_to(size);
        game.world.mystery.frames_to_wait = 1;
        game.step();
        CHECK(game.world.mystery.velocity == (size == 8 ? -MysteryShip::speed : 0));
    }
}

TEST_CASE("the march is four falling notes, over and over") {
    TestGame game;
    game.run_without_bombs_until([&] { return game.world.fleet.steps_taken() == 8; });
    REQUIRE(game.output.played.size() == 8);
    for (size_t note = 0; note < 8; ++note)
        CHECK(game.output.played[note]->notes[0].hertz == sounds::march_hertz[note % 4]);
    for (size_t note = 1; note < 4; ++note) CHECK(sounds::march_hertz[note] < sounds::march_hertz[note - 1]);
}

TEST_CASE("clearing the fleet brings a new one and new bunkers") {
    TestGame game;
    const int whole = game.blocks_in(bunker_top_half);
    game.world.bunkers.erase(Bunkers::rect_of(0));
    game.thin_fleet_to(1);
    game.shoot({10, 4});
    game.run_without_bombs_until([&] { return game.world.wave == 2; });
    game.step();
    CHECK(game.world.fleet.size() == 55);
    CHECK(game.blocks_in(bunker_top_half) == whole);
    CHECK(game.world.events[0].kind == Event::Kind::wave_started);
}

SOAK_CASE("the bot clears wave 1") {
    for (int seed = 0; seed < quick_or_soak(20, 1000); ++seed) {
        CAPTURE(seed);
        TestGame game(1, seed);
        Bot bot;
        while (game.world.wave == 1 && !game.world.over()) game.step(bot.controls(game.world));
        CHECK(game.world.wave == 2);
    }
}
