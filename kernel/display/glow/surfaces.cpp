#include "kernel/display/glow/surfaces.h"

#include "kernel/base/square_root.h"
#include "kernel/display/glow/brush.h"
#include "kernel/display/glow/polygon_rows.h"

namespace glow {
namespace {

constexpr int unit = FinePoint::unit;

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

// Half the width of a disc that is `extra` larger, at this row, in sixteenths.
int half_width(const Solid& disc, int y, int extra) {
    const int64_t radius = max(disc.size.x + extra, 0);
    const int64_t down = y * unit + unit / 2 - disc.origin.y;
    return static_cast<int>(wide_square_root(max(radius * radius - down * down, 0)));
}

// A disc's rim fades out over a pixel, which is many pixels of a row near its top and bottom.
[[gnu::noinline]] void draw_disc(const Plane& picture, const Solid& disc, const Band& band, const Brush& brush) {
    const int centre = disc.origin.x;
    for (int y = band.top; y < band.bottom; ++y) {
        Pixel* row = picture.at(0, y);
        const int inner = half_width(disc, y, -unit / 2);
        const int outer = half_width(disc, y, unit / 2);
        const int down = abs(y * unit + unit / 2 - disc.origin.y);
        const int most = clamp(disc.size.y + unit / 2 - down, 0, unit) * (whole_share / unit);
        const int edges[] = {pixel_from(centre - outer), pixel_from(centre - inner), pixel_from(centre + inner),
                             pixel_from(centre + outer)};
        band.for_each_part({edges + 1, 2}, [&](int left, int right) { brush.paint(row, y, left, right); });
        band.for_each_part(edges, [&](int left, int right) {
            for (int x = left; x < right; ++x) {
                const int inside = outer - abs(x * unit + unit / 2 - centre);
                brush.paint_partly(row[x], {x, y}, clamp(most * inside / (outer - inner), 0, most));
            }
        });
    }
}

// Calls visit(y, left, right) for a fill or polygon, in each row of the band that is a multiple of `step`.
template <class Visit>
[[gnu::always_inline]] inline void for_each_span(const Solid& surface, const Band& band, int step, Visit visit) {
    PolygonRows rows(surface, band.top, band.bottom);
    for (int y = (band.top + step - 1) & -step; y < band.bottom;) {
        const int end = rows.begin_slice(y);
        if (rows.sides().size() != 2) {
            for (; y < end; y += step)
                band.for_each_part(rows.crossings(y), [&](int left, int right) { visit(y, left, right); });
            continue;
        }
        // The usual case, in which there is nothing to sort.
        const PolygonRows::Side& one = *rows.sides()[0];
        const PolygonRows::Side& other = *rows.sides()[1];
        for (const int* run = band.edges; run != band.edges + 2 * band.run_count; run += 2)
            for (int row = y; row < end; row += step) {
                int left = one.x_at(row);
                int right = other.x_at(row);
                if (right < left) exchange_values(left, right);
                left = max(left, run[0]);
                right = min(right, run[1]);
                if (left < right) visit(row, left, right);
            }
        y = (end + step - 1) & -step;
    }
}

}  // namespace

void draw_surface(const Plane& picture, const Solid& surface, const Inks& inks, const Tiles& tiles) {
    const Brush brush(surface, inks);
    for_each_band(surface.box, tiles, Tiles::changed, [&](const Band& band) {
        if (surface.kind == Solid::Kind::disc) return draw_disc(picture, surface, band, brush);
        for_each_span(surface, band, 1,
                      [&](int y, int left, int right) { brush.paint(picture.at(0, y), y, left, right); });
    });
}

[[gnu::cold]] void hide_light_behind(const Solid& surface, Halo& halo, const Tiles& tiles) {
    const int cell = halo.cell_side();
    for_each_band(surface.box, tiles, Tiles::near_change, [&](const Band& band) {
        if (surface.kind != Solid::Kind::disc)
            return for_each_span(surface, band, cell, [&](int y, int left, int right) { halo.hide(y, left, right); });
        for (int y = (band.top + cell - 1) & -cell; y < band.bottom; y += cell) {
            const int half = half_width(surface, y, 0);
            const int edges[] = {pixel_from(surface.origin.x - half), pixel_from(surface.origin.x + half)};
            band.for_each_part(edges, [&](int left, int right) { halo.hide(y, left, right); });
        }
    });
}

}  // namespace glow
