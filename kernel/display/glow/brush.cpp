#include "kernel/display/glow/brush.h"

#include "kernel/base/square_root.h"

namespace glow {

Brush::Brush(const Paint& paint, const Inks& inks)
    : gradient_(paint.from == paint.to ? Paint::Gradient::none : paint.gradient),
      opacity_(min(paint.opacity, 100) * whole_share / 100),
      first_(inks.solid(paint.first)),
      from_(paint.from) {
    if (gradient_ == Paint::Gradient::none) return;
    const Point way = paint.to - paint.from;
    const int64_t squared_length = int64_t{way.x} * way.x + int64_t{way.y} * way.y;
    squared_length_ = static_cast<uint32_t>(min(squared_length, INT32_MAX));
    per_square_ = (uint32_t{last_shade} << 24) / squared_length_;
    per_pixel_ = {static_cast<int>(int64_t{way.x} * (last_shade << linear_bits) / squared_length),
                  static_cast<int>(int64_t{way.y} * (last_shade << linear_bits) / squared_length)};
    const Pixel last = last_ = inks.solid(paint.last);
    if (same_along_rows()) return;

    // In two words, so that each colour has eight bits of fraction.
    uint32_t outer_sum = (first_ & outer_colours) << 8;
    uint32_t middle_sum = (first_ & middle_colour) << 8;
    for (Pixel& shade : shades_) {
        outer_sum += (last & outer_colours) - (first_ & outer_colours);
        middle_sum += (last & middle_colour) - (first_ & middle_colour);
        shade = (outer_sum >> 8 & outer_colours) | (middle_sum >> 8 & middle_colour);
    }
    shades_[0] = first_;

    const int contrast = max(abs(paint.last.red - paint.first.red),
                             max(abs(paint.last.green - paint.first.green), abs(paint.last.blue - paint.first.blue)));
    const int length = static_cast<int>(square_root(squared_length_));
    const int steepest = gradient_ == Paint::Gradient::radial ? 2 * contrast : contrast;
    same_pixels_ = 2 * steepest <= 3 * length ? 4 : steepest <= 3 * length ? 2 : 1;
}

// These two give a function from x to a shade.
auto Brush::linear_shades(int y) const {
    const int64_t at_left = int64_t{y - from_.y} * per_pixel_.y - int64_t{from_.x} * per_pixel_.x;
    return [start = static_cast<int>(clamp(at_left, -(1 << 30), 1 << 30)), step = per_pixel_.x](int x) {
        return clamp((start + x * step) >> linear_bits, 0, last_shade);
    };
}

auto Brush::radial_shades(int y) const {
    return [down = static_cast<uint32_t>((y - from_.y) * (y - from_.y)), centre = from_.x, limit = squared_length_,
            per_square = per_square_](int x) {
        const uint32_t square = down + (x - centre) * (x - centre);
        return square < limit ? square * per_square >> 24 : last_shade;
    };
}

Pixel Brush::colour_at(Point at) const {
    if (gradient_ == Paint::Gradient::none) return first_;
    if (gradient_ == Paint::Gradient::radial) return shades_[radial_shades(at.y)(at.x)];
    const int shade = linear_shades(at.y)(at.x);
    return same_along_rows() ? blended(first_, last_, shade + shade / 128) : shades_[shade];
}

void Brush::paint_partly(Pixel& pixel, Point at, uint32_t share) const {
    pixel = blended(pixel, colour_at(at), share * opacity_ / whole_share);
}

// Groups of pixels that share a shade are aligned, so that it makes no difference where a run begins.
template <class Shade>
void Brush::paint_shades(Pixel* row, int left, int right, Shade shade_at) const {
    const int group = same_pixels_;
    int x = left;
    if (opacity_ != whole_share) {
        for (; x < right; ++x) row[x] = blended(row[x], shades_[shade_at(x)], opacity_);
        return;
    }
    for (; x < right && (x & 3) != 0; ++x) row[x] = shades_[shade_at(x & -group)];
    if (group == 4)
        for (; x < (right & -4); x += 4) row[x] = row[x + 1] = row[x + 2] = row[x + 3] = shades_[shade_at(x)];
    if (group == 2)
        for (; x < (right & -2); x += 2) row[x] = row[x + 1] = shades_[shade_at(x)];
    for (; x < right; ++x) row[x] = shades_[shade_at(x & -group)];
}

void Brush::paint_any(Pixel* row, int y, int left, int right) const {
    if (gradient_ == Paint::Gradient::radial) return paint_shades(row, left, right, radial_shades(y));
    if (!same_along_rows()) return paint_shades(row, left, right, linear_shades(y));
    if (opacity_ == whole_share) return fill_pixels(row + left, colour_at({0, y}), right - left);
    const Pixel over = scaled(colour_at({0, y}), opacity_);
    const uint32_t kept = whole_share - opacity_;
    for (Pixel& pixel : Span(row + left, right - left)) pixel = scaled(pixel, kept) + over;
}

}  // namespace glow
