// What a glow picture is made of. Positions here are on the screen, and a FinePoint is in sixteenths of a pixel.
#pragma once

#include "kernel/display/glow/paint.h"

namespace glow {

// Folds one more word into a hash. The order matters.
[[gnu::always_inline]] constexpr uint32_t hashed(uint32_t hash, uint32_t word) {
    hash = (hash ^ word) * 0x9E3779B1;
    return hash ^ hash >> 15;
}

// The first pixel whose middle is not before this place.
constexpr int pixel_from(int fine) { return (fine + FinePoint::unit / 2 - 1) >> FinePoint::fraction_bits; }

// A line or a spot of light, which adds to whatever is under it.
struct Beam {
    static constexpr int full_energy = 48;  // Of a named colour at 100%.
    static constexpr int energy_max = 63;
    static constexpr int spot_size_max = 6;

    FinePoint from;
    FinePoint to;
    uint32_t place = 0;  // A hash of the ends and the size, and never zero.
    uint16_t layer = 0;  // How many Solids were drawn before it.
    Colour named = Colour::black;
    uint8_t energy = 0;
    uint8_t spot_size = 0;  // In units; zero for a line.
    Ends ends = Ends::plain;
    Afterglow afterglow;
    // For a beam that has gone and is fading.
    uint8_t first_energy = 0;
    uint8_t frames_left = 0;

    uint32_t hash() const {
        return hashed(place, static_cast<uint32_t>(named) | energy << 8 | static_cast<uint32_t>(ends) << 16);
    }
};

// Something that covers what is under it, or a haze.
struct Solid {
    enum class Kind : uint8_t { fill, polygon, disc, glyph, bitmap, pixmap, haze };

    Kind kind = Kind::fill;
    Colour colour = Colour::black;  // Of a glyph or bitmap.
    uint8_t scale = 0;              // Of a glyph or sprite.
    uint16_t count = 0;             // Of a polygon's corners; or a sprite's version.
    Rect box{};                     // Holds all that shows of it.
    FinePoint origin{};             // The centre of a disc or haze; a sprite's top left corner.
    FinePoint size{};               // The radii of a disc or haze; a sprite's own width and height.
    const void* data = nullptr;     // A polygon's corners, or a sprite's rows.
    Paint paint{};
    uint32_t hash = 0;

    bool is_surface() const { return kind <= Kind::disc; }
};

// From the canvas's units to the screen's pixels.
class Scale {
public:
    static constexpr int units_across = 800;

    Scale() = default;
    explicit Scale(int pixels_across) : pixels_across_(pixels_across) {}

    bool is_whole() const { return pixels_across_ % units_across == 0; }

    // Rounded down. It must be within 32,767 units, in sixteenths.
    [[gnu::always_inline]] int operator()(int units) const {
        return pixels_across_ == units_across ? units : stretched(units);
    }
    Point operator()(Point at) const { return {(*this)(at.x), (*this)(at.y)}; }
    FinePoint operator()(FinePoint at) const { return {(*this)(at.x), (*this)(at.y)}; }
    Rect operator()(const Rect& rect) const {
        const Point first = (*this)(Point{rect.x, rect.y});
        const Point size = (*this)(Point{rect.right(), rect.bottom()}) - first;
        return {first.x, first.y, size.x, size.y};
    }

private:
    [[gnu::noinline]] int stretched(int units) const {
        constexpr int bias = 1 << 10;  // Or negative numbers would round up.
        const int whole = (units + bias * units_across) / units_across - bias;
        return whole * pixels_across_ + (units - whole * units_across) * pixels_across_ / units_across;
    }

    int pixels_across_ = units_across;
};

}  // namespace glow
