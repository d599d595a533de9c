#include "kernel/display/glow/halo.h"

#include "kernel/base/square_root.h"

namespace glow {
namespace {

constexpr int margin = 3;
constexpr int nodes_per_tile = 1 << Halo::tile_to_cell_shift;

// From nine bits a colour to eight.
[[gnu::always_inline]] inline WidePixel limited(WidePixel sum) {
    if (const uint32_t carries = sum & each_wide_colour(0x100)) sum = (sum ^ carries) | (carries - (carries >> 8));
    return sum;
}

[[gnu::always_inline]] inline void add_wide(WidePixel& node, WidePixel light) { node = limited(node + light); }

// Weighs five nodes as 1, 4, 6, 4 and 1. The sum is divided in two steps, since there is room only for four of them,
// and this gives it before the second.
constexpr uint32_t four_times_blurred(WidePixel a, WidePixel b, WidePixel c, WidePixel d, WidePixel e) {
    return ((a + e + 2 * c) >> 2 & each_wide_colour(0xFF)) + b + c + d;
}

// These two take the nodes of a run of tiles. The first writes to a plane that has been cleared.
[[gnu::noinline]] void blur_across(const WidePixel* from, WidePixel* to, int pitch, int count) {
    for (int row = 0; row < nodes_per_tile; ++row, from += pitch - count, to += pitch - count)
        for (const WidePixel* end = from + count; from != end; from += nodes_per_tile, to += nodes_per_tile) {
            if ((from[-2] | from[-1] | from[0] | from[1] | from[2] | from[3] | from[4] | from[5]) == 0) continue;
#pragma GCC unroll 4
            for (int x = 0; x < nodes_per_tile; ++x)
                to[x] = four_times_blurred(from[x - 2], from[x - 1], from[x], from[x + 1], from[x + 2]) >> 2 &
                        each_wide_colour(0xFF);
        }
}

[[gnu::noinline]] void blur_down(const WidePixel* from, Pixel* to, int pitch, int count) {
    for (int row = 0; row < nodes_per_tile; ++row, from += pitch - count, to += pitch - count)
        for (const WidePixel* end = from + count; from != end; ++from, ++to) {
            const uint32_t sum =
                four_times_blurred(from[-2 * pitch], from[-pitch], from[0], from[pitch], from[2 * pitch]);
            if (sum == 0) {
                *to = 0;
                continue;
            }
            const WidePixel light = limited(sum >> 1 & each_wide_colour(0x1FF));
            *to = (light & 0xFF) | (light >> 2 & 0xFF00) | (light >> 4 & 0xFF0000);
        }
}

// Steps from one side of a cell to the other are differences of Pixels. They may borrow from the colour above, but
// the borrowing cancels out, since every sum lies within range.
template <int Shift>
[[gnu::always_inline]] inline Pixel share_of(Pixel pixel) {
    return pixel >> Shift & each_colour(0xFF >> Shift);
}

// Whether a differs from b, and c from d, by no more than 2 in any colour. So it is in most of a haze, and in the dark.
constexpr bool nearly_same(Pixel a, Pixel b, Pixel c, Pixel d) {
    return (((a - b + each_colour(2)) | (c - d + each_colour(2))) & ~each_colour(3)) == 0;
}

template <int Shift, class Write>
[[gnu::noinline]] void spread_row(const Pixel* node, int node_pitch, Pixel* cell, int pitch, int cells, Write write) {
    constexpr int side = 1 << Shift;
    const auto share = share_of<Shift>;
    for (const Pixel* end = node + cells; node != end; ++node, cell += side) {
        const Pixel* below = node + node_pitch;
        const Pixel* const last_row = cell + (side - 1) * pitch;
        if (nearly_same(node[0], below[1], node[1], below[0])) {
            const Pixel light = write.corner(node[0]);
            if (light == 0 && !Write::replaces) continue;
            for (Pixel* row = cell; row <= last_row; row += pitch) write.template light<side>(row, light, 0, light);
            continue;
        }
        Pixel left = write.corner(node[0]);
        Pixel right = write.corner(node[1]);
        const Pixel left_step = share(write.corner(below[0])) - share(left);
        const Pixel right_step = share(write.corner(below[1])) - share(right);
        for (Pixel* row = cell;; row += pitch, left += left_step, right += right_step) {
            const Pixel step = share(right) - share(left);
            write.template light<side>(row, left, step, right);
            if (row == last_row) break;
        }
    }
}

struct OnBlack {
    static constexpr bool replaces = true;

    static Pixel corner(Pixel node) { return node; }
    template <int Count>
    static void light(Pixel* pixels, Pixel light, Pixel step, Pixel /*last*/) {
#pragma GCC unroll 8
        for (int x = 0; x < Count; ++x, light += step) pixels[x] = light;
    }
};

struct OnTop {
    static constexpr bool replaces = false;

    static Pixel corner(Pixel node) { return node; }
    // Mostly, dim light falls on dim pixels, and no sum can be too great.
    template <int Count>
    [[gnu::always_inline]] static void light(Pixel* pixels, Pixel light, Pixel step, Pixel last) {
        Pixel all = light | last;
#pragma GCC unroll 8
        for (int x = 0; x < Count; ++x) all |= pixels[x];
        asm volatile("" : : : "memory");  // Or GCC works out both ways at once, and runs out of registers.
        if ((all & each_colour(0x80)) == 0) {
#pragma GCC unroll 8
            for (int x = 0; x < Count; ++x, light += step) pixels[x] += light;
        } else {
#pragma GCC unroll 4
            for (int x = 0; x < Count; ++x, light += step) add_light(pixels[x], addable(light));
        }
    }
};

struct OnBackground : OnBlack {
    Pixel background;

