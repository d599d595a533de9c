// In space x is to the right, y up and z ahead.
#pragma once

#include "games/lib/fixed.h"

namespace solid {

// How many bits it takes to write `value`.
constexpr int bit_width(uint32_t value) { return value == 0 ? 0 : 32 - __builtin_clz(value); }

struct Vec3 {
    Fixed x;
    Fixed y;
    Fixed z;

    constexpr Vec3 operator+(const Vec3& other) const { return {x + other.x, y + other.y, z + other.z}; }
    constexpr Vec3 operator-(const Vec3& other) const { return {x - other.x, y - other.y, z - other.z}; }
    constexpr Vec3 operator-() const { return {-x, -y, -z}; }
    constexpr Vec3 operator*(auto factor) const { return {x * factor, y * factor, z * factor}; }
    constexpr Vec3 operator/(auto divisor) const { return {x / divisor, y / divisor, z / divisor}; }
    constexpr Vec3& operator+=(const Vec3& other) { return *this = *this + other; }
    constexpr Vec3& operator-=(const Vec3& other) { return *this = *this - other; }
    constexpr bool operator==(const Vec3&) const = default;

    // In 32.32 fixed point, because 16.16 overflows beyond a length of 181.
    constexpr int64_t wide_dot(const Vec3& other) const {
        return int64_t{x.raw()} * other.x.raw() + int64_t{y.raw()} * other.y.raw() + int64_t{z.raw()} * other.z.raw();
    }

    // For when one of the two is about a unit long.
    constexpr Fixed dot(const Vec3& other) const {
        return Fixed::from_raw(static_cast<int32_t>(wide_dot(other) >> Fixed::fraction_bits));
    }
    constexpr Vec3 cross(const Vec3& other) const {
        return {y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x};
    }

    // The largest of the three magnitudes: a bound on the length that needs no multiplication.
    constexpr Fixed extent() const { return max(max(abs(x), abs(y)), abs(z)); }

    constexpr bool shorter_than(Fixed limit) const {
        return abs(x) < limit && abs(y) < limit && abs(z) < limit &&
               wide_dot(*this) < int64_t{limit.raw()} * limit.raw();
    }

    // The length must be under 32,768.
    Fixed length() const { return Fixed::from_raw(static_cast<int32_t>(wide_square_root(wide_dot(*this)))); }

    // One unit long, to a part in 8,000. The zero vector gives straight ahead.
    Vec3 unit() const;
};

struct Sphere {
    Vec3 centre;
    Fixed radius;
};

}  // namespace solid
