// Colours as the screen wants them, with the frame's tint already mixed in, so that a flash costs nothing a pixel.
#pragma once

#include "kernel/display/glow/pixel.h"
#include "kernel/display/glow/shapes.h"

namespace glow {

class Inks {
public:
    static constexpr int levels = 128;  // Of light. Beam::full_energy is the colour itself, and more burns to white.
    static constexpr int halo_levels = 64;
    // A line is drawn as a few pixels across it, for each pixel along it. They depend on where its middle falls.
    static constexpr int phase_bits = 3;
    static constexpr int taps_max = 8;

    struct CrossSection {
        int taps;  // Even.
        Pixel pixels[1 << phase_bits][taps_max];
    };

    void attach(const PixelOrder& order, Scale scale);
    void set_tint(Tint tint);

    Pixel black() const { return black_; }
    // For what covers, and for what is added.
    Pixel solid(Rgb colour) const { return light(colour) + black_; }
    Pixel solid(Colour colour) const { return palette_[static_cast<size_t>(colour)]; }
    Pixel light(Rgb colour) const;

    // Of its brightest part, from 0 to 255.
    int brightness(Colour colour) const { return brightnesses_[static_cast<size_t>(colour)]; }

    // By level. They are addable.
    const Pixel* beam_levels(Colour named) const { return beam_levels_[static_cast<size_t>(named)]; }
    const WidePixel* halo_levels_of(Colour named) const { return halo_levels_[static_cast<size_t>(named)]; }
    // From 0 to 255. A faint beam or a tiny spot has none, which makes it much cheaper.
    int halo_strength(const Beam& beam) const {
        return beam.spot_size == 1 ? 0 : halo_strengths_[static_cast<size_t>(beam.named)][beam.energy];
    }
    const CrossSection& cross_section(const Beam& line, bool diagonal) {
        CrossSection& section = cross_sections_[static_cast<size_t>(line.named)][line.energy][diagonal];
        if (section.taps == 0) work_out(section, line, diagonal);
        return section;
    }

    // From 255 at 0, down to 0 at 64 and beyond.
    static int bell(uint32_t squared_distance);

private:
    void mix();
    void work_out(CrossSection& section, const Beam& line, bool diagonal) const;

    PixelOrder order_;
    Scale scale_;
    Tint tint_;
    Pixel black_ = 0;
    Pixel palette_[palette_size];
    uint8_t brightnesses_[palette_size];
    Pixel beam_levels_[named_colours][levels];
    WidePixel halo_levels_[named_colours][halo_levels];
    uint8_t halo_strengths_[named_colours][Beam::energy_max + 1];
    CrossSection cross_sections_[named_colours][Beam::energy_max + 1][2];
};

inline int Inks::bell(uint32_t squared_distance) {
    // The fourth power of a falling line is close to a bell curve, and really ends.
    static constexpr auto curve = [] {
        Array<uint8_t, 64> heights{};
        for (uint32_t left = 64; left > 0; --left) heights[64 - left] = 255 * left * left * left * left >> 24;
        return heights;
    }();
    return squared_distance < curve.size() ? curve.items[squared_distance] : 0;
}

}  // namespace glow
