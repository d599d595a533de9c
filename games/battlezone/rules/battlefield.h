// The battlefield: a flat square that wraps, with fixed obstacles. A unit is about a metre (256 of the
// arcade machine's). Heading 0 is along x, and headings grow to the right, towards y.
#pragma once

#include "games/lib/frame_time.h"
#include "games/lib/random.h"
#include "games/lib/vec2.h"
#include "kernel/base/span.h"

namespace battlezone {

constexpr int battlefield_bits = 8;  // It is 256 units across.

// Into the square about the origin.
constexpr Vec2 wrapped(Vec2 at) {
    constexpr int spare = 32 - Fixed::fraction_bits - battlefield_bits;
    return {Fixed::from_raw(at.x.raw() << spare >> spare), Fixed::from_raw(at.y.raw() << spare >> spare)};
}

// The shortest way from one place to another.
constexpr Vec2 offset(Vec2 from, Vec2 to) { return wrapped(to - from); }
bool within(Vec2 a, Vec2 b, Fixed distance);
Fixed distance_between(Vec2 a, Vec2 b);
Angle bearing(Vec2 from, Vec2 to);
Vec2 moved(Vec2 from, Angle heading, Fixed distance);

// As a traveller with that heading sees it: x ahead and y to the right.
Vec2 relative_to(Angle heading, Vec2 step);

constexpr Fixed shell_height = 2;

enum class Shape : uint8_t { narrow_pyramid, wide_pyramid, tall_box, short_box };

struct Size {
    Fixed half_width;
    Fixed height;
    Fixed half_width_for_shells;  // At the height they fly; zero if they pass over.
};

constexpr Size size_of(Shape shape) {
    constexpr auto pyramid = [](Fixed half_width, Fixed height) {
        return Size{half_width, height, half_width * (height - shell_height) / height};
    };
    constexpr Size sizes[] = {pyramid(2, 5.5), pyramid(3.25, 5), {1.625, 5, 1.625}, {2.5, 1.375, 0}};
    return sizes[static_cast<int>(shape)];
}

struct Obstacle {
    Vec2 position;
    Shape shape;
    Size size = size_of(shape);
};

constexpr size_t obstacle_count = 21;
Span<const Obstacle> obstacles();

// The obstacle that something of this radius would touch, or null.
const Obstacle* obstacle_at(Vec2 position, Fixed radius);
bool stops_shell(Vec2 position);
// The first obstacle that a shell would meet within `distance`; or null.
const Obstacle* obstacle_in_line(Vec2 from, Angle heading, Fixed distance);

}  // namespace battlezone
