// On the plain display the centre and the points are rounded separately, so that a shape does not wobble as it drifts.
#include "games/lib/vector/outline.h"

#include "games/lib/vector/light.h"

namespace {

[[gnu::noinline]] void draw_turned(Canvas& canvas, Outline outline, Point centre, const Pose& pose, Colour colour) {
    const Vec2 turn = Vec2::unit(pose.angle) * pose.scale;
    Point from;
    for (const Offset& point : outline) {
        const Point to = centre + turned(point, turn);
        if (&point != outline.begin()) canvas.line(from, to, colour);
        from = to;
    }
}

[[gnu::cold]] void draw_glowing(Glow& glow, Outline outline, Point centre, Pose pose, Colour colour) {
    pose.position += Vec2::at(centre - pose.position.rounded());
    FinePoint from;
    for (const Offset& point : outline) {
        const FinePoint to = fine(placed(point, pose));
        if (&point != outline.begin()) glow.beam(from, to, colour);
        from = to;
    }
}

[[gnu::cold]] void draw_glowing_ring(Glow& glow, Vec2 centre, Fixed radius, Colour colour) {
    constexpr int step = 2 * half_turn / 32;
    Vec2 from = centre + Vec2{radius, 0};
    for (int angle = step; angle <= 2 * half_turn; angle += step) {
        const Vec2 to = centre + Vec2::unit(angle) * radius;
        draw_beam(glow, from, to, colour, 70);
        from = to;
    }
}

[[gnu::noinline]] void draw_at(Canvas& canvas, Outline outline, Point centre, const Pose& pose, Colour colour) {
    if (Glow* glow = canvas.glow()) draw_glowing(*glow, outline, centre, pose, colour);
    else if (pose.angle == 0 && pose.scale == 1) canvas.polyline(outline, centre, colour);
    else draw_turned(canvas, outline, centre, pose, colour);
}

}  // namespace

Point turned(Offset point, Vec2 turn) {
    return {(turn.x * point.x - turn.y * point.y).round(), (turn.y * point.x + turn.x * point.y).round()};
}

Vec2 placed(Offset point, const Pose& pose) {
    return pose.position + Vec2{point.x, point.y}.rotated(Vec2::unit(pose.angle) * pose.scale);
}

Shape turned(Outline outline, Angle angle, Fixed scale) {
    const Vec2 turn = Vec2::unit(angle) * scale;
    Shape shape;
    for (const Offset point : outline) {
        const Point moved = turned(point, turn);
        shape.push_back({static_cast<int8_t>(moved.x), static_cast<int8_t>(moved.y)});
        ASSERT(shape.back().x == moved.x && shape.back().y == moved.y);
    }
    return shape;
}

void draw_outline(Canvas& canvas, Outline outline, const Pose& pose, Colour colour) {
    draw_at(canvas, outline, pose.position.rounded(), pose, colour);
}

void draw_ring(Canvas& canvas, Vec2 centre, Fixed radius, Colour colour) {
    static constexpr Offset ring[] = {{64, 0},   {59, 24},  {45, 45},  {24, 59},   {0, 64},    {-24, 59},
                                      {-45, 45}, {-59, 24}, {-64, 0},  {-59, -24}, {-45, -45}, {-24, -59},
                                      {0, -64},  {24, -59}, {45, -45}, {59, -24},  {64, 0}};
    if (Glow* glow = canvas.glow()) draw_glowing_ring(*glow, centre, radius, colour);
    else draw_outline(canvas, ring, {centre, 0, radius / ring[0].x}, colour);
}

void draw_outline(Canvas& canvas, const WrapWorld& world, Outline outline, const Pose& pose, int radius,
                  Colour colour) {
    for_each_image(world, pose.position.rounded(), radius,
                   [&](Point at) { draw_at(canvas, outline, at, pose, colour); });
}
