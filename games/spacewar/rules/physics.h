#pragma once

#include "games/spacewar/rules/variants.h"

namespace spacewar {

constexpr Fixed dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
// Positive when `b` points clockwise of `a`.
constexpr Fixed cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
// A quarter turn clockwise.
constexpr Vec2 perpendicular(Vec2 vector) { return {-vector.y, vector.x}; }

// The sun's inverse-square pull. Inside the sun it fades to nothing at the centre.
Vec2 pull(const Sun& sun, Vec2 position);

// Moves the body on by a frame under gravity. True if it touched the sun on the way.
bool fall(const Rules& rules, Body& body);

// The velocity of a clockwise circular orbit through `position`.
Vec2 orbital_velocity(const Sun& sun, Vec2 position);

void limit_speed(Body& body, Fixed speed_max);

// The PDP-1 had no time for a circle: within `reach` on each axis, and half as much again on both together.
bool within_octagon(const WrapWorld& world, const Body& a, const Body& b, Fixed reach);

// An elastic collision in which `a` takes `share` of the shock, if they overlap and are closing.
bool bounce(const WrapWorld& world, Body& a, Body& b, Fixed reach, Fixed share);

}  // namespace spacewar
