#include "kernel/display/glow/polygon_rows.h"

namespace glow {

PolygonRows::PolygonRows(const Solid& surface, int top, int bottom) : bottom_(bottom) {
    constexpr int unit = FinePoint::unit;
    constexpr uint32_t one = 1 << Side::fraction_bits;
    if (surface.kind == Solid::Kind::fill) {
        sides_[side_count_++] = {top, bottom, surface.box.x * one, 0};
        sides_[side_count_++] = {top, bottom, surface.box.right() * one, 0};
        return;
    }
    const Span<const FinePoint> corners(static_cast<const FinePoint*>(surface.data), surface.count);
    int from_row = clamp(pixel_from(corners.end()[-1].y), top, bottom);
    for (const FinePoint *from = corners.end() - 1, *to = corners.begin(); to != corners.end(); from = to++) {
        const int to_row = clamp(pixel_from(to->y), top, bottom);
        if (to_row == from_row) continue;
        const int first = min(from_row, to_row);
        const FinePoint& upper = from_row < to_row ? *from : *to;
        const FinePoint way = (from_row < to_row ? *to : *from) - upper;
        const int64_t slope = abs(way.x) <= INT16_MAX ? way.x * 65536 / way.y : int64_t{way.x} * 65536 / way.y;
        const int64_t x = int64_t{upper.x} * 65536 + slope * (first * unit + unit / 2 - upper.y);
        const auto per_row = static_cast<uint32_t>(slope >> (16 - Side::fraction_bits));
        const auto at_first = static_cast<uint32_t>(x >> (16 + FinePoint::fraction_bits - Side::fraction_bits));
        // With almost half a pixel more, rounding down gives the first pixel whose middle is inside.
        sides_[side_count_++] = {first, max(from_row, to_row), at_first + one / 2 - 1 - per_row * first, per_row};
        from_row = to_row;
    }
}

int PolygonRows::begin_slice(int y) {
    int end = bottom_;
    const Side** crossed = crossed_;
    for (const Side& side : Span(sides_, side_count_)) {
        if (side.bottom <= y) continue;
        if (side.top <= y) *crossed++ = &side;
        end = min(end, side.top <= y ? side.bottom : side.top);
    }
    crossed_count_ = crossed - crossed_;
    return end;
}

Span<const int> PolygonRows::crossings(int y) {
    int* end = crossings_;
    for (const Side* side : sides()) {
        const int x = side->x_at(y);
        int* at = end++;
        for (; at != crossings_ && at[-1] > x; --at) at[0] = at[-1];
        *at = x;
    }
    return {crossings_, crossed_count_};
}

}  // namespace glow
