// What a frame is made of: a list of items, each of them one thing drawn.
#pragma once

#include "kernel/base/array.h"
#include "kernel/base/geometry.h"
#include "kernel/display/colour.h"

constexpr int strip_width = 32;
constexpr uint32_t leftmost_pixel = 0x80000000;  // In a row of a strip.

struct ColourRow {
    uint32_t lit;
    Array<Colour, strip_width> colours;
};

// What the canvas needs of a sprite: `height` rows for each 32-pixel strip of its width.
template <class Row>
struct SpriteView {
    const Row* rows;
    int width;
    int height;
    uint16_t version;  // Zero promises that the picture will not change during this game.
};

constexpr int frame_items_max = 2048;  // A list overflows on reaching one short of this.

// One thing drawn, in screen pixels. Four words, so that it compares quickly and fills one cache line.
struct alignas(16) Item {
    enum class Kind : uint8_t { line, dot, small_box, circle, figure, box, disc, bitmap, pixmap };
    static constexpr Point small_box_max{3, 16};

    struct Pixel {
        int16_t x;
        int16_t y;

        Pixel() = default;
        Pixel(Point point) {
            *this = __builtin_bit_cast(Pixel, static_cast<uint32_t>(point.y) << 16 | static_cast<uint16_t>(point.x));
        }
        Point point() const { return {x, y}; }
        uint32_t word() const { return __builtin_bit_cast(uint32_t, *this); }
    };

    // A line's ends, or else the top left and bottom right pixels. Only sprites reach off the screen.
    Pixel first;
    Pixel last;
    uint32_t style;
    const void* rows;  // Or a figure's points, or the centre of a circle or disc.

    static Item none() { return {{}, {}, UINT32_MAX, nullptr}; }
    static Item line(Pixel from, Pixel to, Colour colour) { return {from, to, style_of(Kind::line, colour), nullptr}; }
    static Item dot(Pixel at, Colour colour) { return {at, at, style_of(Kind::dot, colour), nullptr}; }
    static Item fill(const Rect& box, Colour colour) {
        const bool small = box.width <= small_box_max.x && box.height <= small_box_max.y;
        return {Point{box.x, box.y}, Point{box.right() - 1, box.bottom() - 1},
                style_of(small ? Kind::small_box : Kind::box, colour), nullptr};
    }

    static Item figure(Span<const Offset> points, Point centre, Point reach, Colour colour) {
        return {centre - reach, centre + reach,
                style_of(Kind::figure, colour) | static_cast<uint32_t>(points.size()) << 16, points.data()};
    }

    // The part of a circle or disc that lies in `box`.
    static Item round(Kind kind, const Rect& box, Pixel centre, int radius, Colour colour) {
        return {Point{box.x, box.y}, Point{box.right() - 1, box.bottom() - 1},
                style_of(kind, colour) | static_cast<uint32_t>(radius) << 16,
                reinterpret_cast<const void*>(uintptr_t{centre.word()})};
    }

    static Item bitmap(const SpriteView<uint32_t>& view, Point centre, Colour colour, int scale) {
        const Point size{view.width * scale, view.height * scale};
        const Point corner = centre - Point{size.x >> 1, size.y >> 1};
        return {corner, corner + size - Point{1, 1}, style_of(Kind::bitmap, colour, scale, view.version), view.rows};
    }
    static Item pixmap(const ColourRow* rows, Point corner, Point size, uint16_t version) {
        return {corner, corner + size - Point{1, 1}, style_of(Kind::pixmap, Colour::black, 1, version), rows};
    }

    static uint32_t style_of(Kind kind, Colour colour, uint32_t scale = 0, uint32_t version = 0) {
        return version << 20 | scale << 16 | static_cast<uint32_t>(kind) << 8 | static_cast<uint32_t>(colour);
    }

    Colour colour() const { return static_cast<Colour>(style); }
    Kind kind() const { return static_cast<Kind>(style >> 8); }
    uint32_t scale_and_version() const { return style >> 16; }
    bool may_change() const { return style >> 20 != 0; }
    int height() const { return last.y - first.y + 1; }
    int scale() const { return static_cast<int>(style >> 16 & 0xF); }

    // Whether it lights every pixel of its box.
    bool is_fill() const {
        if (kind() == Kind::line) return first.y == last.y || first.x == last.x;
        return kind() == Kind::small_box || kind() == Kind::box;
    }

    int radius() const { return static_cast<int>(style >> 16); }
    Pixel centre() const { return __builtin_bit_cast(Pixel, static_cast<uint32_t>(reinterpret_cast<uintptr_t>(rows))); }

    // The top left and bottom right pixels of the box round it.
    struct Corners {
        Point first;
        Point last;
    };
    Corners corners() const {
        Corners ends{first.point(), last.point()};
        if (ends.first.x > ends.last.x) exchange_values(ends.first.x, ends.last.x);
        if (ends.first.y > ends.last.y) exchange_values(ends.first.y, ends.last.y);
        return ends;
    }
    Rect box() const {
        const auto [top_left, bottom_right] = corners();
        return {top_left.x, top_left.y, bottom_right.x - top_left.x + 1, bottom_right.y - top_left.y + 1};
    }

    // Of a figure: calls `visit` with each of its lines.
    void for_each_line(auto visit) const {
        const Point middle{(first.x + last.x) >> 1, (first.y + last.y) >> 1};
        const auto* point = static_cast<const Offset*>(rows);
        Item segment = line({}, middle + Point{point->x, point->y}, colour());
        for (const Offset* end = point + (style >> 16); ++point != end;) {
            segment.first = segment.last;
            segment.last = middle + Point{point->x, point->y};
            visit(segment);
        }
    }

    uint32_t hash() const { return last.word() + (last.word() >> 11); }

    bool operator==(const Item& other) const {
        return last.word() == other.last.word() && first.word() == other.first.word() && style == other.style &&
               rows == other.rows;
    }
};

// A rectangle that checks both of a pixel's coordinates at once.
class PixelBox {
public:
    PixelBox() = default;
    explicit PixelBox(Rect rect)
        : first_(Item::Pixel({rect.x, rect.y}).word()),
          last_(Item::Pixel({rect.right() - 1, rect.bottom() - 1}).word()) {}

    // Outside, one of the differences is negative in one of its halves.
    template <class... Pixels>
    bool contains(Pixels... pixels) const {
        return ((((pixels.word() - first_) | (last_ - pixels.word())) | ...) & 0x80008000) == 0;
    }

private:
    uint32_t first_ = 0;
    uint32_t last_ = 0;
};

// Hands out the entries of an array in order. Takers advance `end` themselves, and check for room once for several.
template <class Entry>
struct Pool {
    Entry* first = nullptr;
    Entry* end = nullptr;
    Entry* limit = nullptr;

    // `reserve` is the most that is taken between two calls of `exhausted`.
    void attach(Span<Entry> entries, size_t reserve) {
        first = end = entries.data();
        limit = entries.end() - reserve;
    }
    bool exhausted() const { return end >= limit; }
    void clear() { end = first; }
    Span<const Entry> taken() const { return {first, static_cast<size_t>(end - first)}; }
};
