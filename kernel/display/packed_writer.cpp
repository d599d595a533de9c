#include "kernel/display/pixel_writers.h"

namespace packed_writer {
namespace {

uint8_t* shifted(const uint8_t* address, uintptr_t distance) {
    return reinterpret_cast<uint8_t*>(reinterpret_cast<uintptr_t>(address) + distance);
}

// The ISA bus takes two pixels at a time and is the slowest thing in the PC, so only the pairs of a cell's pixels
// that change are written. The tables are at fixed addresses because the loop has no register to spare.
constexpr unsigned line_patterns = 256;
// FFh for each lit pixel of a line. The spare line lets the last pair be fetched in 32 bits.
uint8_t pixel_masks[(line_patterns + 1) * Font::width];
uint8_t lit_pairs[line_patterns];  // Bit 0 is the leftmost pair.
uint32_t four_pixels_of[palette_size];
int line_offsets[Font::height];
LineRange band;  // The lines being written.

template <class Pixels>
[[gnu::always_inline]] inline void write(int x, uint8_t* target, size_t lit, uint32_t colours) {
    uint32_t pixels = 0;
    __builtin_memcpy(&pixels, &pixel_masks[lit * Font::width + x], sizeof pixels);
    pixels &= colours;
    __builtin_memcpy(target + x, &pixels, sizeof(Pixels));
}

// Comes down to one or two stores.
template <unsigned Pairs, int X = 0>
[[gnu::always_inline]] inline void write_pairs(uint8_t* target, size_t lit, uint32_t colours) {
    if constexpr (Pairs % 4 == 3) {
        write<uint32_t>(X, target, lit, colours);
        write_pairs<Pairs / 4, X + 4>(target, lit, colours);
    } else if constexpr (Pairs != 0) {
        if constexpr (Pairs % 2 == 1) write<uint16_t>(X, target, lit, colours);
        write_pairs<Pairs / 2, X + 2>(target, lit, colours);
    }
}

template <bool Recoloured>
[[gnu::noinline]] void write_cell(Cell before, Cell after, uint8_t* target) {
    const LineRange lit_range = cell_pictures.lit_lines(before, after);
    const int first = max(lit_range.first, band.first);
    const int end = min(lit_range.end, band.end);
    if (first >= end) return;
    target += line_offsets[first - band.first];
    const uint32_t colours = four_pixels_of[static_cast<size_t>(after.colour())];
    const uint8_t* const before_end = cell_pictures.lines_of(before) + end;
    const uint8_t* const after_end = cell_pictures.lines_of(after) + end;
    for (int line = first - end;; target += line_offsets[1]) {
        const size_t lit = after_end[line];
        const size_t was_lit = before_end[line];
        // One jump is cheaper than a test for each of the four pairs.
        switch (lit_pairs[Recoloured ? was_lit | lit : was_lit ^ lit]) {
            case 0: break;
            case 1: write_pairs<1>(target, lit, colours); break;
            case 2: write_pairs<2>(target, lit, colours); break;
            case 3: write_pairs<3>(target, lit, colours); break;
            case 4: write_pairs<4>(target, lit, colours); break;
            case 5: write_pairs<5>(target, lit, colours); break;
            case 6: write_pairs<6>(target, lit, colours); break;
            case 7: write_pairs<7>(target, lit, colours); break;
            case 8: write_pairs<8>(target, lit, colours); break;
            case 9: write_pairs<9>(target, lit, colours); break;
            case 10: write_pairs<10>(target, lit, colours); break;
            case 11: write_pairs<11>(target, lit, colours); break;
            case 12: write_pairs<12>(target, lit, colours); break;
            case 13: write_pairs<13>(target, lit, colours); break;
            case 14: write_pairs<14>(target, lit, colours); break;
            case 15: write_pairs<15>(target, lit, colours); break;
            default: __builtin_unreachable();
        }
        if (++line == 0) return;
    }
}

}  // namespace

void copy_places(const PlaceLists& lists, int bank, PlaceLists::Width width, const uint8_t* pixels,
                 uintptr_t distance) {
    const uint8_t* const from = pixels + lists.base_of(bank);
    uint8_t* const to = shifted(from, distance);
    if (width == PlaceLists::single) lists.for_each<8>(bank, width, [=](size_t place) { to[place] = from[place]; });
    else lists.for_each<8>(bank, width, [=](size_t place) { __builtin_memcpy(to + place, from + place, 2); });
}

void copy_rows(const uint8_t* from, Point size, int pitch, uintptr_t distance) {
    uint8_t* to = shifted(from, distance);
    const size_t dwords = size.x >> 2;
    const int gap = pitch - dwords * 4;
    int rows = size.y;
    if ((size.x & 2) == 0) {
        for (; rows != 0; --rows, from += gap, to += gap) copy_dwords(to, from, dwords);
        return;
    }
    for (; rows != 0; --rows, from += gap, to += gap) {
        copy_dwords(to, from, dwords);
        __builtin_memcpy(to, from, 2);
    }
}

void copy_stores(const uint8_t* corner, const StoreList& stores, int pitch, uintptr_t distance) {
    stores.apply(corner, pitch, [distance](const uint8_t* from, auto word) {
        __builtin_memcpy(shifted(from, distance), from, sizeof word);
    });
}

[[gnu::cold]] void prepare_for_cells(int pitch) {
    for (int line = 0; line < Font::height; ++line) line_offsets[line] = line * pitch;
    for (uint32_t colour = 0; colour < palette_size; ++colour)
        four_pixels_of[colour] = four_of(static_cast<Colour>(colour));
    for (unsigned pattern = 0; pattern < line_patterns; ++pattern) {
        for (int x = 0; x < Font::width; ++x) {
            if ((pattern & 1 << (Font::width - 1 - x)) == 0) continue;
            pixel_masks[pattern * Font::width + x] = UINT8_MAX;
            lit_pairs[pattern] |= 1 << x / 2;
        }
    }
}

void write_cells(const CellChange& change, LineRange lines, uint8_t* target) {
    band = lines;
    const Cell* before = change.before;
    for (const Cell *after = change.after, *end = after + change.count; after != end;
         ++before, ++after, target += Font::width) {
        if (*before == *after) continue;
        if (before->colour() == after->colour()) write_cell<false>(*before, *after, target);
        else write_cell<true>(*before, *after, target);
    }
}

}  // namespace packed_writer
