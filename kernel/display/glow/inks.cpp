#include "kernel/display/glow/inks.h"

namespace glow {
namespace {

// The look of a beam. Widths are to where the light ends, in sixteenths of a unit.
constexpr int core_width = 35;
constexpr int faint_core_width = 25;
constexpr int core_percent = 145;     // Of the beam's energy, in its very middle.
constexpr int white_from_level = 42;  // Of a colour as bright as can be.
constexpr int halo_from_energy = 19;  // Likewise.
constexpr int halo_per_energy = 5;
constexpr int faint_below_energy = 19;

int brightest_part(Rgb colour) { return max(colour.red, max(colour.green, colour.blue)); }

Rgb at_level(Rgb colour, int level) {
    const int white = max(level * brightest_part(colour) / 255 - white_from_level, 0) * 4;
    const auto part = [&](int value) {
        const int own =
            value * min(level, Beam::full_energy * 255 / max(brightest_part(colour), 1)) / Beam::full_energy;
        return static_cast<uint8_t>(min(own + white, 255));
    };
    return {part(colour.red), part(colour.green), part(colour.blue)};
}

// A halo is a deeper colour than its beam, as a phosphor's is to the eye.
Rgb deepened(Rgb colour) {
    const int brightest = max(brightest_part(colour), 1);
    const auto part = [&](int value) {
        return static_cast<uint8_t>(value * (value + brightest) * 255 / (2 * brightest * brightest));
    };
    return {part(colour.red), part(colour.green), part(colour.blue)};
}

}  // namespace

void Inks::attach(const PixelOrder& order, Scale scale) {
    order_ = order;
    scale_ = scale;
    tint_ = {};
    for (int index = 0; index < palette_size; ++index)
        brightnesses_[index] = brightest_part(rgb_of(static_cast<Colour>(index)));
    for (int named = 0; named < named_colours; ++named)
        for (int energy = 0; energy <= Beam::energy_max; ++energy) {
            const int above = energy * brightest_part(rgb_of(static_cast<Colour>(named))) / 255 - halo_from_energy;
            halo_strengths_[named][energy] = above < 3 ? 0 : min(above * halo_per_energy, 255);
        }
    mix();
}

void Inks::set_tint(Tint tint) {
    if (tint == tint_) return;
    tint_ = tint;
    mix();
}

Pixel Inks::light(Rgb colour) const {
    return scaled(order_.pixel_of(colour), whole_share - tint_.strength * whole_share / Tint::full);
}

void Inks::mix() {
    black_ = scaled(order_.pixel_of(rgb_of(tint_.towards)), tint_.strength * whole_share / Tint::full);
    for (int index = 0; index < palette_size; ++index) palette_[index] = solid(rgb_of(static_cast<Colour>(index)));
    for (int named = 0; named < named_colours; ++named) {
        const Rgb colour = rgb_of(static_cast<Colour>(named));
        for (int level = 0; level < levels; ++level)
            beam_levels_[named][level] = addable(light(at_level(colour, level)));
        const Pixel halo = light(deepened(colour));
        for (int level = 0; level < halo_levels; ++level)
            halo_levels_[named][level] = widened(scaled(halo, level * whole_share / halo_levels));
        for (auto& pair : cross_sections_[named]) pair[0].taps = pair[1].taps = 0;
    }
}

// The taps of a diagonal line cross it at a slant, so they must reach further.
void Inks::work_out(CrossSection& section, const Beam& line, bool diagonal) const {
    constexpr int unit = FinePoint::unit;
    const bool faint = line.energy < faint_below_energy;
    const int width =
        min(scale_(faint ? faint_core_width : core_width) * (diagonal ? 5 : 4) / 4, taps_max * unit * 2 / 3);
    section.taps = clamp((width + unit / 4) / unit / (faint ? 2 : 1) * 2, 2, taps_max);
    for (int phase = 0; phase < 1 << phase_bits; ++phase)
        for (int tap = 0; tap < section.taps; ++tap) {
            const int distance = (tap + 1 - section.taps / 2) * unit - ((2 * phase + 1) * unit >> (phase_bits + 1));
            const int height = bell(distance * distance * 64 / (width * width));
            section.pixels[phase][tap] = beam_levels(line.named)[line.energy * height * core_percent / (255 * 100)];
        }
}

}  // namespace glow
