#include "games/lib/solid/stencil.h"

#include "games/lib/solid/vec3.h"

namespace solid {

namespace {

constexpr int share_bits = 15;
constexpr int whole = 1 << share_bits;
constexpr int smallest_to_hide = 4 * Subpixel::pixel;

// Positive on the inside.
int depth_of(const Subpixel& at, const Segment& side) {
    return (side.to.y - side.from.y) * (at.x - side.from.x) - (side.to.x - side.from.x) * (at.y - side.from.y);
}

// Where a quantity that falls from `above` to minus `below` passes zero.
int crossing(uint32_t above, uint32_t below) {
    const uint32_t span = above + below;
    const int excess = max(0, bit_width(span) - (32 - share_bits));
    return static_cast<int>((above >> excess << share_bits) / (span >> excess));
}

[[gnu::noinline]] void find_along(const Segment& line, int share, Subpixel& at) {
    at.x = line.from.x + (((line.to.x - line.from.x) * share + whole / 2) >> share_bits);
    at.y = line.from.y + (((line.to.y - line.from.y) * share + whole / 2) >> share_bits);
}

// Brings one end of a line within limits on one axis, given that the other end is not beyond the same limit.
[[gnu::always_inline]] inline void pull_in(int& cut, int& follows, int other_cut, int other_follows, int low,
                                           int high) {
    const int limit = clamp(cut, low, high);
    if (limit == cut) return;
    follows += (other_follows - follows) * (limit - cut) / (other_cut - cut);
    cut = limit;
}

// Whether the side could keep any of the box out of a whole shape. It must be level with the box, and not have
// all of it on its inner hand.
[[gnu::always_inline]] inline bool matters(const Segment& side, const Box& box) {
    const auto& [from, to] = side;
    if (from.y < to.y) return to.y >= box.top && from.y <= box.bottom && (from.x >= box.left || to.x >= box.left);
    return from.y >= box.top && to.y <= box.bottom && (from.x <= box.right || to.x <= box.right);
}

// Part of a line, in shares from 0 to `whole`.
struct Stretch {
    int enters = 0;
    int leaves = whole;

