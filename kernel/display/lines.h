// A line has one pixel for each step along its longer side, whichever is nearest to the true line. A tie goes to the
// pixel further from the start, so a steep line is always drawn from the top, and a shallow one from the left.
// Each buffer has its own loops to do that.
#pragma once

#include "kernel/display/item.h"

struct Line {
    // Lines are on the screen, so their ends compare as whole words.
    [[gnu::always_inline]] explicit Line(const Item& item) {
        uint32_t first = item.first.word();
        uint32_t last = item.last.word();
        if (first > last) exchange_values(first, last);
        top = {static_cast<uint16_t>(first), static_cast<int>(first >> 16)};
        bottom = {static_cast<uint16_t>(last), static_cast<int>(last >> 16)};
    }

    int right() const { return bottom.x - top.x; }
    int down() const { return bottom.y - top.y; }
    bool is_steep() const { return abs(right()) <= down(); }

    Point top;
    Point bottom;
};

// Bresenham's way: each step along takes `across` from the error. Below zero, it is time for a step across.
struct Slope {
    int first_error() const { return (along - 1) >> 1; }

    int along;
    int across;
    int across_step;
};
