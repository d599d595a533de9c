#include "kernel/display/planar_buffer.h"

#include "kernel/display/pixel_runs.h"
#include "kernel/display/round_runs.h"

namespace {

constexpr auto named_colour_of = [] {
    Array<uint8_t, palette_size> table{};
    for (int colour = 0; colour < palette_size; ++colour)
        table[colour] = static_cast<uint8_t>(nearest_named(static_cast<Colour>(colour)));
    return table;
}();

// For each colour, its bit for each plane in a byte of its own.
constexpr auto plane_bits = [] {
    Array<uint32_t, palette_size> table{};
    for (int colour = 0; colour < palette_size; ++colour)
        for (int plane = 0; plane < PlanarBuffer::plane_count; ++plane)
            table[colour] |= (named_colour_of[colour] >> plane & 1) << 8 * plane;
    return table;
}();

constexpr uint32_t in_every_plane(uint32_t lit) {
    lit |= lit << 8;
    return lit | lit << 16;
}

uint32_t planes_of(Eight pixels) {
    const uint32_t bits = plane_bits.items[(pixels & eight::colour) >> eight::colour_shift];
    return in_every_plane(pixels & eight::lit) & ((bits << 8) - bits);
}

// Of the eight in which pixel `x` lies.
constexpr unsigned pixels_from(int x) { return all_eight_pixels >> (x & 7); }
constexpr unsigned pixels_up_to(int x) { return all_eight_pixels - (0x7F >> (x & 7)); }
constexpr unsigned pixel_at(int x) { return 0x80 >> (x & 7); }

// The pixels of a sprite's row that are on the screen, if its first is at `x`.
uint32_t on_screen(int x) {
    const auto from = [](int column) { return column >= strip_width ? 0 : UINT32_MAX >> max(column, 0); };
    return from(-x) & ~from(PlanarBuffer::area.width - x);
}

uint32_t widened(uint32_t pixels, int scale) {
    uint32_t wide = 0;
    for_each_run(pixels, [&](int x, int length) { wide |= ~(UINT32_MAX >> length * scale) >> x * scale; });
    return wide;
}

}  // namespace

Eight PlanarBuffer::ink_of(Colour colour) {
    return named_colour_of.items[static_cast<size_t>(colour)] << eight::colour_shift;
}

[[gnu::always_inline]] inline uint32_t PlanarBuffer::planes_at(size_t at) const {
    return (eights_[at] & eight::mixed) != 0 ? planes_[at] : planes_of(eights_[at]);
}

[[gnu::noinline]] void PlanarBuffer::paint_over_other_colours(size_t at, unsigned pixels) {
    Eight& under = eights_[at];
    const Eight listed = (under | pixels) & eight::listed;
    const Eight still_lit = under & eight::lit & ~pixels;
    if (still_lit == 0 || (under & eight::ink) == 0) {
        under = pixels | listed;
    } else if (((under & eight::mixed) | (pixels & eight::colour)) == 0) {  // Black over one colour.
        under = (under & eight::colour) | still_lit | listed;
    } else {
        planes_[at] = (planes_at(at) & ~in_every_plane(pixels & eight::lit)) | planes_of(pixels);
        under = eight::mixed | eight::lit | listed;
    }
}

[[gnu::always_inline]] inline void PlanarBuffer::paint(size_t at, unsigned pixels) {
    if (eights_[at] == 0) [[likely]]
        eights_[at] = pixels;
    else if (((eights_[at] ^ pixels) & eight::ink) == 0) [[likely]] eights_[at] |= pixels;
    else paint_over_other_colours(at, pixels);
}

// A place that is in the lists already is not added again.
[[gnu::always_inline]] inline void PlanarBuffer::paint_and_list(size_t at, unsigned pixels, Place*& list) {
    if (eights_[at] == 0) [[likely]] {
        eights_[at] = pixels;
    } else {
        const unsigned under = eights_[at];
        if (((under ^ pixels) & eight::ink) == 0) [[likely]]
            eights_[at] = under | pixels;
        else paint_over_other_colours(at, pixels);
        if ((under & eight::listed) != 0) return;
    }
    *list = at;
    ++list;
}