    // Drops what is outside the side. False if nothing is left.
    [[gnu::noinline]] bool narrow(const Segment& line, const Segment& side) {
        const int start = depth_of(line.from, side);
        const int end = depth_of(line.to, side);
        if (start >= 0 && end >= 0) return true;
        if (start >= 0) leaves = min(leaves, crossing(start, -end));
        else if (end >= 0) enters = max(enters, crossing(-start, end));
        else return false;
        return enters < leaves;
    }
};

}  // namespace

Stencil::Shapes Stencil::close_shape(Box& bounds) {
    Box box = Box::empty();
    for (const Segment* side = first_side_; side != next_side_; ++side) box.include(side->from);
    bounds = box;
    const bool tiny = box.right - box.left < smallest_to_hide || box.bottom - box.top < smallest_to_hide;
    return tiny || !box.overlaps(window_) ? drop_shape() : keep_shape(bounds, false);
}

Stencil::Shapes Stencil::close_cut_shape() {
    Segment* kept = first_side_;
    for (const Segment* side = first_side_; side != next_side_; ++side) {
        const Subpixel outermost{side->to.y > side->from.y ? window_.left : window_.right,
                                 side->to.x > side->from.x ? window_.bottom : window_.top};
        if (depth_of(outermost, *side) < 0) *kept++ = *side;  // The others keep none of the window out.
    }
    next_side_ = kept;
    return keep_shape(window_, true);
}

[[gnu::cold]] void Stencil::take_bits_away(int wanted) {
    for (; shape_count_ + wanted > bits && crowded_end_ < shapes_max; ++crowded_end_) {
        all_ &= ~(Shapes{1} << --shape_count_);
        bounds_[crowded_end_] = bounds_[shape_count_];
        Shape& shape = shapes_[crowded_end_] = shapes_[shape_count_];
        if (shape.bounds != nullptr) shape.bounds = &bounds_[crowded_end_];
    }
    clear_ = Box::empty();
}

Stencil::Shapes Stencil::keep_shape(const Box& bounds, bool cut) {
    if (shape_count_ == bits || next_side_ > sides_ + sides_max) {
        canvas_.report_limit("over 120 solids or 768 sides of them in view, so the farthest hide nothing");
        return drop_shape();
    }
    bounds_[shape_count_] = bounds;
    shapes_[shape_count_] = {first_side_, next_side_, cut ? nullptr : &bounds_[shape_count_]};
    covered_.include(bounds);
    first_side_ = next_side_;
    const Shapes added = Shapes{1} << shape_count_++;
    all_ |= added;
    return added;
}

Stencil::Shapes Stencil::drop_shape() {
    next_side_ = first_side_;
    return 0;
}

void Stencil::line(const Subpixel& from, const Subpixel& to, Colour colour, Shapes shapes) {
    const Box box = Box::between(from, to);
    shapes = near(box, covered_.overlaps(box) ? shapes : 0);
    if (shapes == 0) whole_line(from, to, colour);
    else if (window_.overlaps(box)) cut_line(from, to, colour, shapes, bits);
}

[[gnu::noinline]] void Stencil::beam(const Subpixel& from, const Subpixel& to, Colour colour) {
    glow_->beam(from.fine(), to.fine(), colour, 100, ends_);
}

bool Stencil::shows(const Subpixel& at) const {
    if (!covered_.contains(at)) return window_.contains(at);
    for (int index = 0; index < shape_count_; ++index)
        if (bounds_[index].contains(at) && shapes_[index].covers(at)) return false;
    for (int index = bits; index < crowded_end_; ++index)
        if (bounds_[index].contains(at) && shapes_[index].covers(at)) return false;
    return window_.contains(at);
}

// Every piece costs the canvas as much as ten pixels, so none is made, or cut out, that is shorter than one.
void Stencil::cut_line(const Subpixel& from, const Subpixel& to, Colour colour, Shapes shapes, int next_crowded) {
    Segment line{from, to};
    if ((shapes & window_edge) != 0 && !cut_to_window(line.from, line.to)) return;
    shapes &= ~window_edge;
    while (shapes != 0 || next_crowded != crowded_end_) {
        const int index = shapes != 0 ? __builtin_ctz(shapes) : next_crowded++;
        shapes &= shapes - 1;
        Segment gap;
        if (!shapes_[index].covers(line, gap)) continue;
        const bool starts_hidden = gap.from.within(Subpixel::pixel, line.from);
        const bool ends_hidden = gap.to.within(Subpixel::pixel, line.to);
        if (starts_hidden && ends_hidden) return;
        if (gap.from.within(Subpixel::pixel, gap.to)) continue;
        if (!starts_hidden && !ends_hidden) cut_line(line.from, gap.from, colour, shapes, next_crowded);
        if (ends_hidden) line.to = gap.from;
        else line.from = gap.to;
    }
    whole_line(line.from, line.to, colour);
}

// The box round the line must overlap the window.
[[gnu::noinline]] bool Stencil::cut_to_window(Subpixel& from, Subpixel& to) const {
    pull_in(from.x, from.y, to.x, to.y, window_.left, window_.right);
    pull_in(to.x, to.y, from.x, from.y, window_.left, window_.right);
    if ((from.y < window_.top && to.y < window_.top) || (from.y > window_.bottom && to.y > window_.bottom))
        return false;
    pull_in(from.y, from.x, to.y, to.x, window_.top, window_.bottom);
    pull_in(to.y, to.x, from.y, from.x, window_.top, window_.bottom);
    return true;
}

[[gnu::noinline]] bool Stencil::Shape::covers(const Subpixel& at) const {
    const Box box = bounds != nullptr ? Box::between(at, at) : Box::everywhere();
    for (const Segment* side = first; side != end; ++side)
        if (matters(*side, box) && depth_of(at, *side) < 0) return false;
    return true;
}

// Cyrus and Beck's method: narrows the line to the stretch that is inside every side.
[[gnu::noinline]] bool Stencil::Shape::covers(const Segment& line, Segment& gap) const {
    Box box = Box::between(line.from, line.to);
    if (bounds == nullptr) {
        box = Box::everywhere();
    } else if (!bounds->overlaps(box)) {
        return false;
    } else if (box.top < bounds->top || box.bottom > bounds->bottom) {
        // Past the top or bottom corner, both of the sides that meet there matter.
        box.left = Box::everywhere().left;
        box.right = Box::everywhere().right;
    }
    Stretch inside;
    for (const Segment* side = first; side != end; ++side)
        if (matters(*side, box) && !inside.narrow(line, *side)) return false;
    gap = line;
    if (inside.enters > 0) find_along(line, inside.enters, gap.from);
    if (inside.leaves < whole) find_along(line, inside.leaves, gap.to);
    return true;
}

}  // namespace solid
