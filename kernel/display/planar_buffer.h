// The picture in RAM for plain VGA, and the code that draws items into it. It is kept as the card wants it, eight
// pixels at a time, because turning a byte for each pixel into planes costs several times as much as drawing.
#pragma once

#include "kernel/display/lines.h"
#include "kernel/display/place_lists.h"

// The eight pixels of a byte of video memory. Nearly always they are one colour on black, and then the low byte says
// which are lit. Zero is all black.
using Eight = uint16_t;

namespace eight {

constexpr int width = 8;
constexpr int colour_shift = 8;
constexpr Eight lit = 0x00FF;
constexpr Eight colour = 0x0F00;
constexpr Eight mixed = 0x1000;  // There are several colours, so see the planes.
constexpr Eight ink = colour | mixed;
constexpr Eight listed = 0x8000;  // It is in this frame's lists.

}  // namespace eight

class PlanarBuffer {
public:
    static constexpr int box_alignment = eight::width;
    static constexpr int plane_count = 4;
    static constexpr Rect area{0, 0, 640, 480};
    static constexpr int pitch = area.width / eight::width;

    static Eight ink_of(Colour colour);
    static size_t offset_of(Point point) { return point.y * pitch + (point.x >> 3); }

    Eight at(size_t offset) const { return eights_[offset]; }
    // A mixed eight's byte is at its offset times plane_count.
    const uint8_t* plane(int index) const { return reinterpret_cast<const uint8_t*>(planes_) + index; }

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
    void paint(size_t at, unsigned pixels);
    void paint_and_list(size_t at, unsigned pixels, Place*& list);
    void paint_over_other_colours(size_t at, unsigned pixels);
    uint32_t planes_at(size_t at) const;
    void paint_row(int at, uint32_t lit, Eight ink);

    // These list their places, and return the end of the list.
    Place* draw_thin(const Item& item, Place* list);
    Place* draw_line(const Item& item, Place* list);
    Place* walk_steep(Place* list, size_t at, unsigned pixel);
    Place* walk_shallow(Place* list, size_t at, unsigned ahead);
    Place* draw_shape(const Item& item, Place* list);
    Place* draw_run(int y, int left, int right, Place* list);

    void draw_bitmap(const Item& bitmap);
    void draw_pixmap(const Item& pixmap);

    Eight eights_[eight_count];
    uint32_t planes_[eight_count];  // A byte for each.
    // Of the item being drawn. x86 has too few registers for them.
    unsigned ink_;
    Slope slope_;
    size_t last_;
    unsigned last_pixels_;
    Place unwanted_list_[eight_count];
};
