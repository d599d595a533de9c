// Arithmetic on the three colours of a pixel at once. They are the low three bytes, in the screen's own order.
#pragma once

#include "kernel/display/pixel_runs.h"

namespace glow {

using Pixel = uint32_t;

constexpr Pixel each_colour(uint32_t value) { return value * 0x010101; }

// Without its lowest bit, a colour has room for the carry of the one below.
constexpr Pixel addable(Pixel pixel) { return pixel & each_colour(0xFE); }

// No colour passes 255. `light` must be addable.
[[gnu::always_inline]] inline void add_light(Pixel& pixel, Pixel light) {
    Pixel sum = addable(pixel) + light;
    if (const uint32_t carries = sum & each_colour(0x100)) sum = (sum ^ carries) | (carries - (carries >> 8));
    pixel = sum;
}

constexpr uint32_t whole_share = 256;
// Taken apart like this, each colour has room to be multiplied by a share.
constexpr uint32_t outer_colours = 0xFF00FF;
constexpr uint32_t middle_colour = 0x00FF00;

constexpr Pixel scaled(Pixel pixel, uint32_t share) {
    return ((pixel & outer_colours) * share >> 8 & outer_colours) |
           ((pixel & middle_colour) * share >> 8 & middle_colour);
}

// `share` is that of `over`.
constexpr Pixel blended(Pixel under, Pixel over, uint32_t share) {
    const auto mix = [&](uint32_t mask) {
        return ((under & mask) * (whole_share - share) + (over & mask) * share) >> 8 & mask;
    };
    return mix(outer_colours) | mix(middle_colour);
}

[[gnu::always_inline]] inline void fill_pixels(Pixel* at, Pixel value, size_t count) {
    auto* bytes = reinterpret_cast<uint8_t*>(at);
    fill_dwords(bytes, value, count);
}

[[gnu::always_inline]] inline void copy_pixels(Pixel* to, const Pixel* from, size_t count) {
    auto* to_bytes = reinterpret_cast<uint8_t*>(to);
    const auto* from_bytes = reinterpret_cast<const uint8_t*>(from);
    copy_dwords(to_bytes, from_bytes, count);
}

// The same colours ten bits apart, so that four can be summed before they are averaged.
using WidePixel = uint32_t;

constexpr WidePixel each_wide_colour(uint32_t value) { return value | value << 10 | value << 20; }
constexpr WidePixel widened(Pixel pixel) { return (pixel & 0xFF) | (pixel & 0xFF00) << 2 | (pixel & 0xFF0000) << 4; }

// A picture, or a coarse grid over one. It has a margin all round, where what spills over does no harm.
struct Plane {
    uint32_t* origin = nullptr;
    int pitch = 0;

    uint32_t* at(int x, int y) const { return origin + y * pitch + x; }
};

// Hands out the memory that depends on the screen's size. With none to give, it only counts.
class Arena {
public:
    explicit Arena(uint32_t* words = nullptr) : words_(words) {}

    template <class T>
    T* take(size_t count) {
        used_ += count * sizeof(T) / sizeof(uint32_t);
        return words_ != nullptr ? reinterpret_cast<T*>(words_ + used_) - count : nullptr;
    }
    Plane take_plane(Point size, int margin) {
        const int pitch = size.x + 2 * margin;
        uint32_t* words = take<uint32_t>(pitch * (size.y + 2 * margin));
        return {words != nullptr ? words + margin * pitch + margin : nullptr, pitch};
    }
    size_t bytes_used() const { return used_ * sizeof(uint32_t); }

private:
    uint32_t* words_;
    size_t used_ = 0;
};

}  // namespace glow
