#include "games/dstar/rules/space.h"

namespace dstar {
namespace {

constexpr Fixed look_ahead = 280;

bool within(const Sphere& sphere, const Vec3& at, Fixed margin) {
    return (at - sphere.centre).shorter_than(sphere.radius + margin);
}

}  // namespace

bool inside_scenery(const Vec3& at) {
    const Vec3 offset = at - monolith.centre;
    const Vec3& size = monolith_half_size;
    return (abs(offset.x) < size.x && abs(offset.y) < size.y && abs(offset.z) < size.z) ||
           find_if(planets, [&](const Sphere& planet) { return within(planet, at, 0); });
}

bool clear_of_scenery(const Vec3& at, Fixed margin) {
    return !find_if(scenery, [&](const Sphere& sphere) { return within(sphere, at, margin); });
}

bool planet_between(const Vec3& from, const Vec3& to) {
    const Vec3 direction = (to - from).unit();
    const Fixed length = direction.dot(to - from);
    return find_if(planets, [&](const Sphere& planet) {
        const Fixed along = direction.dot(planet.centre - from);
        return along > 0 && along < length && within(planet, from + direction * along, 0);
    });
}

Optional<Vec3> scenery_ahead(const Pose& pose, Fixed margin) {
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
