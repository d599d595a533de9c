#include "kernel/display/glow/surfaces.h"

#include "kernel/base/square_root.h"
#include "kernel/display/draw_list.h"
#include "kernel/display/glow/brush.h"

namespace glow {
namespace {

constexpr int unit = FinePoint::unit;

// Where a surface begins and ends in each row of a band. A pixel is inside if its middle is.
class Outline {
public:
    explicit Outline(const Solid& surface) : surface_(surface) {}

    void begin_band(int top, int bottom);
    // From left to right, in pairs.
    [[gnu::always_inline]] inline Span<const int> crossings(int y);

    // Half the width of a disc that is `extra` larger, at this row, in sixteenths.
    int half_width(int y, int extra) const {
        const int64_t radius = max(surface_.size.x + extra, 0);
        const int64_t down = y * unit + unit / 2 - surface_.origin.y;
        return static_cast<int>(wide_square_root(max(radius * radius - down * down, 0)));
    }

private:
    struct Side {
        int top;
        unsigned rows;
        uint32_t x;  // In pixels at row `top`. This and the next have a fraction, and may wrap without harm.
        uint32_t per_row;
    };
    static constexpr int fraction_bits = 14;

    const Solid& surface_;
    int side_count_ = 0;
    Side sides_[DrawList::corners_max];
    int crossings_[DrawList::corners_max];
};

void Outline::begin_band(int top, int bottom) {
    if (surface_.kind != Solid::Kind::polygon) return;
    const Span<const FinePoint> corners(static_cast<const FinePoint*>(surface_.data), surface_.count);
    side_count_ = 0;
    for (const FinePoint *from = corners.end() - 1, *to = corners.begin(); to != corners.end(); from = to++) {
        const FinePoint& upper = from->y < to->y ? *from : *to;
        const FinePoint& lower = from->y < to->y ? *to : *from;
        const int first = max(pixel_from(upper.y), top);
        const int end = min(pixel_from(lower.y), bottom);
        if (first >= end) continue;
        const FinePoint way = lower - upper;
        constexpr int one = 1 << fraction_bits;
        const int64_t slope = abs(way.x) <= INT16_MAX ? way.x * 65536 / way.y : int64_t{way.x} * 65536 / way.y;
        const int64_t x = int64_t{upper.x} * 65536 + slope * (first * unit + unit / 2 - upper.y);
        // With half a pixel more, rounding down gives the first pixel whose middle is inside.
        sides_[side_count_++] = {
            first, static_cast<unsigned>(end - first),
            static_cast<uint32_t>(x >> (16 + FinePoint::fraction_bits - fraction_bits)) + one / 2 - 1,
            static_cast<uint32_t>(slope >> (16 - fraction_bits))};
    }
}

Span<const int> Outline::crossings(int y) {
    if (surface_.kind != Solid::Kind::polygon) {
        const bool is_disc = surface_.kind == Solid::Kind::disc;
        const int half = is_disc ? half_width(y, -unit / 2) : 0;
        crossings_[0] = is_disc ? pixel_from(surface_.origin.x - half) : surface_.box.x;
        crossings_[1] = is_disc ? pixel_from(surface_.origin.x + half) : surface_.box.right();
        return {crossings_, 2};
    }
    int* end = crossings_;
    for (const Side& side : Span(sides_, side_count_)) {
        const unsigned row = y - side.top;
        if (row >= side.rows) continue;
        const int x = static_cast<int32_t>(side.x + side.per_row * row) >> fraction_bits;
        int* at = end++;
        for (; at != crossings_ && at[-1] > x; --at) at[0] = at[-1];
        *at = x;
    }
    return {crossings_, static_cast<size_t>(end - crossings_)};
}

// The runs of flagged tiles in one row of them.
struct Band {
    static constexpr int runs_max = 64;  // When full, the last grows to take in the rest.

    int top = 0;
    int bottom = 0;
    int run_count = 0;
    int edges[2 * runs_max];

    // Calls visit(left, right) with each part of the spans that lies in a run. Both lists are in order.
    void for_each_part(Span<const int> spans, auto visit) const {
        const int* run = edges;
        for (const int* span = spans.begin(); span != spans.end() && run != edges + 2 * run_count;) {
            const int left = max(span[0], run[0]);
            const int right = min(span[1], run[1]);
            if (left < right) visit(left, right);
            (span[1] < run[1] ? span : run) += 2;
        }
    }
};

template <class Visit>
void for_each_band(const Rect& box, const Tiles& tiles, Tiles::Flag flag, Visit visit) {
    Band band;
    for (band.top = box.y; band.top < box.bottom(); band.top = band.bottom) {
        band.bottom = min((band.top | (tiles.side() - 1)) + 1, box.bottom());
        band.run_count = 0;
        tiles.for_each_run_in({box.x, band.top, box.width, 1}, flag, [&](const Rect& run) {
            if (band.run_count != Band::runs_max) band.edges[2 * band.run_count++] = run.x;
            band.edges[2 * band.run_count - 1] = run.right();
        });
        if (band.run_count != 0) visit(band);
    }
}

// A disc's rim fades out over a pixel, which is many pixels of a row near its top and bottom.
void draw_rim(Pixel* row, int y, const Solid& disc, const Outline& outline, const Band& band, const Brush& brush) {
    const int inner = outline.half_width(y, -unit / 2);
    const int outer = outline.half_width(y, unit / 2);
    if (outer == inner) return;
    const int centre = disc.origin.x;
    const int down = abs(y * unit + unit / 2 - disc.origin.y);
    const int most = clamp(disc.size.y + unit / 2 - down, 0, unit) * (whole_share / unit);
    const int rims[] = {pixel_from(centre - outer), pixel_from(centre - inner), pixel_from(centre + inner),
                        pixel_from(centre + outer)};
    band.for_each_part(rims, [&](int left, int right) {
        for (int x = left; x < right; ++x) {
            const int inside = outer - abs(x * unit + unit / 2 - centre);
            brush.paint_partly(row[x], {x, y}, clamp(most * inside / (outer - inner), 0, most));
        }
    });
}

}  // namespace

void draw_surface(const Plane& picture, const Solid& surface, const Inks& inks, const Tiles& tiles) {
    Outline outline(surface);
    const Brush brush(surface.paint, inks);
    for_each_band(surface.box, tiles, Tiles::changed, [&](const Band& band) {
        outline.begin_band(band.top, band.bottom);
        for (int y = band.top; y < band.bottom; ++y) {
            Pixel* row = picture.at(0, y);
            band.for_each_part(outline.crossings(y), [&](int left, int right) { brush.paint(row, y, left, right); });
            if (surface.kind == Solid::Kind::disc) draw_rim(row, y, surface, outline, band, brush);
        }
    });
}

void hide_light_behind(const Solid& surface, Halo& halo, const Tiles& tiles) {
    Outline outline(surface);
    const int cell = halo.cell_side();
    for_each_band(surface.box, tiles, Tiles::near_change, [&](const Band& band) {
        outline.begin_band(band.top, band.bottom);
        for (int y = (band.top + cell - 1) & -cell; y < band.bottom; y += cell)
            band.for_each_part(outline.crossings(y), [&](int left, int right) { halo.hide(y, left, right); });
    });
}

}  // namespace glow
