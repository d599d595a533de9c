#include "kernel/display/colour.h"

#include "kernel/base/array.h"

namespace {

constexpr Array<Rgb, named_colours> named{{
    {0, 0, 0},
    {255, 255, 255},
    {176, 180, 188},
    {92, 96, 108},
    {255, 64, 56},
    {148, 28, 28},
    {64, 255, 96},
    {24, 144, 56},
    {88, 132, 255},
    {36, 56, 156},
    {96, 232, 255},
    {32, 128, 148},
    {255, 236, 88},
    {255, 156, 40},
    {156, 104, 52},
    {255, 96, 224},
}};

constexpr auto palette = [] {
    Array<Rgb, palette_size> colours{};
    for (int index = 0; index < palette_size; ++index)
        colours[index] = blend(named[index % named_colours], {}, 16 - sixteenths_kept(static_cast<Colour>(index)), 16);
    return colours;
}();

}  // namespace

Rgb rgb_of(Colour colour) { return palette[static_cast<size_t>(colour)]; }

// Flattened, so that the blend needs no division.
[[gnu::flatten]] void load_palette(Screen& screen, Tint tint) {
    Array<Rgb, palette_size> colours = palette;
    const Span<Rgb> used(colours.data(), screen.mode().layout == PixelLayout::planar ? named_colours : palette_size);
    if (tint.strength != 0)
        for (Rgb& colour : used) colour = blend(colour, rgb_of(tint.towards), tint.strength, Tint::full);
    screen.set_palette(used);
}
