// The arena and what stands still in it. It is the same on every machine, so none of it is ever sent.
#pragma once

#include "games/lib/random.h"
#include "games/lib/solid/orientation.h"
#include "kernel/base/array.h"
#include "kernel/base/optional.h"

namespace dstar {

using solid::Orientation;
using solid::Pose;
using solid::Sphere;
using solid::Vec3;

// A ship that strays beyond this is turned back.
constexpr Fixed arena_radius = 1700;

constexpr Sphere iron_planet{{-430, 130, 800}, 230};
constexpr Sphere ringed_planet{{860, -210, -240}, 150};
constexpr Sphere grey_moon{{-600, -480, -420}, 110};
constexpr Sphere red_moon{{-60, 760, -260}, 90};
constexpr Vec3 monolith_half_size{40, 90, 10};  // 4 by 9 by 1.
constexpr Sphere monolith{{300, 110, 230}, 100};
inline constexpr Array<Sphere, 4> planets = {iron_planet, ringed_planet, grey_moon, red_moon};
inline constexpr Array<Sphere, 5> scenery = {iron_planet, ringed_planet, grey_moon, red_moon, monolith};

bool inside_scenery(const Vec3& at);
// Whether a point is at least this far from all of the scenery.
bool clear_of_scenery(const Vec3& at, Fixed margin);
bool planet_between(const Vec3& from, const Vec3& to);
// In the pose's own terms, the centre of what it will soon pass within `margin` of.
Optional<Vec3> scenery_ahead(const Pose& pose, Fixed margin);

// A unit long.
Vec3 random_direction(Random& random);

}  // namespace dstar