[[gnu::noinline]] Place* PlanarBuffer::walk_steep(Place* list, size_t at, unsigned pixel) {
    int error = slope_.first_error();
    do {
        paint_and_list(at, pixel, list);
        at += pitch;
        if ((error -= slope_.across) >= 0) continue;
        error += slope_.along;
        const unsigned bit = pixel & eight::lit;
        if (slope_.across_step > 0) {
            if (bit != pixel_at(7)) pixel -= bit >> 1;
            else pixel += pixel_at(0) - pixel_at(7), ++at;
        } else {
            if (bit != pixel_at(0)) pixel += bit;
            else pixel += pixel_at(7) - pixel_at(0), --at;
        }
    } while (at <= last_);
    return list;
}

// `ahead` is the pixels of an eight that the line has yet to pass.
[[gnu::noinline]] Place* PlanarBuffer::walk_shallow(Place* list, size_t at, unsigned ahead) {
    int error = slope_.first_error();
    while (at != last_) {
        const unsigned from = ink_ + ahead;
        do ahead >>= 1;
        while ((error -= slope_.across) >= 0 && ahead != 0);
        paint_and_list(at, from - ahead, list);
        if (error < 0) {
            error += slope_.along;
            at += slope_.across_step;
        }
        if (ahead == 0) {
            ahead = all_eight_pixels;
            ++at;
        }
    }
    paint_and_list(at, ink_ | (ahead & last_pixels_), list);
    return list;
}

[[gnu::always_inline]] inline Place* PlanarBuffer::draw_line(const Item& item, Place* list) {
    const Line line(item);
    if (line.is_steep()) {
        slope_ = {line.down(), abs(line.right()), line.right()};
        last_ = offset_of(line.bottom);
        return walk_steep(list, offset_of(line.top), ink_ | pixel_at(line.top.x));
    }
    const bool descends = line.right() > 0;
    const Point left = descends ? line.top : line.bottom;
    const Point right = descends ? line.bottom : line.top;
    slope_ = {right.x - left.x, line.down(), descends ? pitch : -pitch};
    last_ = offset_of(right);
    last_pixels_ = pixels_up_to(right.x);
    return walk_shallow(list, offset_of(left), pixels_from(left.x));
}

[[gnu::noinline]] Place* PlanarBuffer::draw_run(int y, int left, int right, Place* list) {
    const size_t last = offset_of({right, y});
    unsigned lit = pixels_from(left);
    for (size_t at = offset_of({left, y}); at <= last; ++at, lit = all_eight_pixels)
        paint_and_list(at, ink_ | (at == last ? lit & pixels_up_to(right) : lit), list);
    return list;
}

void PlanarBuffer::fill(const Rect& rect, Colour colour) {
    const Eight ink = ink_of(colour);
    const auto paint_column = [&](size_t at, unsigned lit) {
        for (int rows = rect.height; rows != 0; --rows, at += pitch) paint(at, ink | lit);
    };
    size_t first = offset_of({rect.x, rect.y});
    size_t end = offset_of({rect.right() - 1, rect.y}) + 1;
    const unsigned left = pixels_from(rect.x);
    const unsigned right = pixels_up_to(rect.right() - 1);
    if (first + 1 == end && (left & right) != all_eight_pixels) return paint_column(first, left & right);
    if (left != all_eight_pixels) paint_column(first++, left);
    if (right != all_eight_pixels) paint_column(--end, right);
    if (first == end) return;

    const uint32_t two_eights = ink == 0 ? 0 : (ink | eight::lit) * 0x10001;
    Eight* row = eights_ + first;
    for (int rows = rect.height; rows != 0; --rows, row += pitch) {
        row[end - first - 1] = two_eights;
        auto* at = reinterpret_cast<uint8_t*>(row);
        fill_dwords(at, two_eights, (end - first) / 2);
    }
}

[[gnu::always_inline]] inline void PlanarBuffer::paint_row(int at, uint32_t lit, Eight ink) {
    for (; lit != 0; lit <<= eight::width, ++at)
        if (const unsigned first_eight = lit >> (strip_width - eight::width)) paint(at, ink | first_eight);
}

