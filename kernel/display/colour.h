#pragma once

#include "kernel/base/algorithm.h"
#include "kernel/display/screen.h"

// Sixteen named colours, which plain VGA can also show, each in eight levels of dimness.
enum class Colour : uint8_t {
    // clang-format off
    black, white, grey, dark_grey, red, dark_red, green, dark_green,
    blue, dark_blue, cyan, dark_cyan, yellow, orange, brown, magenta,
    // clang-format on
};

constexpr int named_colours = 16;
constexpr int dimness_max = 7;
constexpr int palette_size = named_colours * (dimness_max + 1);
inline constexpr uint8_t sixteenths_by_dimness[dimness_max + 1] = {16, 14, 12, 10, 8, 6, 5, 3};

// Dimness 0 is the named colour itself, and dimness_max is about a fifth as bright. There is no going beyond them.
constexpr Colour dimmed(Colour named, int dimness) {
    return static_cast<Colour>(static_cast<int>(named) % named_colours +
                               clamp(dimness, 0, dimness_max) * named_colours);
}

// How bright its dimness leaves it.
constexpr int sixteenths_kept(Colour colour) { return sixteenths_by_dimness[static_cast<int>(colour) / named_colours]; }

Rgb rgb_of(Colour colour);

// From `from` when `part` is 0, to `to` when it is `whole`.
constexpr Rgb blend(Rgb from, Rgb to, int part, int whole = 100) {
    const auto mix = [&](int a, int b) { return static_cast<uint8_t>(a + (b - a) * clamp(part, 0, whole) / whole); };
    return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue)};
}

// In the order of Colour.
inline constexpr Colour darker_named[named_colours] = {
    Colour::black,      Colour::grey,       Colour::dark_grey, Colour::dark_grey, Colour::dark_red,  Colour::dark_red,
    Colour::dark_green, Colour::dark_green, Colour::dark_blue, Colour::dark_blue, Colour::dark_cyan, Colour::dark_cyan,
    Colour::brown,      Colour::brown,      Colour::brown,     Colour::dark_red};

// The named colour that stands in for `colour` on a 16-colour screen.
constexpr Colour nearest_named(Colour colour) {
    const Colour full = dimmed(colour, 0);
    return colour < dimmed(Colour::black, 3) ? full : darker_named[static_cast<int>(full)];
}

// A change to every colour at once, made in the palette because repainting the screen is too slow.
struct Tint {
    static constexpr int full = 16;
    Colour towards = Colour::black;
    int strength = 0;  // 0 to full.

    constexpr bool operator==(const Tint&) const = default;
};

// Palette index and Colour are the same number; on a planar screen only the named ones exist.
void load_palette(Screen& screen, Tint tint = {});
