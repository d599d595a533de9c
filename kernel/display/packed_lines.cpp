// The back buffer's lines. The loops are kept out of line and take most of what they need from members, since x86
// has too few registers for anything else.
#include "kernel/display/back_buffer.h"

namespace {

constexpr size_t whole(FineOffset offset) { return offset >> 32; }

// To the middle of the pixel.
constexpr FineOffset fine(size_t offset) { return FineOffset{offset} << 32 | 1U << 31; }

}  // namespace

// It goes as far as `stop`, and lists single pixels.
[[gnu::noinline]] Place* BackBuffer::walk_steep(Place* list, size_t stop) {
    const uint8_t colour = walk_.two_pixels;
    FineOffset at = walk_.steep_at;
    const auto plot_and_step = [&](int index) __attribute__((always_inline)) {
        pixels_[whole(at)] = colour;
        list[index] = whole(at);
        at += walk_.steep_step;
    };
    for (const int two_left = stop - pitch_ - 2; static_cast<int>(whole(at)) < two_left; list += 2) {
        plot_and_step(0);
        plot_and_step(1);
    }
    for (; whole(at) < stop; ++list) plot_and_step(0);
    walk_.steep_at = at;
    return list;
}

// It takes a pair of pixels at a time, and calls `note` with the start of each pair that it draws in.
template <class Note>
[[gnu::always_inline]] inline void BackBuffer::walk_shallow(size_t at, Note note) {
    const Slope& slope = walk_.slope;
    const uint16_t two_pixels = walk_.two_pixels;
    int error = slope.first_error();
    const auto step_across = [&] {
        error += slope.along;
        at += slope.across_step;
    };
    if (at % 2 != 0) {
        note(at - 1);
        pixels_[at++] = two_pixels;
        if ((error -= slope.across) < 0) step_across();
    }
    for (int pairs = walk_.in_pairs >> 1; pairs != 0; --pairs, at += 2) {
        note(at);
        if ((error -= walk_.twice_across) >= 0) {
            store(pixels_ + at, two_pixels);
        } else if (error + slope.across >= 0) {
            store(pixels_ + at, two_pixels);
            step_across();
        } else {
            pixels_[at] = two_pixels;
            step_across();
            note(at);
            pixels_[at + 1] = two_pixels;
            if (error < 0) step_across();
        }
    }
    if (walk_.in_pairs % 2 == 0) return;
    note(at);
    pixels_[at] = two_pixels;
}

[[gnu::noinline]] Place* BackBuffer::walk_shallow_in_bank(Place* list, size_t start) {
    walk_shallow(start, [&](size_t at) {
        *list = at;
        ++list;
    });
    return list;
}

[[gnu::noinline]] void BackBuffer::walk_shallow_across_banks(PlaceLists& lists, size_t start) {
    // A pair for every other pixel, and one more for each step across in the middle of a pair.
    PlaceLists::Cursor cursor(lists, walk_.slope.along / 2 + 2 + lists.rows_per_bank());
    Place* list = cursor.open(start);
    walk_shallow(
        start, [&](size_t at) __attribute__((always_inline)) { list = cursor.add(list, at); });
    cursor.close(list);
}

[[gnu::always_inline]] inline void BackBuffer::draw_steep(const Line& line, size_t top, size_t bottom,
                                                          PlaceLists* lists) {
    // Enough that the rounding up never adds up to the least by which a line can miss a tie.
    constexpr int slope_bits = 21;
    int lean = 0;
    if (line.right() != 0) lean = (line.right() << slope_bits) / line.down() + (line.right() > 0 ? 1 : -1);
    walk_.steep_at = fine(top);
    walk_.steep_step = FineOffset{static_cast<size_t>(pitch_ + (lean >> slope_bits))} << 32 |
                       static_cast<uint32_t>(lean) << (32 - slope_bits);
    if (lists == nullptr) {
        walk_steep(unwanted_list_, bottom + 1);
        return;
    }
    for (size_t at = top; at <= bottom; at = whole(walk_.steep_at)) {
        const size_t last = min(bottom, lists->last_in_bank(at));
        Place*& list = lists->end_of(lists->bank_of(at), PlaceLists::single, lists->rows_per_bank());
        list = walk_steep(list, last + 1);
    }
}

[[gnu::always_inline]] inline void BackBuffer::draw_shallow(const Line& line, size_t top, size_t bottom,
                                                            PlaceLists* lists) {
    size_t start = top;
    size_t corners_apart = top ^ bottom;
    int along = line.right();
    int across_step = pitch_;
    if (along < 0) {
        start = bottom;
        corners_apart = (top + along) ^ (bottom - along);
        along = -along;
        across_step = -across_step;
    }
    walk_.slope = {along, line.down(), across_step};
    walk_.twice_across = 2 * line.down();
    walk_.in_pairs = along + 1 - start % 2;
    if (lists == nullptr) {
        walk_shallow_in_bank(unwanted_list_, start);
    } else if (lists->bank_of(corners_apart) == 0) {
        Place*& list = lists->end_of(lists->bank_of(start), PlaceLists::pair, along + 1);
        list = walk_shallow_in_bank(list, start);
    } else {
        walk_shallow_across_banks(*lists, start);
    }
}

void BackBuffer::draw_line(const Item& item, PlaceLists* lists) {
    const auto colour = static_cast<uint8_t>(item.colour());
    walk_.two_pixels = colour << 8 | colour;
    const Line line(item);
    const size_t top = offset_of(line.top);
    const size_t bottom = offset_of(line.bottom);
    if (line.is_steep()) draw_steep(line, top, bottom, lists);
    else draw_shallow(line, top, bottom, lists);
}
