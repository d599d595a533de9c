// The picture in RAM, a byte for each pixel, and the code that draws items into it.
// It only ever writes: a 486 stores to RAM quickly, but waits on every read that misses its small cache.
#pragma once

#include "kernel/display/lines.h"
#include "kernel/display/place_lists.h"
#include "kernel/display/store_list.h"

// An offset in the high half, and a fraction of a pixel in the low, so that a steep line's step is one addition.
using FineOffset = uint64_t;

class BackBuffer {
public:
    // The left and right edges of a box that is erased or sent are multiples of this.
    static constexpr int box_alignment = 2;

    void attach(const ScreenMode& mode);

    const uint8_t* pixels() const { return pixels_; }
    int pitch() const { return pitch_; }
    const Rect& area() const { return area_; }
    size_t offset_of(Point point) const { return row_offsets_[point.y] + point.x; }

    void draw(const Item& item);
    void fill(const Rect& rect, Colour colour);
    void forget_sprites() { bitmap_cache_.forget(); }

    // For a thin item.
    [[gnu::always_inline]] void draw_and_list(const Item& item, PlaceLists& lists) {
        if (item.kind() == Item::Kind::line) draw_line(item, &lists);
        else if (item.kind() == Item::Kind::dot) lists.add(plot(item), PlaceLists::single);
        else draw_and_list_shape(item, lists);
    }
    void erase_and_list(const Item& item, PlaceLists& lists);
    void erase(const PlaceLists& lists);

    size_t plot(const Item& dot) {
        const size_t at = offset_of(dot.first.point());
        pixels_[at] = static_cast<uint8_t>(dot.colour());
        return at;
    }

private:
    // The line being drawn.
    struct Walk {
        FineOffset steep_at;
        FineOffset steep_step;
        Slope slope;
        int twice_across;
        unsigned in_pairs;  // Pixels, less any before the first pair.
        uint16_t two_pixels;
    };

    // With no lists, these only draw.
    void draw_line(const Item& item, PlaceLists* lists);
    void draw_steep(const Line& line, size_t top, size_t bottom, PlaceLists* lists);
    void draw_shallow(const Line& line, size_t top, size_t bottom, PlaceLists* lists);

    Place* walk_steep(Place* list, size_t stop);
    template <class Note>
    void walk_shallow(size_t at, Note note);
    Place* walk_shallow_in_bank(Place* list, size_t start);
    void walk_shallow_across_banks(PlaceLists& lists, size_t start);

    void draw_and_list_shape(const Item& item, PlaceLists& lists);
    void draw_small_box(const Item& box, PlaceLists& lists);
    void draw_circle(const Item& circle, PlaceLists& lists);
    // With no cursor, it only draws.
    Place* draw_round(const Item& item, PlaceLists::Cursor* cursor, Place* list);
    void draw_bitmap(const Item& bitmap);
    void draw_pixmap(const Item& pixmap);

    // Laid out like the screen, so that a pixel's place in one gives its place in the other.
    alignas(16) uint8_t pixels_[screen_pitch_max * screen_height_max]{};
    Walk walk_{};
    int pitch_ = 0;
    Rect area_;
    uint32_t row_offsets_[screen_height_max]{};
    Place unwanted_list_[screen_pitch_max]{};  // For a line that is only drawn.
    BitmapCache bitmap_cache_;
};
