// What a ship does with its pilot's controls.
#include "games/spacewar/rules/arena.h"

namespace spacewar {
namespace {

constexpr Fixed muzzle_clearance = 3;

}  // namespace

bool Arena::can_jump(const Ship& ship) const {
    return ship.flying() && ship.jump_timer == 0 && ship.jumps < rules.hyperdrive.jumps;
}

void Arena::fly(int side, const Controls& controls) {
    Ship& ship = ships[side];
    ship.thrusting = false;
    if (ship.reload > 0) --ship.reload;
    if (ship.alive() && ship.jump_timer > 0 && --ship.jump_timer == 0) run_hyperdrive(side);
    if (!ship.flying()) return;
    if (controls.presses(Move::hyperspace) && can_jump(ship)) {
        emit(Event::Kind::jumped, side, ship.body);
        ship.state = Ship::State::away;
        ship.jump_timer = rules.hyperdrive.away;
        ++ship.jumps;
        return;
    }
    steer(ship, controls);
    if (fall(rules, ship.body)) meet_sun(side);
    else fire(side, controls);
}

void Arena::steer(Ship& ship, const Controls& controls) const {
    const int direction = controls.direction(Move::left, Move::right);
    if (!rules.spin_inertia && direction != sign(ship.spin)) ship.spin = 0;
    // A whole number of gains, so that the opposite rocket can stop the spin exactly.
    const int spin_max = rules.engine.spin_gain() * rules.engine.turn_frames * (rules.spin_inertia ? 2 : 1);
    ship.spin = clamp(ship.spin + direction * rules.engine.spin_gain(), -spin_max, spin_max);
    ship.heading += ship.spin;

    ship.thrusting = controls.holds(Move::thrust) && ship.fuel > 0;
    if (ship.thrusting) {
        ship.body.velocity += Vec2::unit(ship.heading) * rules.engine.thrust;
        --ship.fuel;
    }
    limit_speed(ship.body, rules.engine.speed_max);
}

void Arena::fire(int side, const Controls& controls) {
    Ship& ship = ships[side];
    const bool pulled = rules.trigger == Trigger::single ? controls.presses(Move::fire) : controls.holds(Move::fire);
    if (!pulled && rules.trigger != Trigger::barrage) return;
    if (ship.reload > 0 || ship.torpedoes == 0 || torpedoes.full()) return;
    const Vec2 forward = Vec2::unit(ship.heading);
    const Body body{rules.world.wrapped(ship.body.position + forward * (rules.reach + muzzle_clearance)),
                    ship.body.velocity + forward * rules.gun.speed};
    torpedoes.push_back({.body = body, .side = static_cast<uint8_t>(side)});
    ship.reload = rules.gun.reload;
    --ship.torpedoes;
    emit(Event::Kind::fired, side, body);
}

// Unless the sun is lethal, its victim comes out at the point farthest from it: the corner.
void Arena::meet_sun(int side) {
    Ship& ship = ships[side];
    ship.body.velocity = {};
    if (rules.sun.lethal) return wreck(side);
    emit(Event::Kind::bumped, side, ship.body);
    const Rect area = rules.world.area();
    ship.body.position = Vec2::at({area.x, area.y});
    emit(Event::Kind::returned, side, ship.body);
}

// Called when the timer runs out, to begin the next stage of a jump.
void Arena::run_hyperdrive(int side) {
    Ship& ship = ships[side];
    if (ship.flying()) return;
    if (ship.state == Ship::State::away) {
        ship.body = {clear_place(), {}};
        ship.state = Ship::State::breaking_out;
        ship.jump_timer = rules.hyperdrive.breakout;
        if (ship.jump_timer > 0) return;
    }
    ship.state = Ship::State::flying;
    ship.jump_timer = rules.hyperdrive.recharge;
    if (rules.classic) {
        if (random_.chance(ship.jumps, rules.hyperdrive.jumps)) return wreck(side);
        ship.heading = random_.angle();
        const Fixed drift = random_.fixed_between(0, rules.gun.speed / 4);
        ship.body.velocity = Vec2::unit(random_.angle()) * drift;
    } else {
        ship.body.velocity = orbital_velocity(rules.sun, ship.body.position);
    }
    emit(Event::Kind::returned, side, ship.body);
}

}  // namespace spacewar
