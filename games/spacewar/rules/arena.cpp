#include "games/spacewar/rules/arena.h"

namespace spacewar {
namespace {

constexpr Fixed rock_speed_min = per_second(25);
constexpr Fixed rock_speed_max = per_second(70);
constexpr int rock_spin_min = degrees(1);
constexpr int rock_spin_max = degrees(3);

constexpr Fixed clear_of_sun = 170;
constexpr Fixed clear_of_ships = 130;
constexpr Fixed clear_of_hazards = 60;
constexpr int places_tried_max = 24;  // After which the last will have to do.

constexpr int frames_per_drain = 3;  // Of a shield point, once 3060's time is up.

}  // namespace

[[gnu::cold]] Arena::Arena(const Rules& round_rules, const RoundPlan& plan, uint32_t seed)
    : rules(round_rules), random_(seed) {
    for (int side = 0; side < sides; ++side) launch_ship(side, plan);
    for (int count = 0; count < plan.rocks; ++count) {
        Rock rock;
        rock.body.position = clear_place();
        const Vec2 course = Vec2::unit(random_.angle());
        rock.body.velocity = course * random_.fixed_between(rock_speed_min, rock_speed_max);
        rock.spin =
            static_cast<int16_t>(random_.between(rock_spin_min, rock_spin_max) * (count % rock_kinds == 0 ? 1 : -1));
        rocks.push_back(rock);
    }
}

[[gnu::cold]] void Arena::launch_ship(int side, const RoundPlan& plan) {
    const bool drone = plan.target_practice && side == 1;
    Ship& ship = ships[side];
    ship.body.position = Vec2::at(launch_point(rules, side));
    ship.heading = side == 0 ? -quarter_turn : quarter_turn;
    if (drone || !rules.classic) ship.body.velocity = orbital_velocity(rules.sun, ship.body.position);
    ship.shield = plan.shields[side];
    ship.fuel = rules.engine.fuel;
    ship.torpedoes = drone ? 0 : rules.gun.stock;
}

[[gnu::cold]] Vec2 Arena::clear_place() {
    const Rect area = rules.world.area();
    Vec2 place;
    const auto any_within = [&](const auto& things, Fixed reach) {
        return find_if(things,
                       [&](const auto& thing) { return rules.world.within(place, thing.body.position, reach); });
    };
    for (int tried = 0; tried < places_tried_max; ++tried) {
        do {
            place.x = area.x + random_.below(area.width);
            place.y = area.y + random_.below(area.height);
        } while (!rules.classic && rules.world.within(place, sun_position, clear_of_sun));
        if (rules.classic) break;  // The PDP-1 took no such care.
        if (!any_within(ships, clear_of_ships) && !any_within(rocks, clear_of_hazards) &&
            !any_within(torpedoes, clear_of_hazards))
            break;
    }
    return place;
}

void Arena::step(const BothControls& controls) {
    events.clear();
    ++frame;
    move_torpedoes();
    move_rocks();
    for (int side = 0; side < sides; ++side) fly(side, controls[side]);
    collide();
    if (rules.classic || frames_left() > 0 || frame % frames_per_drain != 0 || decided()) return;
    for (int side = 0; side < sides; ++side)
        if (--ships[side].shield <= 0) wreck(side);
}

// Torpedoes ignore gravity, which the PDP-1 had no time to work out for them.
void Arena::move_torpedoes() {
    for (Torpedo& torpedo : torpedoes) {
        rules.world.move(torpedo.body);
        if (++torpedo.age >= rules.gun.lifetime) spend(torpedo);
    }
}

// The sun does not pull on asteroids, or it would soon have them all. They glance off it.
void Arena::move_rocks() {
    for (Rock& rock : rocks) {
        Body sun{sun_position, {}};
        if (rules.sun.present()) bounce(rules.world, rock.body, sun, rules.sun.radius + rock_radius, 1);
        for (Rock* other = rocks.begin(); other != &rock; ++other)
            bounce(rules.world, rock.body, other->body, 2 * rock_radius, 0.5);
        limit_speed(rock.body, rock_speed_max * 2);
        rules.world.move(rock.body);
        rock.angle += rock.spin;
    }
}

void Arena::emit(Event::Kind kind, int side, const Body& body) {
    events.try_push_back({kind, static_cast<uint8_t>(side), body});
}

bool Arena::decided() const {
    if (!ships[0].alive() || !ships[1].alive()) return true;
    const bool disarmed = ships[0].torpedoes == 0 && ships[1].torpedoes == 0;
    return rules.classic && (disarmed || frames_left() == 0);
}

void Arena::add_to(Digest& digest) const {
    digest.add(frame, random_.state());
    for (const Ship& ship : ships) {
        digest.add(ship.body.position, ship.body.velocity, ship.heading, ship.spin, ship.state, ship.shield);
        digest.add(ship.fuel, ship.torpedoes, ship.reload, ship.jumps, ship.jump_timer);
    }
    for (const Torpedo& torpedo : torpedoes)
        digest.add(torpedo.body.position, torpedo.body.velocity, torpedo.age, torpedo.side);
    for (const Rock& rock : rocks) digest.add(rock.body.position, rock.body.velocity);
}

}  // namespace spacewar
