// Shapes made of lines, drawn at any angle and size.
#pragma once

#include "games/lib/canvas.h"
#include "games/lib/vector/wrap_world.h"
#include "kernel/base/fixed_vector.h"

// Each point is joined to the next, so repeat the first to close a shape. At angle 0 it faces right.
using Outline = Span<const Offset>;
// An outline that has been worked out. It has at most this many points, all within 127 of the centre.
using Shape = FixedVector<Offset, 16>;

struct Pose {
    Vec2 position;
    Angle angle = 0;
    Fixed scale = 1;
};

// By the angle of `turn`, and scaled by its length.
Point turned(Offset point, Vec2 turn);
// Where a point of an outline lies, unrounded.
[[gnu::cold]] Vec2 placed(Offset point, const Pose& pose);
// This costs four multiplications a point, so keep the result if it will be drawn again.
Shape turned(Outline outline, Angle angle, Fixed scale = 1);

// With glow it lies between the units, and so glides.
void draw_outline(Canvas& canvas, Outline outline, const Pose& pose, Colour colour);

// Also draws what sticks out of one edge at the opposite one. No point may be further than `radius`
// from the pose. If the world is smaller than the canvas, call Canvas::clip with its area first.
void draw_outline(Canvas& canvas, const WrapWorld& world, Outline outline, const Pose& pose, int radius, Colour colour);

// A polygon that passes for a circle, and moves in a third of the time.
void draw_ring(Canvas& canvas, Vec2 centre, Fixed radius, Colour colour);

// Calls draw(Point) with `centre`, and with each other place at which something that big shows.
template <class Draw>
void for_each_image(const WrapWorld& world, Point centre, int radius, Draw draw) {
    const auto shift = [&](int at, int start, int length) {
        if (at - radius < start) return length;
        return at + radius >= start + length ? -length : 0;
    };
    const Rect area = world.area();
    const int across = shift(centre.x, area.x, area.width);
    const int down = shift(centre.y, area.y, area.height);
    draw(centre);
    if (across != 0) draw(centre + Point{across, 0});
    if (down != 0) draw(centre + Point{0, down});
    if (across != 0 && down != 0) draw(centre + Point{across, down});
}
