#pragma once

#include "kernel/display/item.h"

// Marks roughly where the screen has changed, so that items elsewhere can be passed over quickly.
class TileMap {
public:
    // These must be on the screen.
    void mark(const Rect& box) { mark(tiles_between(box.x, box.right() - 1), box.y, box.bottom() - 1); }

    [[gnu::always_inline]] void mark_on_screen(const Item& item) {
        uint32_t top = item.first.word();
        uint32_t bottom = item.last.word();
        if (top > bottom) exchange_values(top, bottom);
        const uint32_t one = uint32_t{1} << (top >> width_shift) % 32;
        const uint32_t other = uint32_t{1} << (bottom >> width_shift) % 32;
        mark(one < other ? 2 * other - one : 2 * one - other, top >> 16, bottom >> 16);
    }

    void mark(const TileMap& other) {
        for (int row = 0; row < row_count; ++row) rows_[row] |= other.rows_[row];
    }

    // The columns in which the item's box has marked tiles, a bit each.
    [[gnu::always_inline]] uint32_t marked_under(const Item& item) const {
        int row = item.first.y >> height_shift;
        int last = item.last.y >> height_shift;
        if (row > last) exchange_values(row, last);
        if (row < 0) row = 0;
        if (last >= row_count) last = row_count - 1;
        uint32_t tiles = rows_[row];
        while (row != last) tiles |= rows_[++row];
        return tiles == 0 ? 0 : tiles & columns_of(item);
    }

    // From the first of these columns to the last.
    static Rect pixels_of(uint32_t columns) {
        const int left = __builtin_ctz(columns) << width_shift;
        return {left, 0, ((32 - __builtin_clz(columns)) << width_shift) - left, screen_height_max};
    }

    // Rows and columns of tiles, a bit each.
    struct Extent {
        uint32_t rows;
        uint32_t columns;
    };

    static Extent extent_of(const Item& item) {
        const auto [first, last] = item.corners();
        const int bottom = min(last.y, screen_height_max - 1);
        return {bits_between(max(first.y, 0) >> height_shift, bottom >> height_shift), columns_of(item)};
    }

    uint32_t columns_in(uint32_t rows) const {
        uint32_t columns = 0;
        for (; rows != 0; rows &= rows - 1) columns |= rows_[__builtin_ctz(rows)];
        return columns;
    }

private:
    static constexpr int width_shift = 5;  // A tile is 32 pixels wide, so a row of them fits in a word.
    static constexpr int height_shift = 5;
    static constexpr int row_count = (screen_height_max >> height_shift) + 1;

    [[gnu::always_inline]] void mark(uint32_t columns, size_t top, size_t bottom) {
        size_t row = top >> height_shift;
        do rows_[row] |= columns;
        while (++row <= bottom >> height_shift);
    }

    static uint32_t bits_between(int first, int last) { return (uint32_t{2} << last) - (uint32_t{1} << first); }
    static uint32_t tiles_between(int left, int right) {
        return bits_between(left >> width_shift, right >> width_shift);
    }

    static uint32_t columns_of(const Item& item) {
        int left = item.first.x;
        int right = item.last.x;
        if (left > right) exchange_values(left, right);
        return tiles_between(max(left, 0), min(right, screen_pitch_max - 1));
    }

    uint32_t rows_[row_count]{};
};
