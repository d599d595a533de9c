// Lit, filled solids, for the glow display. Give it things as the camera sees them, the farthest first: each
// covers whatever was drawn before it.
#pragma once

#include "games/lib/glow.h"
#include "games/lib/solid/lens.h"
#include "games/lib/solid/model.h"
#include "games/lib/solid/orientation.h"

namespace solid {

// Light that changes evenly through space. At a point it is at_origin + (point - origin) . gain, which
// gives `dark` up to 0 and `bright` from 1.
struct Shading {
    Vec3 origin;
    Vec3 gain;
    Rgb dark;
    Rgb bright;
    int opacity = 100;  // Percent.
    Fixed at_origin = 0;

    static constexpr Shading flat(Rgb colour, int opacity = 100) { return {{}, {}, colour, colour, opacity}; }
    Rgb colour_at(Fixed light) const;
};

// How a part is painted.
struct Finish {
    Rgb colour;  // In full light.
    Colour edges = Colour::black;
    uint8_t edge_brightness = 0;  // Percent.
    bool matt = false;            // Each face is one colour, with no glint.
};

class Shader {
public:
    // `to_light` is a unit long. Glow clips to the canvas's rectangle, and not to the lens's.
    Shader(Glow& glow, const Lens& lens, const Vec3& to_light) : glow_(glow), lens_(lens), to_light_(to_light) {}

    Glow& glow() const { return glow_; }
    const Lens& lens() const { return lens_; }
    const Vec3& to_light() const { return to_light_; }

    // A finish for each part; the last serves for any parts that are left.
    void model(const Model& model, const Pose& pose, Span<const Finish> finishes) const;
    void part(const Part& part, const Pose& pose, const Finish& finish) const;
    // A polygon, which need not be quite flat, of up to Lens::corners_max corners.
    void surface(Span<const Vec3> corners, const Shading& shading) const;

    void beam(const Vec3& from, const Vec3& to, Colour colour, int brightness, Ends ends = Ends::plain) const;
    void spot(const Vec3& at, Colour colour, int size, int brightness) const;
    // A ball of soft light. However near, it is drawn no larger than `pixels_max` in radius.
    void haze(const Vec3& centre, Fixed radius, Rgb colour, int pixels_max = 160) const;

private:
    Shading shading_of(const Vec3& normal, const Pose& pose, const Finish& finish) const;

    Glow& glow_;
    Lens lens_;
    Vec3 to_light_;
};

}  // namespace solid
