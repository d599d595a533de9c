// The ships and asteroids of 3060, and the turning of them in fixed point.
#pragma once

#include "games/lib/sprite.h"
#include "games/spacewar/rules/physics.h"

namespace spacewar {

// A picture to be turned, facing right. Black is transparent.
struct Texture {
    static constexpr int size = 32;
    static constexpr uint8_t flame = 0x80;  // Added to a Colour that shows only under thrust.
    static_assert(palette_size <= flame);

    uint8_t texels[size][size];
};

// Reads up to a strip's width of pixels along a line through the texture, moving `source` on.
ColourRow sample(const Texture& texture, bool thrust, Vec2& source, Vec2 stride, int count);

// Asks each pixel of the target where it came from, so unlike scattering the source's pixels it leaves
// no gaps. Only what is within half of Size from the middle is sure to fit.
template <int Size>
void rotate(const Texture& texture, Angle angle, bool thrust, Pixmap<Size, Size>& target) {
    constexpr Fixed corner = Fixed::ratio(1 - Size, 2);  // The middle of the first pixel.
    const Vec2 across = Vec2::unit(-angle);
    Vec2 row = Vec2{corner, corner}.rotated(across) + Vec2{Texture::size / 2, Texture::size / 2};
    for (int y = 0; y < Size; ++y, row += perpendicular(across)) {
        Vec2 source = row;
        for (int x = 0; x < Size; x += strip_width)
            target.set_row(x / strip_width, y, sample(texture, thrust, source, across, min(strip_width, Size - x)));
    }
}

constexpr int rotation_steps = 64;
constexpr int rotation_step = 2 * half_turn / rotation_steps;

constexpr int nearest_step(Angle angle) { return static_cast<Angle>(angle + rotation_step / 2) / rotation_step; }

// Turning a picture costs more than drawing it, so each angle is made once, when first wanted.
template <int Size>
class Rotations {
public:
    const Pixmap<Size, Size>& at(const Texture& texture, Angle angle, bool thrust = false) {
        const int step = nearest_step(angle);
        if (!made_[step]) rotate(texture, step * rotation_step, thrust, sprites_[step]);
        made_[step] = true;
        return sprites_[step];
    }

private:
    Array<bool, rotation_steps> made_{};
    Array<Pixmap<Size, Size>, rotation_steps> sprites_{};
};

using Sprite = Pixmap<Texture::size, Texture::size>;
using ShipRotations = Rotations<Texture::size>;
using RockRotations = Rotations<2 * rock_radius>;

constexpr Colour side_colours[sides] = {Colour::blue, Colour::red};

extern const Texture ship_textures[sides];
extern const Texture rock_textures[rock_kinds];

}  // namespace spacewar
