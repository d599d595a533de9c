#include "kernel/base/geometry.h"

namespace {

// value * numerator / denominator, to the nearest whole number.
int scaled(int value, int numerator, int denominator) {
    const auto rounded = [=](auto product) {
        const int half = abs(denominator) / 2;
        return static_cast<int>((product + (product < 0 ? -half : half)) / denominator);
    };
    // A 64-bit division is slow, and only lines from very far off need one.
    if ((abs(value) | abs(numerator)) <= INT16_MAX) return rounded(value * numerator);
    return rounded(int64_t{value} * numerator);
}

// Slides `end` along the line to the nearest point within `rect`, if the line has one.
bool pull_inside(const Rect& rect, Point& end, Point direction) {
    const Point original = end;
    if (const int x = clamp(end.x, rect.x, rect.right() - 1); x != end.x)
        end = {x, original.y + scaled(direction.y, x - original.x, direction.x)};
    if (const int y = clamp(end.y, rect.y, rect.bottom() - 1); y != end.y)
        end = {original.x + scaled(direction.x, y - original.y, direction.y), y};
    return rect.contains(end);
}

}  // namespace

bool clip_line(const Rect& rect, Point& from, Point& to) {
    if (max(from.x, to.x) < rect.x || max(from.y, to.y) < rect.y || min(from.x, to.x) >= rect.right() ||
        min(from.y, to.y) >= rect.bottom() || rect.empty())
        return false;
    const Point direction = to - from;
    return (rect.contains(from) || pull_inside(rect, from, direction)) &&
           (rect.contains(to) || pull_inside(rect, to, direction));
}
