#pragma once

#include <stdint.h>

#include "kernel/base/algorithm.h"
#include "kernel/base/square_root.h"

// A literal such as 0.5 is not one, and so becomes a Fixed instead of being cut to 0.
template <class T>
concept WholeNumber = requires(T whole) {
    whole % 2;
};

// A signed 16.16 fixed-point number, since a 486SX has no FPU.
class Fixed {
public:
    static constexpr int fraction_bits = 16;
    static constexpr int32_t one = 1 << fraction_bits;

    constexpr Fixed() = default;
    constexpr Fixed(int whole) : raw_(whole * one) {}
    constexpr Fixed(long whole) : Fixed(static_cast<int>(whole)) {}
    // The compiler does this arithmetic, so no floating point reaches the kernel.
    consteval Fixed(double value) : raw_(static_cast<int32_t>(value * one + (value < 0 ? -0.5 : 0.5))) {}

    static constexpr Fixed from_raw(int32_t raw) {
        Fixed value;
        value.raw_ = raw;
        return value;
    }

    static constexpr Fixed ratio(int32_t numerator, int32_t denominator) {
        return from_raw(static_cast<int32_t>(int64_t{numerator} * one / denominator));
    }

    constexpr int32_t raw() const { return raw_; }
    constexpr int floor() const { return raw_ >> fraction_bits; }
    constexpr int round() const { return (raw_ + one / 2) >> fraction_bits; }

    constexpr Fixed operator-() const { return from_raw(-raw_); }
    friend constexpr Fixed operator+(Fixed a, Fixed b) { return from_raw(a.raw_ + b.raw_); }
    friend constexpr Fixed operator-(Fixed a, Fixed b) { return from_raw(a.raw_ - b.raw_); }
    friend constexpr Fixed operator*(Fixed a, Fixed b) {
        return from_raw(static_cast<int32_t>(int64_t{a.raw_} * b.raw_ >> fraction_bits));
    }
    friend constexpr Fixed operator/(Fixed a, Fixed b) { return ratio(a.raw_, b.raw_); }

    friend constexpr Fixed operator*(Fixed a, WholeNumber auto b) { return from_raw(a.raw_ * static_cast<int32_t>(b)); }
    friend constexpr Fixed operator/(Fixed a, WholeNumber auto b) { return from_raw(a.raw_ / static_cast<int32_t>(b)); }

    constexpr Fixed& operator+=(Fixed other) { return *this = *this + other; }
    constexpr Fixed& operator-=(Fixed other) { return *this = *this - other; }
    constexpr Fixed& operator*=(Fixed other) { return *this = *this * other; }

    friend constexpr bool operator==(Fixed a, Fixed b) { return a.raw_ == b.raw_; }
    friend constexpr bool operator<(Fixed a, Fixed b) { return a.raw_ < b.raw_; }
    friend constexpr bool operator>(Fixed a, Fixed b) { return b < a; }
    friend constexpr bool operator<=(Fixed a, Fixed b) { return !(b < a); }
    friend constexpr bool operator>=(Fixed a, Fixed b) { return !(a < b); }

private:
    int32_t raw_ = 0;
};
