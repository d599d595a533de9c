#include "games/spacewar/rules/physics.h"

namespace spacewar {
namespace {

// A slingshot turns too sharply for whole frames, so near the sun each is split.
constexpr Fixed close_to_sun = 64;
constexpr int close_steps = 4;

// Rounds to the nearest. Far out the pull is only a few bits, and any bias would stretch every orbit.
Fixed component(Fixed potential, Fixed along, Fixed distance) {
    constexpr int32_t coarsening = 1024;  // Keeps the square of any distance within 32 bits.
    const int32_t coarse = distance.raw() / coarsening;
    const int64_t product = int64_t{potential.raw()} * (along.raw() / (coarsening * coarsening / Fixed::one));
    const int32_t square = coarse * coarse;
    return Fixed::from_raw(static_cast<int32_t>((product + (product < 0 ? -square : square) / 2) / square));
}

}  // namespace

Vec2 pull(const Sun& sun, Vec2 position) {
    if (!sun.present()) return {};
    const Vec2 inwards = sun_position - position;
    const Fixed distance = max(inwards.length(), sun.radius);
    const Fixed potential = sun.mass / distance;
    return {component(potential, inwards.x, distance), component(potential, inwards.y, distance)};
}

// Leapfrog integration: half a move, the pull, half a move. Unlike Euler's, it does not gain energy.
bool fall(const Rules& rules, Body& body) {
    const int steps = (body.position - sun_position).shorter_than(close_to_sun) ? close_steps : 1;
    bool touched = false;
    for (int step = 0; step < steps; ++step) {
        body.position += body.velocity / (2 * steps);
        body.velocity += pull(rules.sun, body.position) / steps;
        body.position += body.velocity / (2 * steps);
        touched |= (body.position - sun_position).shorter_than(rules.sun.radius);
    }
    body.position = rules.world.wrapped(body.position);
    return touched;
}

Vec2 orbital_velocity(const Sun& sun, Vec2 position) {
    const Vec2 outwards = position - sun_position;
    const uint64_t speed_squared = uint64_t((sun.mass / outwards.length()).raw()) << Fixed::fraction_bits;
    const Fixed speed = Fixed::from_raw(static_cast<int32_t>(wide_square_root(speed_squared)));
    return Vec2::unit(outwards.angle() + quarter_turn) * speed;
}

void limit_speed(Body& body, Fixed speed_max) {
    if (!body.velocity.shorter_than(speed_max)) body.velocity = body.velocity * (speed_max / body.velocity.length());
}

bool within_octagon(const WrapWorld& world, const Body& a, const Body& b, Fixed reach) {
    if (!world.near(a.position, b.position, reach)) return false;
    const Vec2 offset = world.offset(a.position, b.position);
    const Fixed across = abs(offset.x);
    const Fixed down = abs(offset.y);
    return across < reach && down < reach && across + down < reach + reach / 2;
}

bool bounce(const WrapWorld& world, Body& a, Body& b, Fixed reach, Fixed share) {
    if (!world.within(a.position, b.position, reach)) return false;
    const Vec2 normal = Vec2::unit(world.offset(a.position, b.position).angle());
    const Fixed closing = dot(a.velocity - b.velocity, normal);
    if (closing <= 0) return false;
    const Vec2 shock = normal * (closing * 2);
    a.velocity -= shock * share;
    b.velocity += shock * (1 - share);
    return true;
}

}  // namespace spacewar
