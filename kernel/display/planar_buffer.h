// The picture in RAM for plain VGA, and the code that draws items into it. It is kept as the card wants it, eight
// pixels at a time, because turning a byte for each pixel into planes costs several times as much as drawing.
#pragma once

#include "kernel/display/eight.h"
#include "kernel/display/lines.h"
#include "kernel/display/place_lists.h"

class PlanarBuffer {
public:
    static constexpr int box_alignment = eight::width;
    static constexpr Rect area{0, 0, 640, 480};
    static constexpr int pitch = area.width / eight::width;

    static size_t offset_of(Point point) { return point.y * pitch + (point.x >> 3); }

    Eight at(size_t offset) const { return eights_[offset]; }
    // Of the mixed eights. Each has a byte for each plane.
    const uint8_t* planes() const { return reinterpret_cast<const uint8_t*>(planes_); }

    void draw(const Item& item);
    void fill(const Rect& rect, Colour colour);

    // For a thin item.
    void draw_and_list(const Item& item, PlaceLists& lists);
    // These black out all eight pixels of each place.
    void erase_and_list(const Item& item, PlaceLists& lists);
    void erase(const PlaceLists& lists);

private:
    static constexpr int eight_count = pitch * area.height;
    static constexpr int places_per_item_max = area.width;  // A line's. One band of a circle has fewer.

    // `pixels` is an ink, and which pixels are to take it.
    [[gnu::always_inline]] void paint(size_t at, unsigned pixels) {
        const unsigned under = eights_[at];
        if (under == 0 || ((under ^ pixels) & eight::ink) == 0) [[likely]] {
            eights_[at] = under | pixels;
        } else {
            paint_over_other_colours(at, pixels);
        }
    }
    void paint_row(size_t at, uint32_t lit);
    Place* paint_and_list(Place* list, size_t at, unsigned pixels);
    Place* paint_over_and_list(Place* list, size_t at, unsigned pixels);
    void paint_over_other_colours(size_t at, unsigned pixels);

    [[gnu::always_inline]] uint32_t planes_at(size_t at) const {
        const unsigned pixels = eights_[at];
        return (pixels & eight::mixed) != 0 ? planes_[at]
                                            : eight::in_every_plane(pixels & eight::lit) & eight::planes_of_ink(pixels);
    }

    // These list their places, and return the end of the list.
    Place* draw_thin(const Item& item, Place* list);
    Place* draw_line(const Item& item, Place* list);
    Place* walk_steep(Place* list, size_t at, unsigned pixel);
    Place* walk_shallow(Place* list, size_t at, unsigned ahead);
    Place* draw_shape(const Item& item, Place* list);
    Place* draw_run(int y, int left, int right, Place* list);

    void draw_bitmap(const Item& bitmap);
    void draw_small_bitmap(const Item& bitmap);
    void draw_slice(const Item& bitmap, int column, uint32_t slice, int x);
    void draw_pixmap(const Item& pixmap);

    Eight eights_[eight_count];
    uint32_t planes_[eight_count];  // A byte for each.
    // Of the item being drawn. x86 has too few registers for them.
    unsigned ink_;
    Slope slope_;
    size_t last_;
    unsigned last_pixels_;
    Place unwanted_list_[eight_count];  // For what is only drawn.
};
