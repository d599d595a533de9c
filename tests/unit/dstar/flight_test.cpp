#include <cmath>
#include <initializer_list>

#include "games/dstar/network/lan.h"
#include "games/dstar/rules/campaign.h"
#include "games/dstar/rules/player_input.h"
#include "tests/unit/support/test.h"

using namespace dstar;

namespace {

constexpr int second = frames_in(1.0);
// Far from the scenery, with room to fly along z.
constexpr Vec3 open_space{0, -900, -1400};

struct Range {
    Range() { add({}); }

    Ship& add(Vec3 offset, Angle heading = 0, int throttle = 0) {
        battle.ships.push_back({});
        Ship& ship = battle.ships.back();
        ship.tag = battle.ships.size();
        ship.launch({open_space + offset, Orientation::turned(heading)});
        ship.throttle = throttle;
        ship.shelter_frames = 0;
        return ship;
    }

    // The others hold their course.
    void run(int frames, const Orders& orders = {}) {
        for (; frames > 0; --frames) {
            for (Ship& ship : battle.ships) battle.fly(ship, &ship == &me() ? orders : Orders{});
            if (me().needs_missile_id()) me().loaded_id = ++last_id;
            for (const Event& event : battle.events) {
                bursts += event.kind == Event::Kind::missile_burst;
                if (event.kind == Event::Kind::destroyed) killer = event.killer;
            }
            battle.events.clear();
        }
    }

    void launch_missile() {
        run(1, {.arm = true});
        run(frames_in(1.2));
        run(1, {.launch = true});
    }

    Ship& me() { return battle.ships[0]; }

    Battle battle;
    int bursts = 0;
    MissileId last_id = 0;
    Optional<Tag> killer;
};

double real(Fixed value) { return value.raw() / 65536.0; }

Controls pressing(Move action) {
    Controls controls;
    controls.press(action);
    return controls;
}

}  // namespace

TEST_CASE("lasers kill at short range, where the cursor points, and spare friends and new ships") {
    Range range;
    Ship& far = range.add({0, 0, laser_range + 20});
    Ship& aside = range.add({50, 0, 200});
    Ship& comrade = range.add({0, 0, 100});
    Ship& newcomer = range.add({0, 0, 150});
    range.me().profile.team = comrade.profile.team = Team::red;
    newcomer.shelter_frames = 3 * second;
    range.run(second, {.fire = true});
    for (const Ship* ship : {&far, &aside, &comrade, &newcomer}) CHECK(ship->shield == Ship::shield_max);
    range.run(2 * second, {.aim = {Stick::focal / 4, 0}, .fire = true});
    CHECK_FALSE(aside.alive);
    CHECK(range.killer == range.me().tag);
}

TEST_CASE("firing shows a ship from afar") {
    Range range;
    const Ship& watcher = range.add({0, 0, sight_range + 100});
    CHECK_FALSE(can_see(watcher, range.me()));
    range.run(1, {.fire = true});
    CHECK(can_see(watcher, range.me()));
}

TEST_CASE("radar locks on the nearest, holds it, warns it, and cycles") {
    Range range;
    const Ship& far = range.add({100, 0, 900});
    const Ship& middle = range.add({0, 100, 600});
    range.add({400, 0, 300});
    range.add({0, 0, radar_range + 50});
    range.run(1);
    CHECK(range.me().lock == 0);
    range.run(1, {.switch_radar = true});
    CHECK(range.me().lock == middle.tag);
    CHECK(range.battle.is_locked_on(middle));
    CHECK_FALSE(range.battle.is_locked_on(far));
    const Ship& near = range.add({0, 0, 200});
    range.run(second);
    for (const Ship* expected : {&middle, &far, &near, &middle}) {
        CHECK(range.me().lock == expected->tag);
        range.run(1, {.next_target = true});
    }
    range.run(1, {.switch_radar = true});
    CHECK(range.me().lock == 0);
}

TEST_CASE("a planet hides a ship from radar") {
    Range range;
    range.me().pose.position = iron_planet.centre - Vec3{0, 0, 400};
    range.add({}).pose.position = iron_planet.centre + Vec3{0, 0, 400};
    range.run(1, {.switch_radar = true});
    CHECK(range.me().lock == 0);
}

TEST_CASE("missiles are armed first, eight at most, fly at three times ship speed and last 15 seconds") {
    Range range;
    const Ship& bystander = range.add({0, -8, 300});
    range.run(1, {.launch = true});
    CHECK(range.me().missiles.empty());
    for (int tries = 0; tries < 10; ++tries) range.launch_missile();
    REQUIRE(range.me().missiles.size() == 8);
    CHECK_FALSE(range.me().loading);
    CHECK(bystander.alive);  // With no lock they are harmless.

    const Missile& oldest = range.me().missiles[0];
    const int age = 9 * (frames_in(1.2) + 2) + 1;
    CHECK(real(oldest.position.z - open_space.z) == doctest::Approx(3 * real(ship_speed) * age).epsilon(0.01));
    range.run(frames_in(15.0) - age - 1);
    CHECK(range.me().missiles.size() == 8);
    range.run(1);
    CHECK(range.me().missiles.size() == 7);
}

