// The arena and what stands still in it. A match's is made from its seed, so none of it is ever sent.
#pragma once

#include "games/lib/random.h"
#include "games/lib/solid/orientation.h"
#include "kernel/base/array.h"
#include "kernel/base/optional.h"
#include "kernel/base/span.h"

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
constexpr Sphere match_sun{{}, 120};

// Four planets, of which the first is the battle station; and the monolith, or in a match the sun.
struct Space {
    static constexpr size_t planets = 4;

    Array<Sphere, planets + 1> scenery{iron_planet, ringed_planet, grey_moon, red_moon, monolith};
    uint32_t seed = 0;  // Zero for the campaign's.

    static Space generated(uint32_t seed);

    bool has_sun() const { return seed != 0; }
    const Sphere& station() const { return scenery[0]; }

    bool is_solid(const Vec3& at) const;
    // Whether a point is at least this far from all of the scenery.
    bool is_clear(const Vec3& at, Fixed margin) const;
    // Whether a planet or the sun is in the way.
    bool blocks(const Vec3& from, const Vec3& to) const;
    // In the pose's own terms, the centre of what it will soon pass within `margin` of.
    Optional<Vec3> obstacle_ahead(const Pose& pose, Fixed margin) const;

private:
    Span<const Sphere> globes() const { return {scenery.data(), has_sun() ? planets + 1 : planets}; }
};

// How far a ship there falls towards the sun in a frame. It goes by the inverse square, up to a limit that leaves a
// ship at full throttle a way out.
Vec3 fall_at(const Vec3& at);

// A unit long.
Vec3 random_direction(Random& random);

}  // namespace dstar
