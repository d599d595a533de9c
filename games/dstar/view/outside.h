// Everything that is seen through the windscreen. The player's own ship is left out.
#pragma once

#include "games/dstar/view/effects.h"
#include "games/dstar/view/scenery.h"

namespace dstar {

struct Outside {
    const Pose& camera;
    const Battle& battle;
    const Details& details;
    const Effects& effects;
    const Dust& dust;
    uint32_t frame;

    bool blink() const { return (frame & 2) != 0; }
    // White while it is hit, and on and off while it cannot be.
    Colour colour_now(const Ship& ship) const;
    Colour colour_of(const Missile& missile) const;
    // As the camera sees it, leaning into its turn.
    Pose pose_of(const Ship& ship, const Vec3& seen) const;
    // In the ship's own terms.
    void find_bolt(const Ship& ship, const Vec3& seen, Vec3& tail, Vec3& head) const;
    // It fades from 100, in percent.
    static int trail_strength(const Ship& ship) { return ship.trail_frames * 100 / Ship::trail_length_frames; }
    // From a missile to the end of its trail, as the camera sees it.
    Vec3 trail_of(const Missile& missile) const;
};

// What may be in view, the nearest first.
class Scene {
public:
    enum class Kind : uint8_t { planet, slab, sun, ship, missile, bullet, trail, blast };

    struct Thing {
        Vec3 seen;
        int squared_distance;
        Kind kind;
        uint8_t index;  // In the scenery, ships, bullets or blasts. For a missile or a trail, its ship's.
        uint8_t missile;
    };

    Scene(const Outside& outside, const solid::Lens& lens);

    Span<const Thing> things() const { return {things_, count_}; }

private:
    void add(Kind kind, const Vec3& position, Fixed reach, size_t index = 0, size_t missile = 0);

    const Pose& camera_;
    const solid::Lens& lens_;
    const Space& space_;
    Vec3 forward_;
    size_t count_ = 0;
    // There is room for everything at once. In a union, so that it is not cleared every frame.
    union {
        Thing things_[Space::planets + 1 + Effects::blasts_max + Battle::bullets_max +
                      Battle::ships_max * (2 + Ship::missiles_max)];
    };
};

// On the plain display. Nothing is drawn in `covered`.
void draw_outside(Canvas& canvas, const Outside& outside, Rect covered);

}  // namespace dstar
