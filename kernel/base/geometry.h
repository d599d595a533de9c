// Whole-number positions on the 800×600 canvas: x to the right, y down.
#pragma once

#include <stdint.h>

#include "kernel/base/algorithm.h"

struct Point {
    int x = 0;
    int y = 0;

    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    constexpr bool operator==(const Point&) const = default;
};

// A point of a small shape, from its centre.
struct Offset {
    int8_t x;
    int8_t y;

    constexpr bool operator==(const Offset&) const = default;
};

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    // One past the last pixel.
    constexpr int right() const { return x + width; }
    constexpr int bottom() const { return y + height; }
    constexpr Point centre() const { return {x + width / 2, y + height / 2}; }

    // Anything to the left or above wraps round to a large number. The size must not be negative.
    constexpr bool contains(Point point) const {
        return static_cast<unsigned>(point.x - x) < static_cast<unsigned>(width) &&
               static_cast<unsigned>(point.y - y) < static_cast<unsigned>(height);
    }
    constexpr bool empty() const { return width <= 0 || height <= 0; }
    constexpr Rect intersection(const Rect& other) const {
        const Point corner{max(x, other.x), max(y, other.y)};
        return {corner.x, corner.y, min(right(), other.right()) - corner.x, min(bottom(), other.bottom()) - corner.y};
    }
    // The smallest that holds both.
    constexpr Rect joined(const Rect& other) const {
        const Point corner{min(x, other.x), min(y, other.y)};
        return {corner.x, corner.y, max(right(), other.right()) - corner.x, max(bottom(), other.bottom()) - corner.y};
    }
    constexpr bool overlaps(const Rect& other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }
};

// Moves the ends of a line to where it enters and leaves `rect`. False if it misses.
// The ends must be within a thousand million of the origin.
bool clip_line(const Rect& rect, Point& from, Point& to);
