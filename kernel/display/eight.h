#pragma once

#include "kernel/base/array.h"
#include "kernel/display/colour.h"

// The eight pixels of a byte of plain VGA's memory. Nearly always they are one colour on black, and then the low byte
// says which are lit. Zero is all black.
using Eight = uint16_t;

namespace eight {

constexpr int width = 8;
constexpr int colour_shift = 8;
constexpr Eight lit = 0x00FF;
constexpr Eight colour = 0x0F00;
constexpr Eight mixed = 0x1000;  // There are several colours, so see the planes.
constexpr Eight ink = colour | mixed;
constexpr Eight listed = 0x8000;  // It is in this frame's lists.

// Of the eight in which pixel `x` lies.
constexpr unsigned pixels_from(int x) { return all_eight_pixels >> (x & 7); }
constexpr unsigned pixels_up_to(int x) { return all_eight_pixels - (0x7F >> (x & 7)); }
constexpr unsigned pixel_at(int x) { return 0x80 >> (x & 7); }

// Several colours need a word, with a byte for each plane.
constexpr int plane_count = 4;

inline constexpr auto named_colour_of = [] {
    Array<uint8_t, palette_size> table{};
    for (int index = 0; index < palette_size; ++index)
        table[index] = static_cast<uint8_t>(nearest_named(static_cast<Colour>(index)));
    return table;
}();

// For each colour, its bit for each plane in a byte of its own.
inline constexpr auto plane_bits = [] {
    Array<uint32_t, palette_size> table{};
    for (int index = 0; index < palette_size; ++index)
        for (int plane = 0; plane < plane_count; ++plane)
            table[index] |= (named_colour_of[index] >> plane & 1) << 8 * plane;
    return table;
}();

inline Eight ink_of(Colour any) { return named_colour_of.items[static_cast<size_t>(any)] << colour_shift; }

constexpr uint32_t in_every_plane(uint32_t pixels) {
    pixels |= pixels << 8;
    return pixels | pixels << 16;
}

// Eight pixels of each named colour.
inline constexpr auto planes_of_named = [] {
    Array<uint32_t, named_colours> table{};
    for (int index = 0; index < named_colours; ++index) table[index] = plane_bits[index] * all_eight_pixels;
    return table;
}();

inline uint32_t planes_of_ink(unsigned pixels) {
    return planes_of_named.items[pixels >> colour_shift & colour >> colour_shift];
}

}  // namespace eight
