// One frame's picture of a 3-D world. Make one on the stack, and give it things as the camera sees them (see
// Pose::to_local), the nearest first: each model or sphere hides whatever is drawn after it. A large sphere
// takes its turn by the distance to its rim, not to its centre.
#pragma once

#include "games/lib/solid/lens.h"
#include "games/lib/solid/model.h"
#include "games/lib/solid/orientation.h"
#include "games/lib/solid/stencil.h"

namespace solid {

// Its points are centre + across * cos + along * sin.
struct Circle {
    Vec3 centre;
    Vec3 across;
    Vec3 along;
};

class View {
public:
    // Models and spheres farther than this from the camera along any axis are not drawn.
    static constexpr Fixed range = 15000;
    static constexpr int whole_turn = 2 * half_turn;

    View(Canvas& canvas, const Lens& lens) : canvas_(canvas), lens_(lens), stencil_(canvas, lens.window()) {}

    const Lens& lens() const { return lens_; }

    // It is quicker to leave out what Lens::may_see rejects.
    void model(const Model& model, const Pose& pose, Colour colour);
    // Its outline only. From inside, it is not there.
    void sphere(const Sphere& sphere, Colour colour);
    // The radius must be under 8,000. `sweep` may be a whole turn. `sides` is how many a whole turn would have, and at
    // least 6.
    void arc(const Circle& circle, Angle start, int sweep, int sides, Colour colour);

    // Keeps whatever is drawn after it out of a part of the canvas.
    void cover(Rect rect);

    void line(const Vec3& from, const Vec3& to, Colour colour);
    void dot(const Vec3& at, Colour colour, int size = 1);
    // Whether a dot there would be drawn, and if so where.
    bool shows(const Vec3& at, FinePoint& place) const {
        Subpixel seen;
        if (!lens_.project(at, seen) || !stencil_.shows(seen)) return false;
        place = seen.fine();
        return true;
    }

    // For things infinitely far away. In canvas units, but cut and hidden like everything else.
    void backdrop_line(Point from, Point to, Colour colour) {
        if (static_cast<unsigned>(from.x | from.y | to.x | to.y) >= field_reach) cut_backdrop_line(from, to, colour);
        else draw({Subpixel::middle_of(from), Subpixel::middle_of(to)}, colour);
    }
    void backdrop_dot(Point at, Colour colour, int size = 1) { draw(Subpixel::middle_of(at), colour, size); }

private:
    class ModelDrawer;

    static constexpr int field_reach = 1 << Lens::field_bits;

    // Of the sides of a polygon, how many were wholly in the field, and how many partly.
    struct SideCounts {
        int whole = 0;
        int cut = 0;
    };

    bool in_range(const Vec3& at) {
        if (at.extent() <= range) return true;
        canvas_.report_limit("a model or sphere is over 15,000 away, so it is not drawn");
        return false;
    }
    void cut_backdrop_line(Point from, Point to, Colour colour);
    void draw(const Segment& line, Colour colour);
    void draw(const Subpixel& at, Colour colour, int size);
    SideCounts polygon(const Circle& circle, int sweep, int sides, Colour colour, bool hides);
    void polygon_in_field(const Circle& circle, int sweep, int sides, Fixed radius, Colour colour, bool hides);
    SideCounts any_polygon(const Circle& circle, int sweep, int sides, Colour colour, bool hides);

    Canvas& canvas_;
    Lens lens_;
    Stencil stencil_;
};

}  // namespace solid
