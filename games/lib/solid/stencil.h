// Hidden-line removal on the screen. The canvas has no depth and cannot afford to fill shapes with black,
// so the outline of each solid is kept here, and lines drawn after it are cut where they pass behind.
#pragma once

#include "games/lib/canvas.h"
#include "games/lib/solid/spot.h"

namespace solid {

class Stencil {
public:
    // A bit for each shape. In a crowd, those that are left without one hide every line.
    using Shapes = uint32_t;
    // What is outside the window is hidden too.
    static constexpr Shapes window_edge = Shapes{1} << 31;

    // Beyond either limit, a shape hides nothing. Those are the farthest, since they come last.
    static constexpr int shapes_max = 127;
    static constexpr int sides_max = 768;
    static constexpr int sides_of_one_max = 100;

    Stencil(Canvas& canvas, const Box& window)
        : canvas_(canvas), glow_(canvas.glow()), window_(window), clear_(window) {}

    // Call it before the shapes of one thing, so that each of them gets a bit. It changes `all`.
    void make_room(int shapes) {
        if (shape_count_ + shapes > bits) take_bits_away(shapes);
    }
    // A convex shape is given as its sides, in any order, each running anticlockwise.
    void add_side(const Subpixel& from, const Subpixel& to) { *next_side_++ = {from, to}; }
    // These end the shape and return its bit, or zero if it hides nothing. The first sets `bounds`.
    Shapes close_shape(Box& bounds);
    // For when some of its sides were outside the field, and so are missing.
    Shapes close_cut_shape();

    Shapes all() const { return all_; }
    // Of the shapes, those that may hide something within the box.
    [[gnu::always_inline]] Shapes near(const Box& box, Shapes shapes) const {
        Shapes found = clear_.contains(box) ? 0 : window_edge;
        for (shapes &= ~window_edge; shapes != 0; shapes &= shapes - 1)
            if (bounds_[__builtin_ctz(shapes)].overlaps(box)) found |= shapes & -shapes;
        return found;
    }

    // Whether a point is in the window and outside the shapes.
    bool shows(const Subpixel& at) const;

    // For the lines that follow, with glow.
    void set_ends(Ends ends) { ends_ = ends; }
    // These draw what shows. A line's ends must be in the field.
    void dot(const Subpixel& at, Colour colour, int size) {
        if (!shows(at)) return;
        if (glow_ != nullptr) glow_->spot(at.fine(), colour, size);
        else canvas_.dot(at.point(), colour, size);
    }
    void line(const Subpixel& from, const Subpixel& to, Colour colour, Shapes shapes);
    // For a line that is known to be in the window and clear of every shape.
    [[gnu::always_inline]] void whole_line(const Subpixel& from, const Subpixel& to, Colour colour) {
        if (glow_ != nullptr) beam(from, to, colour);
        else canvas_.near_line(from.point(), to.point(), colour);
    }

private:
    static constexpr int bits = 31;

    struct Shape {
        const Segment* first;
        const Segment* end;
        const Box* bounds;  // Null if some sides are missing.

        bool covers(const Subpixel& at) const;
        bool covers(const Segment& line, Segment& gap) const;
    };

    void take_bits_away(int wanted);
    Shapes keep_shape(const Box& bounds, bool cut);
    Shapes drop_shape();
    void beam(const Subpixel& from, const Subpixel& to, Colour colour);
    void cut_line(const Subpixel& from, const Subpixel& to, Colour colour, Shapes shapes, int next_crowded);
    bool cut_to_window(Subpixel& from, Subpixel& to) const;

    Canvas& canvas_;
    Glow* glow_;
    Ends ends_ = Ends::bright;
    Box window_;
    Box clear_;                   // What lies in here is hidden only by shapes that have bits.
    Box covered_ = Box::empty();  // Holds every shape.
    Shapes all_ = window_edge;
    int shape_count_ = 0;           // Of those with bits.
    int crowded_end_ = bits;        // Those without follow them, from `bits` on.
    Segment* first_side_ = sides_;  // Of the shape being given.
    Segment* next_side_ = sides_;
    // Not FixedVectors, which would be cleared every frame.
    Box bounds_[shapes_max];
    Shape shapes_[shapes_max];
    Segment sides_[sides_max + sides_of_one_max];
};

}  // namespace solid
