// The planets; the stars, which show a turn; and the dust, which shows speed.
#pragma once

#include "games/dstar/rules/space.h"
#include "games/lib/solid/view.h"

namespace dstar {

// Both take an index into `planets`. The reach includes any ring.
Fixed planet_reach(size_t index);
// `seen` is its centre as the camera sees it. It hides what is drawn after it.
void draw_planet(solid::View& view, const Orientation& camera, const Vec3& seen, size_t index, bool marked);

// As far as 39° to either side, and 27° up and down. `thinning`, from 0 to 1, leaves out up to two thirds, faintest
// first.
void draw_stars(solid::View& view, const Orientation& camera, Fixed thinning);

// Motes that hang still in space. Each that leaves the view is put back into it, so that none is wasted.
class Dust {
public:
    // `speed` is how fast the camera moves along its line of sight.
    void step(const Pose& camera, Fixed speed);
    void draw(solid::View& view, Fixed thinning) const;

private:
    struct Mote {
        Vec3 position;
        Vec3 seen;
    };

    Array<Mote, 13> motes_{};
    Fixed streak_;
    Random random_;
};

}  // namespace dstar
