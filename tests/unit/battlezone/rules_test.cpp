#include <initializer_list>

#include "games/battlezone/view/view.h"
#include "tests/unit/support/test.h"

using namespace battlezone;
using Kind = Enemy::Kind;

namespace {

constexpr Treads still{};
constexpr Treads ahead{1, 1};

// The player starts at the origin, with open ground straight ahead.
struct TestWorld : World {
    explicit TestWorld(Rules chosen = {}, uint32_t seed = 1) : World(seed, chosen) { rules.two_treads = true; }

    void drive(Treads wanted, bool fire) {
        Controls controls;
        controls.hold(wanted.left < 0 ? Move::left_back : Move::left_forward, wanted.left != 0);
        controls.hold(wanted.right < 0 ? Move::right_back : Move::right_forward, wanted.right != 0);
        controls.hold(Move::fire, fire);
        step(controls);
    }

    bool saw(Event::Kind kind) const {
        return find_if(events, [=](const Event& event) { return event.kind == kind; }) != nullptr;
    }

    // How many frames it took for the condition to hold; the limit if it never did.
    template <class Condition>
    int run_until(Condition condition, int limit, Treads wanted = still) {
        int frames = 0;
        for (; frames < limit && !condition(); ++frames) drive(wanted, false);
        return frames;
    }

    int await(Event::Kind kind, int limit, Treads wanted = still) {
        events.clear();
        return run_until([&] { return saw(kind); }, limit, wanted);
    }

    const Enemy& next_enemy() {
        enemy.reset();
        run_until([&] { return enemy.has_value(); }, frames_in(60));
        return *enemy;
    }

    void place_enemy(Kind kind, Vec2 position) {
        enemy = Enemy{{position, half_turn}, kind};
        enemy->difficulty.straight_within = Radar::range;
    }

    void fire_and_wait() {
        drive(still, true);
        run_until([&] { return !player_shell.flying(); }, Shell::lifetime);
    }

    void shoot_a(Kind kind) {
        place_enemy(kind, {16, 0});
        fire_and_wait();
    }
};

const Obstacle& first(Shape shape) {
    return *find_if(obstacles(), [=](const Obstacle& obstacle) { return obstacle.shape == shape; });
}

int degrees_of(int angle) { return (angle * 180 + half_turn / 2) / half_turn; }

}  // namespace

TEST_CASE("the treads give the arcade machine's speeds") {
    const auto after_three_seconds = [](Treads treads) {
        Tank tank;
        for (int frame = 0; frame < frames_in(3); ++frame) tank.drive(treads, nullptr);
        return tank;
    };
    CHECK(after_three_seconds({1, 1}).position.rounded() == Point{34, 0});
    CHECK(after_three_seconds({-1, -1}).position.rounded() == Point{-34, 0});
    CHECK(after_three_seconds({1, -1}).position == Vec2{});
    CHECK(degrees_of(after_three_seconds({1, -1}).heading) == 66);
    CHECK(degrees_of(after_three_seconds({1, 0}).heading) == 33);
    CHECK(after_three_seconds({1, 0}).position.length().round() == 17);
}

TEST_CASE("the plain wraps, and a tank fits between any two obstacles") {
    Tank tank{{127, 0}, 0};
    for (int frame = 0; frame < 6; ++frame) tank.drive(ahead, nullptr);
    CHECK(tank.position.x.round() == -127);
    CHECK(offset({120, 0}, {-120, 0}) == Vec2{16, 0});
    for (const Obstacle& a : obstacles())
        for (const Obstacle& b : obstacles())
            if (&a != &b) REQUIRE_FALSE(within(a.position, b.position, Tank::radius * 6));
}

TEST_CASE("every obstacle blocks tanks, and all but the short box block shells") {
    for (const Shape shape : {Shape::narrow_pyramid, Shape::wide_pyramid, Shape::tall_box, Shape::short_box}) {
        TestWorld world({.harmless = true});
        world.player.position = first(shape).position - Vec2{12, 0};
        world.drive(still, true);
        CHECK((world.await(Event::Kind::shell_stopped, 10) < 10) == (shape != Shape::short_box));
        CHECK(world.await(Event::Kind::bump, 30, ahead) < 30);
        const Vec2 stopped_at = world.player.position;
        CHECK(world.await(Event::Kind::bump, 10, ahead) == 10);
        CHECK(world.blocked);
        CHECK(world.player.position == stopped_at);
        world.drive({-1, -1}, false);
        CHECK_FALSE(world.blocked);
    }
}

