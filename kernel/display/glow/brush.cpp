#include "kernel/display/glow/brush.h"

namespace glow {

namespace {

// value * factor / divisor, with no 64-bit division unless it is needed.
int scaled_by(int value, int factor, uint32_t divisor) {
    const int64_t product = int64_t{value} * factor;
    return abs(product) <= INT32_MAX ? static_cast<int>(product) / static_cast<int>(divisor)
                                     : static_cast<int>(product / divisor);
}

}  // namespace

// These two give a function from x to a shade.
auto Brush::linear_shades(int y) const {
    return [start = at_origin_ + y * per_pixel_.y, step = per_pixel_.x](int x) {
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

Brush::Brush(const Solid& surface, const Inks& inks)
    : gradient_(surface.paint.from == surface.paint.to ? Paint::Gradient::none : surface.paint.gradient),
      opacity_(min(surface.paint.opacity, 100) * whole_share / 100),
      first_(inks.solid(surface.paint.first)),
      from_(surface.paint.from) {
    if (gradient_ == Paint::Gradient::none) return;
    const Paint& paint = surface.paint;
    last_ = inks.solid(paint.last);
    const Point way = paint.to - paint.from;
    squared_length_ = static_cast<uint32_t>(min(int64_t{way.x} * way.x + int64_t{way.y} * way.y, INT32_MAX));
    if (gradient_ == Paint::Gradient::radial) {
        per_square_ = (uint32_t{last_shade} << 24) / squared_length_;
        mix_shades(0, last_shade);
    } else {
        per_pixel_ = {scaled_by(way.x, last_shade << linear_bits, squared_length_),
                      scaled_by(way.y, last_shade << linear_bits, squared_length_)};
        const int64_t at_origin = -int64_t{from_.x} * per_pixel_.x - int64_t{from_.y} * per_pixel_.y;
        at_origin_ = static_cast<int>(clamp(at_origin, -(1 << 29), 1 << 29));
        if (same_along_rows()) return;
        // Groups of pixels may take their shade from a little to the left of the box.
        const Rect& box = surface.box;
        const int columns[] = {box.x & -4, box.right()};
        const int rows[] = {box.y, box.bottom()};
        mix_shades(linear_shades(rows[way.y < 0])(columns[way.x < 0]),
                   linear_shades(rows[way.y >= 0])(columns[way.x >= 0]));
    }

    const int contrast = max(abs(paint.last.red - paint.first.red),
                             max(abs(paint.last.green - paint.first.green), abs(paint.last.blue - paint.first.blue)));
    const int length = max(abs(way.x), abs(way.y));
    const int steepest = gradient_ == Paint::Gradient::radial ? 2 * contrast : contrast;
    same_pixels_ = 2 * steepest <= 3 * length ? 4 : steepest <= 3 * length ? 2 : 1;
}

// In two words, so that each colour has eight bits of fraction.
void Brush::mix_shades(int first, int last) {
    const uint32_t outer_step = (last_ & outer_colours) - (first_ & outer_colours);
    const uint32_t middle_step = (last_ & middle_colour) - (first_ & middle_colour);
    uint32_t outer = ((first_ & outer_colours) << 8) + first * outer_step;
    uint32_t middle = ((first_ & middle_colour) << 8) + first * middle_step;
    for (Pixel *shade = shades_ + first, *end = shades_ + last + 1; shade != end; ++shade) {
        *shade = ((outer & outer_colours << 8) | (middle & middle_colour << 8)) >> 8;
        outer += outer_step;
        middle += middle_step;
    }
    shades_[last_shade] = last_;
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
