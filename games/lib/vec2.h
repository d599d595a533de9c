// On the canvas y points down, so angle 0 is to the right and angles grow clockwise.
#pragma once

#include "games/lib/trig.h"
#include "kernel/base/geometry.h"

struct Vec2 {
    Fixed x;
    Fixed y;

    static constexpr Vec2 at(Point point) { return {point.x, point.y}; }
    static Vec2 unit(Angle angle) { return {cosine(angle), sine(angle)}; }

    constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    constexpr Vec2 operator-() const { return {-x, -y}; }
    constexpr Vec2 operator*(Fixed factor) const { return {x * factor, y * factor}; }
    constexpr Vec2 operator/(Fixed divisor) const { return {x / divisor, y / divisor}; }
    constexpr Vec2 operator*(WholeNumber auto factor) const { return {x * factor, y * factor}; }
    constexpr Vec2 operator/(WholeNumber auto divisor) const { return {x / divisor, y / divisor}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
    constexpr bool operator==(const Vec2&) const = default;

    // In 32.32 fixed point, because 16.16 overflows beyond a length of 181.
    constexpr int64_t wide_dot(Vec2 other) const {
        return int64_t{x.raw()} * other.x.raw() + int64_t{y.raw()} * other.y.raw();
    }

    constexpr bool shorter_than(Fixed limit) const {
        return abs(x) < limit && abs(y) < limit && wide_dot(*this) < int64_t{limit.raw()} * limit.raw();
    }

    Fixed length() const { return Fixed::from_raw(static_cast<int32_t>(wide_square_root(wide_dot(*this)))); }
    Angle angle() const { return angle_of(x.raw(), y.raw()); }

    // Turned by the angle of `turn`, and scaled by its length.
    constexpr Vec2 rotated(Vec2 turn) const { return {x * turn.x - y * turn.y, x * turn.y + y * turn.x}; }

    constexpr Point rounded() const { return {x.round(), y.round()}; }
};