TEST_CASE("only one shell flies at a time, for two seconds") {
    TestWorld world({.harmless = true});
    int shots = 0;
    for (int frame = 0; frame < frames_in(5); ++frame) {
        world.enemy.reset();
        world.drive(still, true);
        shots += world.saw(Event::Kind::player_fired) ? 1 : 0;
    }
    CHECK(shots == 3);
}

TEST_CASE("each target has its score") {
    TestWorld world;
    world.shoot_a(Kind::tank);
    CHECK(world.score == 1000);
    world.shoot_a(Kind::missile);
    CHECK(world.score == 3000);
    world.shoot_a(Kind::supertank);
    CHECK(world.score == 6000);
    world.saucer = Saucer{{20, 0}, {}, 100};
    world.fire_and_wait();
    CHECK(world.score == 11000);
}

TEST_CASE("an enemy shell can down the saucer, for no points") {
    TestWorld world;
    world.saucer = Saucer{{20, 0}, {}, 100};
    world.enemy_shell = Tank{{40, 0}, half_turn}.fire();
    CHECK(world.await(Event::Kind::saucer_destroyed, 20) < 20);
    CHECK(world.score == 0);
}

TEST_CASE("extra tanks come at the bonus score and at 100,000, unless there is no bonus") {
    const auto gained = [](uint32_t bonus_at, uint32_t score) {
        TestWorld world({.bonus_at = bonus_at});
        world.score = score;
        world.shoot_a(Kind::supertank);
        return world.lives - world.rules.lives;
    };
    CHECK(gained(15000, 11000) == 0);
    CHECK(gained(15000, 12000) == 1);
    CHECK(gained(15000, 14000) == 1);
    CHECK(gained(15000, 15000) == 0);
    CHECK(gained(15000, 29000) == 0);
    CHECK(gained(15000, 98000) == 1);
    CHECK(gained(0, 98000) == 0);
}

TEST_CASE("a hit costs a tank and restarts on open ground; the last one ends the game") {
    TestWorld world({.lives = 2});
    for (const int lives_left : {1, 0}) {
        world.enemy_shell = Tank{moved(world.player.position, 0, 8), half_turn}.fire();
        CHECK(world.await(Event::Kind::player_hit, 10) < 10);
        CHECK(world.lives == lives_left);
        CHECK_FALSE(world.over());
        world.run_until([&] { return !world.dying(); }, World::dying_frames, ahead);
        CHECK(obstacle_at(world.player.position, Tank::radius) == nullptr);
    }
    CHECK(world.over());
}

SOAK_CASE("tanks hold their fire at first, keep out of obstacles, and find a player who stays still") {
    for (int seed = 0; seed < quick_or_soak(60, 3000); ++seed) {
        INFO("seed ", seed);
        TestWorld world({.missiles_met = seed % 2 * World::missiles_before_supertanks}, seed);
        world.score = seed % 8 * 1000;
        world.player.position = wrapped(obstacles()[seed % obstacle_count].position + Vec2{-9, 0});
        world.next_enemy();
        world.run_until(
            [&] {
                if (!world.enemy || world.enemy->is_missile()) return world.dying();
                REQUIRE(obstacle_at(world.enemy->position, Tank::radius) == nullptr);
                if (world.saw(Event::Kind::enemy_fired)) REQUIRE(world.enemy->age >= Enemy::holds_fire_frames);
                return world.dying();
            },
            frames_in(120));
        REQUIRE(world.dying());
    }
}

TEST_CASE("a tank that meets an obstacle backs away") {
    TestWorld world;
    const Vec2 box = first(Shape::tall_box).position;
    world.place_enemy(Kind::tank, box + Vec2{7, 0});
    world.enemy->course = half_turn;
    world.enemy->plan_frames = 100;
    CHECK(world.run_until([&] { return world.enemy->plan == Enemy::Plan::back_away; }, 10) < 10);
    CHECK(world.run_until([&] { return !within(world.enemy->position, box, 12); }, 60) < 60);
}

