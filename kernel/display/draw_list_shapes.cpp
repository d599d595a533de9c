// Circles, discs and filled polygons. They are shrunk first and worked out in screen pixels, so that they are as
// smooth on plain VGA as anywhere.
#include "kernel/display/draw_list.h"
#include "kernel/display/glow/shape_list.h"

namespace {

// The columns at which a row of pixels enters and leaves a polygon, from left to right.
// Not a FixedVector, which would be cleared for every polygon.
struct Crossings {
    int count;
    int columns[DrawList::corners_max];

    void insert(int column) {
        int* at = columns + count++;
        for (; at != columns && at[-1] > column; --at) at[0] = at[-1];
        *at = column;
    }

    bool operator==(const Crossings& other) const {
        int same = 0;
        while (same < min(count, other.count) && columns[same] == other.columns[same]) ++same;
        return same == max(count, other.count);
    }
};

// A corner is the top left of its pixel, and a pixel is inside if its middle is. So polygons that share a side
// neither overlap nor leave a gap.
void find_crossings(Span<const Item::Pixel> corners, int y, Crossings& crossings) {
    crossings.count = 0;
    const Item::Pixel* from = corners.end() - 1;
    for (const Item::Pixel* to = corners.begin(); to != corners.end(); from = to++) {
        if (((y - from->y) ^ (y - to->y)) >= 0) continue;  // Both ends are above the row, or both below.
        const Point top = (from->y <= y ? from : to)->point();
        const Point side = (from->y <= y ? to : from)->point() - top;
        // The first pixel whose middle is not to the left of the side: a quotient, rounded up.
        const int dividend = side.x * (2 * (y - top.y) + 1) - side.y;
        const int divisor = 2 * side.y;
        crossings.insert(top.x + (dividend > 0 ? dividend + divisor - 1 : dividend) / divisor);
    }
}

[[gnu::cold]] void add_for_glow(glow::ShapeList& shapes, Item::Kind kind, Point centre, int radius, Colour colour) {
    constexpr int unit = FinePoint::unit;
    const FinePoint middle = FinePoint::middle_of(centre);
    if (kind == Item::Kind::circle) shapes.add_circle(middle, radius * unit, colour);
    else shapes.add_disc(middle, radius * unit + unit / 2, Paint::flat(rgb_of(colour)));
}

[[gnu::cold]] void add_for_glow(glow::ShapeList& shapes, Span<const Item::Pixel> corners, Colour colour) {
    FinePoint fine[DrawList::corners_max];
    for (size_t at = 0; at < corners.size(); ++at) fine[at] = FinePoint::corner_of(corners[at].point());
    shapes.add_polygon({fine, corners.size()}, Paint::flat(rgb_of(colour)));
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
    if (shapes_ != nullptr) return add_for_glow(*shapes_, kind, centre, radius, colour);
    for (int y = box.y; y < box.bottom(); y += band_height)
        add(Item::round(kind, {box.x, y, box.width, min(band_height, box.bottom() - y)}, centre, radius, colour));
}

// It becomes an item for each run of pixels in a row, shared by any rows below that are just the same.
template <class Corner>
void DrawList::add_polygon(Span<const Corner> corners, Point at, Colour colour) {
    if (clip_.empty()) return;
    if (corners.size() > corners_max) return report_limit("a polygon has over 256 corners, so it is not drawn");
    Item::Pixel placed[corners_max];
    size_t count = 0;
    int top = INT16_MAX;
    int bottom = 0;
    for (const Corner& corner : corners) {
        const Point point = at + Point{corner.x, corner.y};
        if (max(abs(point.x), abs(point.y)) > coordinate_max)
            return report_limit("a polygon has a corner beyond 16,383, so it is not drawn");
        const Item::Pixel pixel = placed[count++] = to_screen(point);
        top = min(top, pixel.y);
        bottom = max(bottom, pixel.y);
    }
    if (shapes_ != nullptr) return add_for_glow(*shapes_, {placed, count}, colour);
    const Rect window = shrunk_box(clip_);
    top = max(top, window.y);
    bottom = min(bottom, window.bottom());

    Crossings rows[2];
    Crossings* waiting = &rows[0];  // Of the rows from `top` to just above `y`.
    Crossings* found = &rows[1];
    waiting->count = 0;
    for (int y = top; y <= bottom; ++y) {
        if (y < bottom) find_crossings({placed, count}, y, *found);
        if (y < bottom && *waiting == *found) continue;
        for (const int *x = waiting->columns, *end = x + waiting->count; x != end; x += 2) {
            const int left = max(x[0], window.x);
            const int right = min(x[1], window.right());
            if (left >= right) continue;
            if (y - top == 1) add(Item::line(Point{left, top}, Point{right - 1, top}, colour));
            else add(Item::fill({left, top, right - left, y - top}, colour));
        }
        exchange_values(waiting, found);
        top = y;
    }
}

template void DrawList::add_polygon(Span<const Point>, Point, Colour);
template void DrawList::add_polygon(Span<const Offset>, Point, Colour);
