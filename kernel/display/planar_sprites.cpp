// The planar buffer's sprites and text.
#include "kernel/display/planar_buffer.h"

namespace {

constexpr int scale_max = 6;  // What the largest shrinks to.

// The pixels of a sprite's row that are on the screen, if its first is at `x`.
uint32_t on_screen(int x) {
    const auto from = [](int column) { return column >= strip_width ? 0 : UINT32_MAX >> max(column, 0); };
    return from(-x) & ~from(PlanarBuffer::area.width - x);
}

// Four pixels at each scale, from the left of a word.
constexpr auto wide_fours = [] {
    Array<Array<uint32_t, 16>, scale_max + 1> table{};
    for (int scale = 2; scale <= scale_max; ++scale)
        for (int four = 0; four < 16; ++four)
            for (int x = 0; x < 4 * scale; ++x)
                if ((four << x / scale & 8) != 0) table[scale][four] |= leftmost_pixel >> x;
    return table;
}();

[[gnu::always_inline]] inline uint32_t widened(uint32_t pixels, int scale) {
    if (scale == 1) return pixels;
    uint32_t wide = 0;
    for (int x = 0; pixels != 0; pixels <<= 4, x += 4 * scale) wide |= wide_fours.items[scale].items[pixels >> 28] >> x;
    return wide;
}

// The planes of up to eight pixels, which end up at the right of each byte.
[[gnu::always_inline]] inline uint32_t planes_of(const Colour* colours, int count) {
    uint32_t planes = 0;
    const auto take = [&](int x) { planes = planes * 2 + eight::plane_bits.items[static_cast<size_t>(colours[x])]; };
    if (count == eight::width) {
#pragma GCC unroll 8
        for (int x = 0; x < eight::width; ++x) take(x);
    } else {
        for (int x = 0; x < count; ++x) take(x);
    }
    return planes;
}

}  // namespace

// It goes in slices, each narrow enough to fit in a word when it has been widened and lined up with the bytes.
void PlanarBuffer::draw_bitmap(const Item& bitmap) {
    static constexpr Array<uint8_t, scale_max + 1> slice_widths{{0, 24, 12, 8, 6, 4, 4}};
    const int scale = bitmap.scale();
    const int slice_width = slice_widths[scale];
    if (scale == 1 && bitmap.last.x - bitmap.first.x < slice_width &&
        PixelBox(area).contains(bitmap.first, bitmap.last))
        return draw_small_bitmap(bitmap);
    for (int column = 0, x = bitmap.first.x; x <= bitmap.last.x; column += slice_width, x += slice_width * scale)
        draw_slice(bitmap, column, ~(UINT32_MAX >> slice_width), x);
}

[[gnu::always_inline]] inline void PlanarBuffer::paint_row(size_t at, uint32_t lit) {
    for (; lit != 0; lit <<= eight::width, ++at)
        if (const unsigned first_eight = lit >> (strip_width - eight::width)) paint(at, ink_ | first_eight);
}

// Text, mostly. It must be one slice, at scale 1, and wholly on the screen.
[[gnu::noinline]] void PlanarBuffer::draw_small_bitmap(const Item& bitmap) {
    const int shift = bitmap.first.x & 7;
    size_t at = offset_of(bitmap.first.point());
    const auto* row = static_cast<const uint32_t*>(bitmap.rows);
    for (const uint32_t* end = row + bitmap.height(); row != end; ++row, at += pitch) paint_row(at, *row >> shift);
}

[[gnu::noinline]] void PlanarBuffer::draw_slice(const Item& bitmap, int column, uint32_t slice, int x) {
    const int scale = bitmap.scale();
    const uint32_t visible = on_screen(x);
    const auto* row = static_cast<const uint32_t*>(bitmap.rows);
    const int end = min(bitmap.last.y + 1, area.height) * pitch + (x >> 3);
    for (int at = bitmap.first.y * pitch + (x >> 3); at < end; ++row) {
        const uint32_t lit = (widened(*row << column & slice, scale) & visible) >> (x & 7);
        for (int repeats = scale; repeats != 0 && at < end; --repeats, at += pitch)
            if (at >= x >> 3) paint_row(at, lit);
    }
}

void PlanarBuffer::draw_pixmap(const Item& pixmap) {
    const Rect box = pixmap.box().intersection(area);
    const int left = pixmap.first.x;
    const uint32_t visible = on_screen(left);
    const auto* row = static_cast<const ColourRow*>(pixmap.rows) + (box.y - pixmap.first.y);
    int row_start = box.y * pitch + (left >> 3);
    for (const ColourRow* end = row + box.height; row != end; ++row, row_start += pitch) {
        uint32_t rest = row->lit & visible;
        // `count` pixels from `x` share an eight.
        for (int at = row_start, x = 0, count = eight::width - (left & 7); rest != 0; ++at, count = eight::width) {
            if (const uint32_t lit = rest >> (strip_width - count)) {
                const int in_row = min(count, strip_width - x);
                uint32_t planes = planes_of(row->colours.data() + x, in_row) << (count - in_row);
                if (eights_[at] != 0) planes |= planes_at(at) & ~eight::in_every_plane(lit);
                planes_[at] = planes;
                eights_[at] = eight::mixed | eight::lit;
            }
            x += count;
            rest <<= count;
        }
    }
}
