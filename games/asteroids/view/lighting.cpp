#include "games/asteroids/view/lighting.h"

namespace asteroids {

void draw_nebula(Glow& glow) {
    static constexpr Cloud clouds[] = {{30, 520, 66, -30, 6, 190, {6, 12, 52}, {0, 26, 32}},
                                       {460, 270, 64, -36, 6, 180, {30, 6, 20}, {22, 6, 50}}};
    for (const Cloud& cloud : clouds) draw_cloud(glow, cloud);
    draw_stars(glow, Canvas::area);
}

void draw_lit_rock(Glow& glow, Outline outline, const Pose& pose) {
    constexpr Rgb shadow{8, 10, 22}, sunlit{140, 146, 170};
    constexpr Angle to_light = degrees(-130);
    const FinePoint peak =
        fine(placed({static_cast<int8_t>(outline[1].x / 4), static_cast<int8_t>(outline[1].y / 4)}, pose));
    Array<FinePoint, Shape::capacity()> corners;
    Array<int, Shape::capacity()> lights;  // Percent, on the side that ends at each corner.
    for (size_t end = 0; end < outline.size(); ++end) {
        corners[end] = fine(placed(outline[end], pose));
        if (end == 0) continue;
        const Offset from = outline[end - 1], to = outline[end];
        // The outlines run anticlockwise.
        const Angle facing = angle_of(from.y - to.y, to.x - from.x) + pose.angle;
        lights[end] = ((cosine(facing - to_light) + 1) * 50).round();
        const FinePoint facet[] = {peak, corners[end - 1], corners[end]};
        glow.surface(facet, Paint::flat(blend(shadow, sunlit, lights[end] * lights[end], 100 * 100)));
    }
    for (size_t end = 1; end < outline.size(); ++end)
        glow.beam(corners[end - 1], corners[end], Colour::white, 48 + lights[end] * 2 / 5, Ends::plain);
}

}  // namespace asteroids
