// The planets; the stars, which show a turn; and the dust, which shows speed.
#pragma once

#include "games/dstar/view/detail.h"
#include "games/lib/solid/shader.h"
#include "games/lib/solid/view.h"

namespace dstar {

// Three unit vectors, square to each other.
struct Axes {
    Vec3 pole;
    Vec3 across;
    Vec3 along;

    Axes seen_by(const Orientation& camera) const;
    // About the pole.
    Axes turned(Angle angle) const;
};

// A circle on a planet, round the pole of its axes.
struct Marking {
    const Axes& axes;
    Fixed height;  // These two are the sine and cosine of its latitude.
    Fixed radius;
    Colour colour;
};

// What both displays show of a planet.
struct Planet {
    const Axes& axes;
    Colour colour;
    Span<const Marking> markings;
    Fixed ring;     // In its own radii; zero for none.
    uint8_t style;  // Which of the campaign's planets it is, or takes after.
    Fixed radius = 0;
    uint32_t seed = 0;  // Of its features, if it was generated.

    static Planet in(const Space& space, size_t index);
    // It includes any ring.
    Fixed reach() const { return ring == 0 ? radius : radius * ring * 5 / 4; }
};

// `seen` is its centre as the camera sees it. It hides what is drawn after it.
void draw_planet(solid::View& view, const Orientation& camera, const Vec3& seen, const Planet& look, int nearness);
// Only its lines of latitude and longitude, this angle apart.
void draw_grid(solid::View& view, const Axes& axes, const Sphere& seen, Colour colour, int spacing);

// A match's sun. `frame` makes its rays flicker.
void draw_near_sun(solid::View& view, const Vec3& seen, uint32_t frame);
// Where a ball's rim is, as the camera sees it.
solid::Circle rim_of(const Sphere& seen);

// As far as 39° to either side, and 27° up and down.
void draw_stars(solid::View& view, const Orientation& camera);

// Motes that hang still in space. Each that leaves the view is put back into it, so that none is wasted.
class Dust {
public:
    // `speed` is how fast the camera moves along its line of sight.
    void step(const Pose& camera, Fixed speed);
    void draw(solid::View& view) const;
    void draw(const solid::Shader& shader) const;

private:
    struct Mote {
        Vec3 position;
        Vec3 seen;
    };

    Array<Mote, 10> motes_{};
    Fixed streak_;
    Random random_;
};

}  // namespace dstar
