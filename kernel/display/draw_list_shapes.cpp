// Circles, discs and filled polygons. They are shrunk first and worked out in screen pixels, so that they are as
// smooth on plain VGA as anywhere.
#include "kernel/base/fixed_vector.h"
#include "kernel/display/draw_list.h"

namespace {

// The columns at which a row of pixels enters and leaves a polygon, from left to right.
using Crossings = FixedVector<int16_t, DrawList::corners_max>;

// A corner is the top left of its pixel, and a pixel is inside if its middle is. So polygons that share a side
// neither overlap nor leave a gap.
void find_crossings(Span<const Point> corners, int y, Crossings& crossings) {
    crossings.clear();
    const Point* from = corners.end() - 1;
    for (const Point* to = corners.begin(); to != corners.end(); from = to++) {
        if ((from->y <= y) == (to->y <= y)) continue;
        const Point top = from->y <= y ? *from : *to;
        const Point side = (from->y <= y ? *to : *from) - top;
        // The first pixel whose middle is not to the left of the side: a quotient, rounded up.
        const int dividend = side.x * (2 * (y - top.y) + 1) - side.y;
        const int divisor = 2 * side.y;
        crossings.push_back(top.x + (dividend > 0 ? dividend + divisor - 1 : dividend) / divisor);
    }
    sort(crossings, [](int a, int b) { return a < b; });
}

bool same(const Crossings& a, const Crossings& b) {
    const int16_t* other = b.begin();
    return a.size() == b.size() && find_if(a, [&](int x) { return x != *other++; }) == nullptr;
}

}  // namespace

// Bands keep a circle's list of addresses short, and let most of a big disc rest while something moves across it.
void DrawList::add_round(Item::Kind kind, Point centre, int radius, Colour colour) {
    constexpr int band_height = 48;
    if (radius < 0 || clip_.empty()) return;
    if (radius > coordinate_max) return report_limit("a radius is over 16,383, so the shape is not drawn");
    centre = to_screen(centre);
    radius = to_screen(radius);
    const Rect box =
        shrunk_box(clip_).intersection({centre.x - radius, centre.y - radius, 2 * radius + 1, 2 * radius + 1});
    if (box.empty()) return;
    for (int y = box.y; y < box.bottom(); y += band_height)
        add(Item::round(kind, {box.x, y, box.width, min(band_height, box.bottom() - y)}, centre, radius, colour));
}

// It becomes fills: one for each run of pixels in a row, shared by any rows below that are just the same.
template <class Corner>
void DrawList::add_polygon(Span<const Corner> corners, Point at, Colour colour) {
    if (clip_.empty()) return;
    if (corners.size() > corners_max) return report_limit("a polygon has over 256 corners, so it is not drawn");
    FixedVector<Point, corners_max> placed;
    int top = INT16_MAX;
    int bottom = 0;
    for (const Corner& corner : corners) {
        const Point point = at + Point{corner.x, corner.y};
        if (max(abs(point.x), abs(point.y)) > coordinate_max)
            return report_limit("a polygon has a corner beyond 16,383, so it is not drawn");
        placed.push_back(to_screen(point));
        top = min(top, placed.back().y);
        bottom = max(bottom, placed.back().y);
    }
    const Rect window = shrunk_box(clip_);
    top = max(top, window.y);
    bottom = min(bottom, window.bottom());

    Crossings rows[2];
    Crossings* waiting = &rows[0];  // Of the rows from `top` to just above `y`.
    Crossings* found = &rows[1];
    for (int y = top; y <= bottom; ++y) {
        if (y < bottom) find_crossings(placed, y, *found);
        if (y < bottom && same(*waiting, *found)) continue;
        for (const int16_t* x = waiting->begin(); x != waiting->end(); x += 2)
            if (const Rect run = window.intersection({x[0], top, x[1] - x[0], y - top}); !run.empty())
                add(Item::fill(run, colour));
        exchange_values(waiting, found);
        top = y;
    }
}

template void DrawList::add_polygon(Span<const Point>, Point, Colour);
template void DrawList::add_polygon(Span<const Offset>, Point, Colour);
