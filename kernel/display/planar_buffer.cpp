#include "kernel/display/planar_buffer.h"

#include "kernel/display/pixel_runs.h"

[[gnu::noinline]] void PlanarBuffer::paint_over_other_colours(size_t at, unsigned pixels) {
    const unsigned under = eights_[at];
    const unsigned listed = (under | pixels) & eight::listed;
    if ((under & eight::lit & ~pixels) == 0 || (under & eight::ink) == 0) {  // Nothing but black shows from under.
        eights_[at] = pixels | listed;
    } else if ((pixels & eight::colour) == 0 && (under & eight::mixed) == 0) {  // Black over one colour.
        eights_[at] = (under & ~pixels) | listed;
    } else {
        const uint32_t planes = planes_at(at);
        eights_[at] = eight::mixed | eight::lit | listed;
        planes_[at] = planes ^ ((planes ^ eight::planes_of_ink(pixels)) & eight::in_every_plane(pixels & eight::lit));
    }
}

void PlanarBuffer::fill(const Rect& rect, Colour colour) {
    const Eight ink = eight::ink_of(colour);
    const auto paint_column = [&](size_t at, unsigned lit) {
        for (int rows = rect.height; rows != 0; --rows, at += pitch) paint(at, ink | lit);
    };
    size_t first = offset_of({rect.x, rect.y});
    size_t end = offset_of({rect.right() - 1, rect.y}) + 1;
    const unsigned left = eight::pixels_from(rect.x);
    const unsigned right = eight::pixels_up_to(rect.right() - 1);
    if (first + 1 == end && (left & right) != all_eight_pixels) return paint_column(first, left & right);
    if (left != all_eight_pixels) paint_column(first++, left);
    if (right != all_eight_pixels) paint_column(--end, right);
    if (first == end) return;

    const uint32_t two_eights = ink == 0 ? 0 : (ink | eight::lit) * 0x10001;
    Eight* row = eights_ + first;
    for (int rows = rect.height; rows != 0; --rows, row += pitch) {
        row[end - first - 1] = two_eights;
        auto* at = reinterpret_cast<uint8_t*>(row);
        fill_dwords(at, two_eights, (end - first) / 2);
    }
}

void PlanarBuffer::draw(const Item& item) {
    ink_ = eight::ink_of(item.colour());
    if (item.is_fill()) fill(item.box(), item.colour());
    else if (item.kind() == Item::Kind::bitmap) draw_bitmap(item);
    else if (item.kind() == Item::Kind::pixmap) draw_pixmap(item);
    else draw_thin(item, unwanted_list_);
}

void PlanarBuffer::draw_and_list(const Item& item, PlaceLists& lists) {
    Place*& list = lists.end_of(0, PlaceLists::single, places_per_item_max);
    ink_ = eight::ink_of(item.colour()) | eight::listed;
    list = draw_thin(item, list);
}

void PlanarBuffer::erase_and_list(const Item& item, PlaceLists& lists) {
    Place*& list = lists.end_of(0, PlaceLists::single, places_per_item_max);
    const Place* place = list;
    ink_ = eight::ink_of(item.colour());
    for (list = draw_thin(item, list); place != list; ++place) eights_[*place] = 0;
}

void PlanarBuffer::erase(const PlaceLists& lists) {
    lists.for_each<8>(0, PlaceLists::single, [this](size_t place) { eights_[place] = 0; });
}
