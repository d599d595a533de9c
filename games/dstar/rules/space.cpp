#include "games/dstar/rules/space.h"

#include "games/lib/frame_time.h"

namespace dstar {
namespace {

constexpr Fixed look_ahead = 280;
constexpr Fixed gap_between_bodies = 520;

constexpr int fastest_fall_within = 220;  // Of the sun's centre.
constexpr Fixed fastest_fall = per_second(100);

bool within(const Sphere& sphere, const Vec3& at, Fixed margin) {
    return (at - sphere.centre).shorter_than(sphere.radius + margin);
}

}  // namespace

[[gnu::cold]] Space Space::generated(uint32_t seed) {
    Space space{{match_sun, match_sun, match_sun, match_sun, match_sun}, seed};
    Random random(seed);
    for (size_t planet = 0; planet < planets; ++planet) {
        const Fixed radius = planet == 0 ? iron_planet.radius : random.between(70, 150);
        Vec3 centre;
        while (!space.is_clear(centre, radius + gap_between_bodies)) {
            const Fixed distance = planet == 0 ? 1100 : random.between(950, 1240);
            centre = random_direction(random) * distance;
        }
        space.scenery[planet] = {centre, radius};
    }
    return space;
}

Vec3 fall_at(const Vec3& at) {
    const int x = at.x.floor();
    const int y = at.y.floor();
    const int z = at.z.floor();
    const int distance = max(static_cast<int>(square_root(x * x + y * y + z * z)), fastest_fall_within);
    // For each unit of the distance, with eight more bits.
    const int share =
        (fastest_fall.raw() << 8) / distance * fastest_fall_within / distance * fastest_fall_within / distance;
    const auto part = [=](int along) { return Fixed::from_raw(-along * share >> 8); };
    return {part(x), part(y), part(z)};
}

bool Space::is_solid(const Vec3& at) const {
    const Vec3 offset = at - monolith.centre;
    const Vec3& size = monolith_half_size;
    return (!has_sun() && abs(offset.x) < size.x && abs(offset.y) < size.y && abs(offset.z) < size.z) ||
           find_if(globes(), [&](const Sphere& planet) { return within(planet, at, 0); });
}

bool Space::is_clear(const Vec3& at, Fixed margin) const {
    return !find_if(scenery, [&](const Sphere& sphere) { return within(sphere, at, margin); });
}

bool Space::blocks(const Vec3& from, const Vec3& to) const {
    const Vec3 direction = (to - from).unit();
    const Fixed length = direction.dot(to - from);
    return find_if(globes(), [&](const Sphere& planet) {
        const Fixed along = direction.dot(planet.centre - from);
        return along > 0 && along < length && within(planet, from + direction * along, 0);
    });
}

Optional<Vec3> Space::obstacle_ahead(const Pose& pose, Fixed margin) const {
    for (const Sphere& sphere : scenery) {
        if (!within(sphere, pose.position, look_ahead)) continue;
        const Vec3 seen = pose.to_local(sphere.centre);
        if (seen.z > 0 && Vec3{seen.x, seen.y, 0}.shorter_than(sphere.radius + margin)) return seen;
    }
    return {};
}

Vec3 random_direction(Random& random) {
    for (;;) {
        const Vec3 at{random.fixed_between(-1, 1), random.fixed_between(-1, 1), random.fixed_between(-1, 1)};
        if (at.shorter_than(1)) return at.unit();
    }
}

}  // namespace dstar
