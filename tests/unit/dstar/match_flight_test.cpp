// What only a match has: its planets and sun, warp, bullets, collisions and the choice of ships.
#include <initializer_list>

#include "games/dstar/rules/drones.h"
#include "tests/unit/support/test.h"

using namespace dstar;

namespace {

constexpr int second = frames_in(1.0);
constexpr Vec3 far_from_the_sun{0, 1100, -900};

// The sun alone, with ships that face along z.
struct Range {
    explicit Range(const Vec3& at = far_from_the_sun, int throttle = 0) : origin(at) {
        battle.space = {{match_sun, match_sun, match_sun, match_sun, match_sun}, 1};
        add({}).throttle = throttle;
    }

    Ship& add(const Vec3& offset, Team team = Team::none) {
        battle.ships.push_back({});
        Ship& ship = battle.ships.back();
        ship.tag = 100 + battle.ships.size();
        ship.profile.team = team;
        ship.launch({origin + offset});
        ship.throttle = ship.shelter_frames = 0;
        return ship;
    }

    void run(int frames, const Orders& orders = {}) {
        for (; frames > 0; --frames) {
            battle.events.clear();
            for (Ship& ship : battle.ships) battle.fly(ship, &ship == &me() ? orders : Orders{});
            battle.fly_bullets();
        }
    }

    Ship& me() { return battle.ships[0]; }
    Vec3 moved() { return me().pose.position - origin; }

    Vec3 origin;
    Battle battle;
};

}  // namespace

TEST_CASE("generated planets keep clear of one another and the edge, and there is always somewhere to arrive") {
    Random random(1);
    for (uint32_t seed = 1; seed <= 300; ++seed) {
        Range range;
        const Space& space = range.battle.space = Space::generated(seed);
        for (const Sphere& body : space.scenery) {
            REQUIRE(body.centre.shorter_than(arena_radius - body.radius - 300));
            REQUIRE(count_if(space.scenery, [&](const Sphere& other) {
                        return (other.centre - body.centre).shorter_than(other.radius + body.radius + 300);
                    }) == 1);
        }
        const Terms terms{seed % 2 == 0 ? Contest::match : Contest::siege};
        const Ship& newcomer = range.add({}, seed % 4 < 2 ? Team::red : Team::blue);
        REQUIRE(space.is_clear(match_arrival(range.battle, terms, newcomer, random).position, 200));
    }
}

TEST_CASE("the sun swallows a stopped ship, bends a passing one, and can be flown away from") {
    Range stopped({0, 0, -400});
    stopped.run(8 * second);
    CHECK_FALSE(stopped.me().alive);

    Range passing({400, 0, -400}, Ship::throttle_max);
    passing.run(6 * second);
    CHECK((passing.me().alive && passing.moved().x < -100));

    Range leaving({0, 0, match_sun.radius + 10}, Ship::throttle_max);
    leaving.me().fighter = Fighter::ray;
    leaving.run(8 * second);
    CHECK((leaving.me().alive && leaving.moved().z > 150));
}

TEST_CASE("a bullet outranges the lasers, spares friends, and curves towards the sun") {
    for (const Team team : {Team::red, Team::blue}) {
        Range range;
        range.me().profile.team = Team::red;
        const Ship& target = range.add({0, -10, laser_range + 200}, team);
        range.run(1, {.fire = true, .shoot = true});
        range.run(2 * second);
        CHECK(target.shield == (team == Team::red ? 100 : 70));
    }
    Range range({300, 0, -500});
    range.run(1, {.shoot = true});
    range.run(2 * second);
    REQUIRE(range.battle.bullets.size() == 1);
    CHECK(range.battle.bullets[0].velocity.x < -Bullet::speed / 5);
}

TEST_CASE("warp is fast, blind, unarmed and seen from afar; it weakens the shields and must recharge") {
    Range range;
    const Ship& watcher = range.add({0, -2200, 0});
    CHECK_FALSE(can_see(watcher, range.me()));
    range.run(Ship::warp_length_frames, {.turn = {Stick::full_turn, 0}, .fire = true, .shoot = true, .warp = true});
    CHECK((range.moved().z > 900 && abs(range.moved().x) < 1));
    CHECK((!range.me().firing && range.battle.bullets.empty() && can_see(watcher, range.me())));
    range.battle.take_hit(range.me(), watcher.tag, {range.me().tag, 0, 10});
    CHECK(range.me().shield == 80);
    range.run(Ship::warp_charge_frames - Ship::warp_length_frames, {.warp = true});
    CHECK_FALSE(range.me().warping());
    range.run(1, {.warp = true});
    CHECK(range.me().warping());
}

TEST_CASE("warp stops at the edge of the arena") {
    Range range({0, 0, arena_radius - 100});
    range.run(2 * second, {.warp = true});
    CHECK(range.me().pose.position.shorter_than(arena_radius + 100));
}

TEST_CASE("ships that collide bounce apart, and enemies are both hurt") {
    for (const Team team : {Team::red, Team::blue}) {
        Range range;
        range.me().profile.team = Team::red;
        const Ship& other = range.add({10, 0, 30}, team);
        range.run(second);
        CHECK(range.me().shield == (team == Team::red ? 100 : 70));
        CHECK(other.shield == range.me().shield);
        CHECK_FALSE((other.pose.position - range.me().pose.position).shorter_than(100));
    }
}

TEST_CASE("the wasp is quicker and frailer than the dart, and the ray slower and tougher") {
    Fixed last_distance = 1000;
    int last_shield = 0;
    for (const Fighter fighter : {Fighter::wasp, Fighter::dart, Fighter::ray}) {
        Range range(far_from_the_sun, Ship::throttle_max);
        range.me().fighter = fighter;
        range.run(second);
        range.battle.take_hit(range.me(), 0, {range.me().tag, 0, 50});
        CHECK((range.moved().z < last_distance && range.me().shield > last_shield));
        last_distance = range.moved().z;
        last_shield = range.me().shield;
    }
}

TEST_CASE("the campaign has no warp, bullets, gravity or collisions") {
    Range range;
    range.battle.space = {};
    const Ship& other = range.add({10, 0, 30});
    range.run(second, {.shoot = true, .warp = true});
    CHECK((range.moved() == Vec3{} && range.battle.bullets.empty() && other.shield == Ship::shield_max));
}
