#pragma once

#include "kernel/display/item.h"

// Marks roughly where the screen has changed, so that items elsewhere can be passed over quickly.
class TileMap {
public:
    // The tiles of a box.
    struct Extent {
        uint32_t columns;  // A bit each.
        uint16_t top;
        uint16_t bottom;
    };

    // Of any item but a sprite, which may reach off the screen.
    [[gnu::always_inline]] static Extent extent_of_shape(const Item& item) {
        return extent_between(item.first, item.last);
    }
    [[gnu::always_inline]] static Extent extent_of(const Item& item) {
        if (item.kind() < Item::Kind::bitmap) return extent_of_shape(item);
        return extent_between(on_screen(item.first), on_screen(item.last));
    }

    [[gnu::always_inline]] void mark(Extent extent) {
        size_t row = extent.top;
        do rows_[row] |= extent.columns;
        while (++row <= extent.bottom);
    }
    // It must be on the screen.
    void mark(const Rect& box) { mark(extent_between(Point{box.x, box.y}, Point{box.right() - 1, box.bottom() - 1})); }
    void mark(const TileMap& other) {
        for (int row = 0; row < row_count; ++row) rows_[row] |= other.rows_[row];
    }

    // The columns in which it has marked tiles.
    [[gnu::always_inline]] uint32_t marked_in(const Extent& extent) const {
        size_t row = extent.top;
        uint32_t marked = rows_[row];
        while (row != extent.bottom) marked |= rows_[++row];
        return marked & extent.columns;
    }

    // Calls `visit` with the parts of `box` that are in marked tiles, and some between. `columns` are the box's.
    void for_each_marked_part(const Rect& box, uint32_t columns, auto visit) const {
        for (int y = box.y; y < box.bottom();) {
            const int end = min((y | ((1 << height_shift) - 1)) + 1, box.bottom());
            if (const uint32_t marked = rows_[y >> height_shift] & columns) {
                const int left = max(__builtin_ctz(marked) << width_shift, box.x);
                const int right = min((32 - __builtin_clz(marked)) << width_shift, box.right());
                visit(Rect{left, y, right - left, end - y});
            }
            y = end;
        }
    }

private:
    static constexpr int width_shift = 5;  // A tile is 32 pixels wide, so a row of them fits in a word.
    static constexpr int height_shift = 4;
    static constexpr int row_count = (screen_height_max >> height_shift) + 1;

    static Item::Pixel on_screen(Item::Pixel pixel) {
        return Point{clamp<int>(pixel.x, 0, screen_pitch_max - 1), clamp<int>(pixel.y, 0, screen_height_max - 1)};
    }

    // Any two opposite corners. A pixel's word has y in its high half.
    [[gnu::always_inline]] static Extent extent_between(Item::Pixel one, Item::Pixel other) {
        uint32_t top = one.word();
        uint32_t bottom = other.word();
        if (top > bottom) exchange_values(top, bottom);
        // The columns from each corner rightwards, which differ only between the two.
        const uint32_t from_top = UINT32_MAX << (top >> width_shift) % 32;
        const uint32_t from_bottom = UINT32_MAX << (bottom >> width_shift) % 32;
        return {(from_top ^ from_bottom << 1) | (from_bottom ^ from_top << 1),
                static_cast<uint16_t>(top >> (16 + height_shift)),
                static_cast<uint16_t>(bottom >> (16 + height_shift))};
    }

    uint32_t rows_[row_count]{};
};
