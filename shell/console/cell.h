#pragma once

#include "kernel/base/array.h"
#include "kernel/display/colour.h"

// One character on the screen, in 16 bits so that cells compare at a stroke. Zero is blank.
class Cell {
public:
    // Every glyph, and then every glyph again with the cursor under it.
    static constexpr unsigned glyphs = 256;
    static constexpr unsigned shapes = 2 * glyphs;

    constexpr Cell() = default;
    constexpr Cell(unsigned shape, Colour colour) : bits_(shape + static_cast<unsigned>(colour) * shapes) {}

    constexpr unsigned shape() const { return bits_ % shapes; }
    constexpr Colour colour() const { return static_cast<Colour>(bits_ / shapes); }
    constexpr Cell with_cursor(Colour colour) const { return {shape() | glyphs, colour}; }

    constexpr bool operator==(const Cell&) const = default;

private:
    static_assert(shapes * palette_size <= 1 << 16);

    uint16_t bits_ = 0;
};

constexpr int text_columns_max = 100;
constexpr int text_rows_max = 37;
using CellRow = Array<Cell, text_columns_max>;