// It goes in slices, each narrow enough to fit in a word when it has been widened and lined up with the bytes.
void PlanarBuffer::draw_bitmap(const Item& bitmap) {
    constexpr uint8_t slice_widths[] = {0, 24, 12, 8, 6, 4, 4, 3, 3};
    const Eight ink = ink_of(bitmap.colour());
    const int scale = bitmap.scale();
    const int slice_width = slice_widths[scale];
    const uint32_t slice = ~(UINT32_MAX >> slice_width);
    for (int column = 0, x = bitmap.first.x; x <= bitmap.last.x; column += slice_width, x += slice_width * scale) {
        const uint32_t visible = on_screen(x);
        const auto* row = static_cast<const uint32_t*>(bitmap.rows);
        int at = bitmap.first.y * pitch + (x >> 3);
        for (int y = bitmap.first.y; y <= bitmap.last.y;) {
            const uint32_t pixels = *row++ << column & slice;
            const uint32_t lit = ((scale == 1 ? pixels : widened(pixels, scale)) & visible) >> (x & 7);
            for (const int next_row = y + scale; y != next_row; ++y, at += pitch)
                if (y >= 0 && y < area.height) paint_row(at, lit, ink);
        }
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
        const Colour* colours = row->colours.data();
        for (int at = row_start, count = eight::width - (left & 7); rest != 0; ++at, count = eight::width) {
            if (const uint32_t lit = rest >> (strip_width - count)) {
                uint32_t planes = 0;
                const int in_row = min(count, row->colours.end() - colours);
                if (in_row == eight::width) {
#pragma GCC unroll 8
                    for (int x = 0; x < eight::width; ++x)
                        planes = planes * 2 + plane_bits.items[static_cast<size_t>(colours[x])];
                } else {
                    for (int x = 0; x < in_row; ++x)
                        planes = planes * 2 + plane_bits.items[static_cast<size_t>(colours[x])];
                    planes <<= count - in_row;
                }
                if (eights_[at] != 0) planes |= planes_at(at) & ~in_every_plane(lit);
                planes_[at] = planes;
                eights_[at] = eight::mixed | eight::lit;
            }
            colours += count;
            rest <<= count;
        }
    }
}

[[gnu::noinline]] Place* PlanarBuffer::draw_shape(const Item& item, Place* list) {
    ASSERT(item.kind() != Item::Kind::figure);  // Their points cannot be shrunk, so they come as lines.
    if (item.kind() == Item::Kind::small_box)
        for (int y = item.first.y; y <= item.last.y; ++y) list = draw_run(y, item.first.x, item.last.x, list);
    else for_each_round_run(item, [&](int y, int left, int right) { list = draw_run(y, left, right, list); });
    return list;
}

Place* PlanarBuffer::draw_thin(const Item& item, Place* list) {
    if (item.kind() == Item::Kind::line) return draw_line(item, list);
    if (item.kind() != Item::Kind::dot) return draw_shape(item, list);
    paint_and_list(offset_of(item.first.point()), ink_ | pixel_at(item.first.x), list);
    return list;
}

void PlanarBuffer::draw(const Item& item) {
    ink_ = ink_of(item.colour());
    if (item.is_fill()) fill(item.box(), item.colour());
    else if (item.kind() == Item::Kind::bitmap) draw_bitmap(item);
    else if (item.kind() == Item::Kind::pixmap) draw_pixmap(item);
    else draw_thin(item, unwanted_list_);
}

void PlanarBuffer::draw_and_list(const Item& item, PlaceLists& lists) {
    Place*& list = lists.end_of(0, PlaceLists::single, places_per_item_max);
    ink_ = ink_of(item.colour()) | eight::listed;
    list = draw_thin(item, list);
}

void PlanarBuffer::erase_and_list(const Item& item, PlaceLists& lists) {
    Place*& list = lists.end_of(0, PlaceLists::single, places_per_item_max);
    const Place* place = list;
    ink_ = ink_of(item.colour());
    for (list = draw_thin(item, list); place != list; ++place) eights_[*place] = 0;
}

void PlanarBuffer::erase(const PlaceLists& lists) {
    lists.for_each<8>(0, PlaceLists::single, [this](size_t place) { eights_[place] = 0; });
}
