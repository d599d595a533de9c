// The planar buffer's thin items, which list their places.
#include "kernel/display/planar_buffer.h"
#include "kernel/display/round_runs.h"

[[gnu::noinline]] Place* PlanarBuffer::paint_over_and_list(Place* list, size_t at, unsigned pixels) {
    const bool listed = (eights_[at] & eight::listed) != 0;
    paint_over_other_colours(at, pixels);
    return listed ? list : list + 1;
}

// A place that is in the lists already is not added again.
[[gnu::always_inline]] inline Place* PlanarBuffer::paint_and_list(Place* list, size_t at, unsigned pixels) {
    *list = at;
    const unsigned under = eights_[at];
    if (under == 0) [[likely]] {
        eights_[at] = pixels;
        return list + 1;
    }
    if (((under ^ pixels) & eight::ink) != 0) [[unlikely]]
        return paint_over_and_list(list, at, pixels);
    eights_[at] = under | pixels;
    return (under & eight::listed) != 0 ? list : list + 1;
}

[[gnu::noinline]] Place* PlanarBuffer::walk_steep(Place* list, size_t at, unsigned pixel) {
    int error = slope_.first_error();
    for (; at <= last_; at += pitch) {
        list = paint_and_list(list, at, pixel);
        if ((error -= slope_.across) >= 0) continue;
        error += slope_.along;
        if (slope_.across_step > 0) {
            if ((pixel & eight::pixel_at(7)) == 0) pixel -= (pixel & eight::lit) >> 1;
            else pixel += eight::pixel_at(0) - eight::pixel_at(7), ++at;
        } else {
            if ((pixel & eight::pixel_at(0)) == 0) pixel += pixel & eight::lit;
            else pixel += eight::pixel_at(7) - eight::pixel_at(0), --at;
        }
    }
    return list;
}

// `ahead` is the pixels of an eight that the line has yet to pass.
[[gnu::noinline]] Place* PlanarBuffer::walk_shallow(Place* list, size_t at, unsigned ahead) {
    int error = slope_.first_error();
    while (at != last_) {
        const unsigned from = ink_ + ahead;
        do ahead >>= 1;
        while ((error -= slope_.across) >= 0 && ahead != 0);
        list = paint_and_list(list, at, from - ahead);
        if (error < 0) {
            error += slope_.along;
            at += slope_.across_step;
        }
        if (ahead == 0) {
            ahead = all_eight_pixels;
            ++at;
        }
    }
    return paint_and_list(list, at, ink_ | (ahead & last_pixels_));
}

[[gnu::always_inline]] inline Place* PlanarBuffer::draw_line(const Item& item, Place* list) {
    const Line line(item);
    if (line.is_steep()) {
        slope_ = {line.down(), abs(line.right()), line.right()};
        last_ = offset_of(line.bottom);
        return walk_steep(list, offset_of(line.top), ink_ | eight::pixel_at(line.top.x));
    }
    const bool descends = line.right() > 0;
    const Point left = descends ? line.top : line.bottom;
    const Point right = descends ? line.bottom : line.top;
    slope_ = {right.x - left.x, line.down(), descends ? pitch : -pitch};
    last_ = offset_of(right);
    last_pixels_ = eight::pixels_up_to(right.x);
    return walk_shallow(list, offset_of(left), eight::pixels_from(left.x));
}

[[gnu::noinline]] Place* PlanarBuffer::draw_run(int y, int left, int right, Place* list) {
    const size_t last = offset_of({right, y});
    unsigned lit = eight::pixels_from(left);
    for (size_t at = offset_of({left, y}); at <= last; ++at, lit = all_eight_pixels)
        list = paint_and_list(list, at, ink_ | (at == last ? lit & eight::pixels_up_to(right) : lit));
    return list;
}

[[gnu::noinline]] Place* PlanarBuffer::draw_shape(const Item& item, Place* list) {
    ASSERT(item.kind() != Item::Kind::figure);  // Their points cannot be shrunk, so they come as lines.
    if (item.kind() == Item::Kind::small_box)
        for (int y = item.first.y; y <= item.last.y; ++y) list = draw_run(y, item.first.x, item.last.x, list);
    else for_each_round_run(item, [&](int y, int left, int right) { list = draw_run(y, left, right, list); });
    return list;
}

Place* PlanarBuffer::draw_thin(const Item& item, Place* list) {
    if (item.kind() == Item::Kind::line) return draw_line(item, list);
    if (item.kind() != Item::Kind::dot) return draw_shape(item, list);
    return paint_and_list(list, offset_of(item.first.point()), ink_ | eight::pixel_at(item.first.x));
}
