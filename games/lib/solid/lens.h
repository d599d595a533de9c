// Perspective: from the camera's space to the canvas.
#pragma once

#include "games/lib/solid/spot.h"
#include "games/lib/solid/vec3.h"
#include "kernel/base/span.h"

namespace solid {

// The field is the pyramid of space that can be projected. It is much wider than the viewport, so that most
// lines can be cut on the screen, which is cheaper than cutting them in space.
class Lens {
public:
    static constexpr Fixed near_depth = 0.25;  // Anything nearer is cut away.
    static constexpr int field_bits = 11;      // The field reaches 2,048 pixels from the centre.
    // Depths are cut to this many bits, so that projecting takes only 32-bit divisions.
    static constexpr int depth_bits = 30 - field_bits - Subpixel::fraction_bits;

    static constexpr int planes = 5;           // Of the field: near, left, right, bottom and top.
    static constexpr size_t corners_max = 32;  // Of a polygon.

    struct Polygon {
        static constexpr size_t capacity = corners_max + planes;  // Enough for any that is convex.

        Polygon() {}  // Leaves the corners uninitialised.

        size_t size = 0;
        union {
            Vec3 corners[capacity];
        };
        Subpixel spots[capacity];
    };

    // The focal length is 2 to the power `focal_bits`, in pixels: across the whole canvas, 9 sees 76° and
    // 10 sees 43°. The camera points at `centre`.
    constexpr Lens(Rect viewport, int focal_bits, Point centre)
        : window_(Box::between(Subpixel::middle_of({viewport.x, viewport.y}),
                               Subpixel::middle_of({viewport.right() - 1, viewport.bottom() - 1}))),
          centre_(Subpixel::middle_of(centre)),
          focal_bits_(focal_bits) {
        ASSERT(focal_bits <= field_bits && viewport.contains(centre));
    }
    constexpr Lens(Rect viewport, int focal_bits) : Lens(viewport, focal_bits, viewport.centre()) {}
    static constexpr Lens around(Point centre, Point size, int focal_bits) {
        return {{centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y}, focal_bits};
    }

    constexpr int focal_bits() const { return focal_bits_; }
    constexpr int focal_length() const { return 1 << focal_bits_; }
    constexpr const Box& window() const { return window_; }
    constexpr const Subpixel& centre() const { return centre_; }

    // About how many pixels something of this size covers at this distance.
    constexpr int apparent(Fixed size, Fixed distance) const {
        return (size.floor() << focal_bits_) / max(distance.floor(), 1);
    }

    // False if the point is outside the field.
    bool project(const Vec3& at, Subpixel& spot) const;
    // Projects as much of a line as is in the field. False if none is, to speak of.
    bool project(const Vec3& from, const Vec3& to, Segment& segment) const;

    // The same for a polygon. False if none of it can be in the viewport.
    bool project(Span<const Vec3> corners, Polygon& seen) const;

    // False only if no part of the sphere shows in the viewport.
    bool may_see(const Vec3& centre, Fixed radius) const;

private:
    Subpixel spot_of(const Vec3& at) const;
    int64_t height_above(int plane, const Vec3& at) const;
    void cut_off(int plane, Polygon& polygon) const;
    bool cut_and_project(Vec3 from, Vec3 to, Segment& segment) const;

    Box window_;
    Subpixel centre_;
    int focal_bits_;
};

}  // namespace solid