TEST_CASE("tanks appear ahead of a player who is level, and anywhere for one who is well ahead") {
    const auto widest = [](uint32_t score, int deaths) {
        TestWorld world;
        world.score = score;
        world.deaths = deaths;
        int turn = 0;
        for (int tank = 0; tank < 40; ++tank) turn = max(turn, abs(world.player.turn_to(world.next_enemy().position)));
        return degrees_of(turn);
    };
    CHECK(widest(0, 0) <= 21);
    CHECK(widest(3000, 3) <= 21);
    CHECK(widest(6000, 0) > 150);
}

TEST_CASE("missiles begin at their score, and supertanks after the sixth") {
    TestWorld world;
    world.score = 9000;
    for (int enemy = 0; enemy < 20; ++enemy) REQUIRE(world.next_enemy().kind == Kind::tank);
    world.score = 10000;
    int missiles = 0;
    for (int enemy = 0; enemy < 60; ++enemy) {
        const Kind kind = world.next_enemy().kind;
        missiles += kind == Kind::missile ? 1 : 0;
        if (kind != Kind::missile) REQUIRE((kind == Kind::supertank) == (missiles >= 6));
    }
    CHECK(abs(missiles - 30) < 12);
}

TEST_CASE("a tank left alive gives way to a missile") {
    TestWorld world({.harmless = true});
    world.next_enemy();
    const int frames = world.run_until([&] { return world.enemy->is_missile(); }, frames_in(90), {1, -1});
    CHECK(frames >= frames_in(33));
    CHECK(frames < frames_in(55));
}

SOAK_CASE("missiles zigzag after the first, hop obstacles, and always arrive") {
    int hops = 0;
    for (int seed = 0; seed < quick_or_soak(100, 5000); ++seed) {
        INFO("seed ", seed);
        const bool is_first = seed % 4 == 0;
        TestWorld world({.missiles_from = 0, .head_start = seed % 7 * 5000U, .missiles_met = is_first ? 0 : 1}, seed);
        world.player.heading = seed * 2654;
        while (!world.next_enemy().is_missile()) continue;
        int swerve = 0;
        const auto watch = [&] {
            if (!world.enemy) return true;
            const Enemy& missile = *world.enemy;
            if (missile.age < 20) swerve = max(swerve, abs(missile.turn_to(world.player.position)));
            if (const Obstacle* below = obstacle_at(missile.position, 0)) {
                REQUIRE(missile.height >= below->size.height);
                ++hops;
            }
            return false;
        };
        world.run_until(watch, frames_in(8), Treads::steering(seed % 3 - 1, seed % 5 == 0 ? 1 : 0));
        REQUIRE(world.dying());
        REQUIRE((swerve < degrees(5)) == is_first);
    }
    CHECK(hops > 20);
}

TEST_CASE("the saucer comes from 2,000 points, within 16 seconds") {
    TestWorld world({.harmless = true});
    const auto arrived = [&] { return world.saucer.has_value(); };
    CHECK(world.run_until(arrived, frames_in(30)) == frames_in(30));
    world.score = 2000;
    CHECK(world.run_until(arrived, frames_in(30)) <= frames_in(16));
}

TEST_CASE("the radar pings once a sweep, where the enemy is") {
    Radar radar;
    const Enemy enemy{{{-30, 50}, 0}};
    int pings = 0;
    for (int frame = 0; frame < frames_in(15); ++frame) pings += radar.sweep({}, &enemy) ? 1 : 0;
    CHECK(pings == 10);
    CHECK(radar.blip == enemy.position);
    const Enemy distant{{{120, 120}, 0}};
    for (int frame = 0; frame < Radar::sweep_frames; ++frame) CHECK_FALSE(radar.sweep({}, &distant));
    CHECK_FALSE(radar.has_blip());
}

TEST_CASE("the messages and gunsight follow the enemy's bearing") {
    TestWorld world;
    const auto with_enemy_at = [&](Angle direction) -> const World& {
        world.place_enemy(Kind::tank, moved({}, direction, 50));
        return world;
    };
    CHECK(on_target(with_enemy_at(degrees(-1.5))));
    CHECK_FALSE(on_target(with_enemy_at(degrees(2.5))));
    CHECK(direction_message(with_enemy_at(degrees(30))) == "");
    CHECK(direction_message(with_enemy_at(degrees(32))) == "ENEMY TO RIGHT");
    CHECK(direction_message(with_enemy_at(degrees(-149))) == "ENEMY TO LEFT");
    CHECK(direction_message(with_enemy_at(degrees(151))) == "ENEMY TO REAR");
}
