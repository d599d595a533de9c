// Places on the canvas, to an eighth of a pixel. The fraction keeps the direction of short edges true.
#pragma once

#include <stdint.h>

#include "kernel/display/glow/paint.h"

namespace solid {

// Left uninitialised, since they are made by the hundred.
struct Subpixel {
    static constexpr int fraction_bits = 3;
    static constexpr int pixel = 1 << fraction_bits;

    int x, y;

    static constexpr Subpixel middle_of(Point at) { return {at.x * pixel + pixel / 2, at.y * pixel + pixel / 2}; }
    constexpr Point point() const { return {x >> fraction_bits, y >> fraction_bits}; }
    constexpr FinePoint fine() const { return {x * (FinePoint::unit / pixel), y * (FinePoint::unit / pixel)}; }

    // Along both axes.
    constexpr bool within(int distance, const Subpixel& other) const {
        return abs<int>(x - other.x) < distance && abs<int>(y - other.y) < distance;
    }
};

struct Segment {
    Subpixel from, to;
};

// Inclusive.
struct Box {
    int left, top, right, bottom;

    static constexpr Box everywhere() { return {INT16_MIN, INT16_MIN, INT16_MAX, INT16_MAX}; }
    static constexpr Box empty() { return {INT16_MAX, INT16_MAX, INT16_MIN, INT16_MIN}; }
    static constexpr Box between(const Subpixel& a, const Subpixel& b) {
        Box box{a.x, a.y, b.x, b.y};
        if (box.left > box.right) exchange_values(box.left, box.right);
        if (box.top > box.bottom) exchange_values(box.top, box.bottom);
        return box;
    }

    constexpr void include(const Box& other) {
        if (other.left < left) left = other.left;
        if (other.right > right) right = other.right;
        if (other.top < top) top = other.top;
        if (other.bottom > bottom) bottom = other.bottom;
    }
    constexpr void include(const Subpixel& at) { include({at.x, at.y, at.x, at.y}); }

    constexpr bool contains(const Subpixel& at) const {
        return at.x >= left && at.x <= right && at.y >= top && at.y <= bottom;
    }
    constexpr bool contains(const Box& other) const {
        return other.left >= left && other.right <= right && other.top >= top && other.bottom <= bottom;
    }
    constexpr bool overlaps(const Box& other) const {
        return left <= other.right && other.left <= right && top <= other.bottom && other.top <= bottom;
    }
};

}  // namespace solid