    Pixel corner(Pixel node) const {
        add_light(node, addable(background));
        return node;
    }
};

}  // namespace

[[gnu::cold]] void Halo::attach(const Tiles& tiles, Arena& arena) {
    shift_ = __builtin_ctz(tiles.side()) - tile_to_cell_shift;
    const Point size{tiles.area().width >> shift_, tiles.area().height >> shift_};
    nodes_ = arena.take_plane(size, margin);
    blurred_across_ = arena.take_plane(size, margin);
    words_ = nodes_.pitch * (size.y + 2 * margin);
}

void Halo::clear() {
    fill_pixels(nodes_.at(-margin, -margin), 0, words_);
    fill_pixels(blurred_across_.at(-margin, -margin), 0, words_);
}

void Halo::add_point(FinePoint at, const WidePixel* levels, int strength) {
    constexpr int to_level = 2 * FinePoint::fraction_bits + 2;
    const FinePoint on_grid{at.x >> shift_, at.y >> shift_};
    WidePixel* node = nodes_.at(on_grid.point().x, on_grid.point().y);
    const int right = on_grid.x & (FinePoint::unit - 1);
    const int lower = strength * (on_grid.y & (FinePoint::unit - 1));
    const int upper = strength * FinePoint::unit - lower;
    add_wide(node[0], levels[upper * (FinePoint::unit - right) >> to_level]);
    add_wide(node[1], levels[upper * right >> to_level]);
    node += nodes_.pitch;
    add_wide(node[0], levels[lower * (FinePoint::unit - right) >> to_level]);
    add_wide(node[1], levels[lower * right >> to_level]);
}

// As points no more than a cell apart, each with the light of its own part of the line.
void Halo::add_line(FinePoint from, FinePoint to, const WidePixel* levels, int strength) {
    const FinePoint way = to - from;
    const int longer = max(abs(way.x), abs(way.y));
    const int shorter = min(abs(way.x), abs(way.y));
    const int length = max(longer, (7 * longer + 4 * shorter) / 8);  // Within 3%.
    const int cell = FinePoint::unit << shift_;
    const int points = length / cell + 1;
    strength = strength * length / (points * cell);
    const FinePoint step{way.x * 256 / points, way.y * 256 / points};
    FinePoint at{from.x * 256 + step.x / 2, from.y * 256 + step.y / 2};
    for (int left = points; left != 0; --left, at = at + step) add_point({at.x >> 8, at.y >> 8}, levels, strength);
}

void Halo::add_haze(const Solid& haze, Pixel colour, const Tiles& tiles) {
    constexpr int steps = 128;
    WidePixel by_squared_distance[steps];
    for (int step = 0; step < steps; ++step) {
        const uint32_t left = steps - step;
        by_squared_distance[step] =
            widened(scaled(colour, left * left * left * whole_share / (2 * steps * steps * steps)));
    }
    // Distances are in 4,096ths of the radius, with as many bits again of fraction.
    const int cell = FinePoint::unit << shift_;
    const FinePoint per_sixteenth{(1 << 24) / haze.size.x, (1 << 24) / haze.size.y};
    tiles.for_each_run_in(haze.box, Tiles::near_change, [&](const Rect& run) {
        const int first = (run.x + cell_side() - 1) >> shift_;
        const int count = ((run.right() + cell_side() - 1) >> shift_) - first;
        for (int y = (run.y + cell_side() - 1) >> shift_; y << shift_ < run.bottom(); ++y) {
            const int down = (y * cell - haze.origin.y) * per_sixteenth.y >> 12;
            int across = (first * cell - haze.origin.x) * per_sixteenth.x;
            for (WidePixel& node : Span(nodes_.at(first, y), count)) {
                const uint32_t step = ((across >> 12) * (across >> 12) + down * down) / (4096 * 4096 / steps);
                if (step < steps) add_wide(node, by_squared_distance[step]);
                across += cell * per_sixteenth.x;
            }
        }
    });
}

void Halo::hide(int y, int left, int right) {
    const int first = (left + cell_side() - 1) >> shift_;
    fill_pixels(nodes_.at(first, y >> shift_), 0, ((right + cell_side() - 1) >> shift_) - first);
}

void Halo::blur(const Tiles& tiles) {
    constexpr uint32_t needed = Tiles::lit | Tiles::near_change;
    for (const bool across : Array<bool, 2>{true, false})
        tiles.for_each_run(needed, needed, [&](const Rect& run) {
            const Point first{run.x >> shift_, run.y >> shift_};
            Pixel* nodes = nodes_.at(first.x, first.y);
            Pixel* halfway = blurred_across_.at(first.x, first.y);
            if (across) blur_across(nodes, halfway, nodes_.pitch, run.width >> shift_);
            else blur_down(halfway, nodes, nodes_.pitch, run.width >> shift_);
        });
}

template <class Write>
void Halo::spread(const Plane& picture, const Rect& run, Write write) const {
    const auto spread_cells = shift_ == 2 ? spread_row<2, Write> : spread_row<3, Write>;
    for (int y = run.y; y < run.bottom(); y += cell_side())
        spread_cells(nodes_.at(run.x >> shift_, y >> shift_), nodes_.pitch, picture.at(run.x, y), picture.pitch,
                     run.width >> shift_, write);
}

void Halo::lay_on(const Plane& picture, const Rect& run, Pixel background) const {
    if (background == 0) spread(picture, run, OnBlack{});
    else spread(picture, run, OnBackground{{}, background});
}

void Halo::add_to(const Plane& picture, const Rect& run) const { spread(picture, run, OnTop{}); }

}  // namespace glow