TEST_CASE("a missile catches a ship that runs, and loses one that flies across it") {
    for (const bool crossing : {false, true}) {
        Range range;
        Ship& target = range.add({100, 0, 700}, crossing ? -quarter_turn : 0, Ship::throttle_max);
        range.run(1, {.switch_radar = true});
        range.launch_missile();
        REQUIRE(range.battle.missile_chasing(target));
        range.run(5 * second);
        CHECK(target.alive == crossing);
        if (crossing) CHECK(range.me().missiles[0].astray);
    }
}

TEST_CASE("a missile can be shot down") {
    Range range;
    Ship& enemy = range.add({0, 0, 900}, half_turn);
    enemy.missiles.push_back({1, enemy.pose.position, {0, 0, -1}, range.me().tag});
    range.run(4 * second, {.fire = true});
    CHECK(range.bursts == 1);
    CHECK(range.me().shield == Ship::shield_max);
}

TEST_CASE("the planets, their moons and the monolith are fatal") {
    for (const Sphere& sphere : Space{}.scenery) {
        Range range;
        range.me().launch({sphere.centre - Vec3{0, 0, 400}});
        range.run(4 * second);
        CHECK(range.killer == 0);
    }
}

TEST_CASE("the autopilot chases, and only the aggressive one shoots") {
    for (const bool aggressive : {false, true}) {
        Range range;
        range.me().throttle = Ship::throttle_max;
        const Ship& target = range.add({200, 150, 700}, degrees(20), Ship::throttle_max / 3);
        range.run(1, {.switch_radar = true});
        int frames_on_target = 0;
        for (int frame = 0; frame < 9 * second; ++frame) {
            range.run(1, autopilot(range.battle, range.me(), aggressive));
            frames_on_target += range.battle.in_line_of_fire(range.me(), target.pose.position, Ship::radius);
        }
        CHECK(target.alive == !aggressive);
        CHECK(frames_on_target > second);
    }
}

SOAK_CASE("a ship thrown about for hours keeps its axes true and stays in the arena") {
    Ship ship;
    ship.launch({});
    Random random(3);
    Orders orders;
    double farthest = 0;
    for (int frame = 0; frame < quick_or_soak(1, 24) * 3600 * second; ++frame) {
        if (random.chance(1, 60))
            orders = {{random.between(-20, 20), random.between(-20, 20)}, {}, random.between(-1, 1)};
        ship.obey(orders);
        ship.fly();
        farthest = std::fmax(farthest, real(ship.pose.position.length()));
    }
    const Orientation& axes = ship.pose.orientation;
    for (const Vec3& axis : {axes.right(), axes.up(), axes.forward()}) CHECK(abs(real(axis.dot(axis)) - 1) < 1e-4);
    CHECK(abs(real(axes.up().dot(axes.forward()))) < 1e-4);
    CHECK(farthest > real(arena_radius));
    CHECK(farthest < real(arena_radius) + 300);
}

TEST_CASE("dead reckoning follows a turning ship through a second of silence") {
    Range range;
    Ship& ship = range.me();
    ship.throttle = Ship::throttle_max;
    const Orders turning{{40, -25}, {}, 1};
    range.launch_missile();
    range.run(5, turning);
    uint8_t buffer[ship_status_bytes_max];
    ByteWriter writer(buffer, ByteOrder::big);
    write_status(writer, ship);
    Ship ghost;
    REQUIRE(read_status(writer.written(), ghost));
    for (int frame = 0; frame < second; ++frame) range.battle.coast(ghost);
    range.run(second, turning);
    CHECK((ghost.pose.position - ship.pose.position).shorter_than(0.5));
    CHECK((ghost.missiles[0].position - ship.missiles[0].position).shorter_than(0.5));
}

TEST_CASE("a click parks the pointer, or borrows the ship from the autopilot; a key takes over from both") {
    Range range;
    PlayerInput input(false);
    const auto read = [&](Controls controls) {
        controls.axis_y = 50;
        return input.read(controls, range.battle, range.me());
    };
    CHECK(read({}).turn.y > 0);
    const Orders parked = read(pressing(Move::pointer));
    CHECK(parked.turn == Stick{});
    CHECK(parked.aim.y == 50);

    read(pressing(Move::autopilot));
    CHECK(input.autopilot() == Autopilot::on);
    CHECK(read(pressing(Move::pointer)).turn.y > 0);
    CHECK(read(pressing(Move::pointer)).turn.y == 0);
    CHECK(input.autopilot_flying());
    CHECK(read(pressing(Move::up)).turn.y < 0);

    Controls capital = pressing(Move::autopilot);
    capital.hold(Move::aggressive);
    read(capital);
    CHECK(input.autopilot() == Autopilot::aggressive);
    read({});
    read(pressing(Move::autopilot));
    CHECK(read({}).turn == Stick{});

    read(pressing(Move::aggressive));
    read(pressing(Move::autopilot));
    CHECK(input.autopilot() == Autopilot::aggressive);
}

TEST_CASE("a step that is full of explosions still has room for its hits and deaths") {
    Range range;
    for (size_t count = 1; count < roster_max; ++count) range.add({0, 0, 200}).remote = count > 1;
    range.battle.ships[1].shield = 1;
    for (size_t count = 0; count < Battle::events_max; ++count) range.battle.explode(range.me());
    range.battle.fly(range.me(), {.fire = true});
    const auto count_of = [&](Event::Kind kind) {
        return count_if(range.battle.events, [&](const Event& event) { return event.kind == kind; });
    };
    CHECK(count_of(Event::Kind::destroyed) == 1);
    CHECK(count_of(Event::Kind::hit_remote) == roster_max - 2);
}
