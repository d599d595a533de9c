// The plain types in which games describe what only the glow display draws.
#pragma once

#include "kernel/base/geometry.h"
#include "kernel/base/optional.h"
#include "kernel/display/colour.h"

// A place in sixteenths of a unit, so that slow things glide.
struct FinePoint {
    static constexpr int fraction_bits = 4;
    static constexpr int unit = 1 << fraction_bits;

    int x = 0;
    int y = 0;

    // A line or dot at a Point goes through its middle. A fill or polygon begins at its top left corner.
    static constexpr FinePoint middle_of(Point at) { return {at.x * unit + unit / 2, at.y * unit + unit / 2}; }
    static constexpr FinePoint corner_of(Point at) { return {at.x * unit, at.y * unit}; }
    constexpr Point point() const { return {x >> fraction_bits, y >> fraction_bits}; }

    constexpr FinePoint operator+(FinePoint other) const { return {x + other.x, y + other.y}; }
    constexpr FinePoint operator-(FinePoint other) const { return {x - other.x, y - other.y}; }
    constexpr bool operator==(const FinePoint&) const = default;
};

// How a surface is coloured.
struct Paint {
    enum class Gradient : uint8_t { none, linear, radial };

    Rgb first{};
    Rgb last{};
    Gradient gradient = Gradient::none;
    uint8_t opacity = 100;  // Percent.
    Point from{};
    Point to{};

    static constexpr Paint flat(Rgb colour) { return {colour, colour}; }
    // Beyond its ends, a gradient keeps their colours.
    static constexpr Paint linear(Point from, Rgb first, Point to, Rgb last) {
        return {first, last, Gradient::linear, 100, from, to};
    }
    // It changes with the square of the distance, as the light on a ball does.
    static constexpr Paint radial(Point centre, Rgb inner, int radius, Rgb outer) {
        return {inner, outer, Gradient::radial, 100, centre, centre + Point{radius, 0}};
    }
    constexpr Paint with_opacity(int percent) const {
        Paint paint = *this;
        paint.opacity = clamp(percent, 0, 100);
        return paint;
    }
};

// A vector monitor's beam rests at the ends of a line, which makes them brighter. That spoils a curve.
enum class Ends : uint8_t { bright, plain };

// What a beam leaves behind where it is no longer drawn.
struct Afterglow {
    uint8_t frames = 3;
    uint8_t strength = 30;          // At first, as a percentage of the beam's brightness.
    Colour colour = Colour::black;  // Black for the beam's own.
};
