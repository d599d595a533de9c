// The console's characters, which go to the screen without passing through the back buffer.
#pragma once

#include "kernel/base/algorithm.h"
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

// Neighbours in a row, as they are and as they should be.
struct CellChange {
    const Cell* before;
    const Cell* after;
    int count;
};

// Some of the lines of pixels in a cell.
struct LineRange {
    int first;
    int end;
};

class CellPictures {
public:
    [[gnu::cold]] void prepare(const Font& font) {
        constexpr LineRange cursor_lines{Font::height - 3, Font::height - 1};
        for (unsigned shape = 0; shape < Cell::shapes; ++shape) {
            const unsigned glyph = shape % Cell::glyphs;
            first_lit_[shape] = Font::height;
            end_lit_[shape] = 0;
            for (int line = 0; line < Font::height; ++line) {
                const bool cursor = shape != glyph && line >= cursor_lines.first && line < cursor_lines.end;
                lines_[shape][line] = cursor ? all_eight_pixels : glyph == 0 ? 0 : font.glyphs[glyph][line];
                if (lines_[shape][line] == 0) continue;
                first_lit_[shape] = min(first_lit_[shape], line);
                end_lit_[shape] = line + 1;
            }
        }
    }

    const uint8_t* lines_of(Cell cell) const { return lines_[cell.shape()]; }

    // The lines on which either has anything. `first` is not below `end` if there are none.
    LineRange lit_lines(Cell a, Cell b) const {
        return {min(first_lit_[a.shape()], first_lit_[b.shape()]), max(end_lit_[a.shape()], end_lit_[b.shape()])};
    }

private:
    uint8_t lines_[Cell::shapes][Font::height]{};
    uint8_t first_lit_[Cell::shapes]{};
    uint8_t end_lit_[Cell::shapes]{};
};

// At a fixed address, because the writers' loops have no register to spare.
inline constinit CellPictures cell_pictures;
