// Where the rows of pixels in a band cross the sides of a fill or polygon. A pixel is inside if its middle is.
#pragma once

#include "kernel/display/draw_list.h"
#include "kernel/display/glow/shapes.h"

namespace glow {

class PolygonRows {
public:
    struct Side {
        static constexpr int fraction_bits = 14;

        int top;
        int bottom;
        uint32_t x;  // At row 0. This and the next have a fraction, and may wrap without harm.
        uint32_t per_row;

        // The first pixel whose middle is not to its left.
        int x_at(int y) const { return static_cast<int32_t>(x + per_row * y) >> fraction_bits; }
    };

    PolygonRows(const Solid& surface, int top, int bottom);

    // A slice is as many rows as cross the same sides. Returns the row after it.
    int begin_slice(int y);
    Span<const Side* const> sides() const { return {crossed_, crossed_count_}; }
    // From left to right, in pairs.
    Span<const int> crossings(int y);

private:
    int bottom_;
    size_t side_count_ = 0;
    size_t crossed_count_ = 0;
    Side sides_[DrawList::corners_max];
    const Side* crossed_[DrawList::corners_max];
    int crossings_[DrawList::corners_max];
};

}  // namespace glow
