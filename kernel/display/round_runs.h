// Circles and discs as runs of pixels.
#pragma once

#include "kernel/display/item.h"

// Goes down a disc, which is every pixel less than its radius and a half from the centre.
class DiscRows {
public:
    DiscRows(int radius, int y);

    // How many pixels the next row has from the centre's column to the right.
    int next();

private:
    int y_;  // From the centre.
    int reach_ = 0;
    int slack_;  // Negative if the pixel at reach_, y_ is outside.
};

// Calls visit(y, left, right) for each run, from the top down. A circle is the pixels of a disc that have a side on
// its outside.
template <class Visit>
[[gnu::always_inline]] inline void for_each_round_run(const Item& item, Visit visit) {
    const Point centre = item.centre().point();
    DiscRows rows(item.radius(), item.first.y - 1 - centre.y);
    int above = rows.next();
    int reach = rows.next();
    for (int y = item.first.y; y <= item.last.y; ++y) {
        const auto clip_and_visit = [&](int from, int to) __attribute__((always_inline)) {
            const int left = max(centre.x + from, item.first.x);
            const int right = min(centre.x + to, item.last.x);
            if (left <= right) visit(y, left, right);
        };
        const int below = rows.next();
        const int hollow = item.kind() == Item::Kind::disc ? 0 : min(min(above, below), reach - 1);
        if (hollow > 0) clip_and_visit(1 - reach, -hollow);
        clip_and_visit(hollow > 0 ? hollow : 1 - reach, reach - 1);
        above = reach;
        reach = below;
    }
}
