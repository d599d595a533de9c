// What the glow display adds to the plain's 3-D picture: ground, faces and light. Each call covers the earlier
// ones, so paint from far to near, and only then give a solid::View the edges.
#pragma once

#include "games/battlezone/view/panorama.h"
#include "games/lib/solid/shader.h"
#include "games/lib/vec2.h"

namespace battlezone {

// A short one, since everything moves when the player turns.
constexpr Afterglow solid_afterglow{2, 20};

// Places are as the camera sees them.
class Painter : public solid::Shader {
public:
    Painter(Glow& glow, const solid::Lens& lens, Angle heading);

    // It lights the ground and the faces that are painted after it. Only the strongest counts; 100 is a wreck's.
    void add_fire(const solid::Vec3& at, int strength);

    // As seen from `height` above `eye`, a place on the plain.
    void ground(Vec2 eye, Fixed height);
    // They are a dark shade of `colour`.
    void faces(const solid::Model& model, const solid::Pose& pose, Colour colour) const;

    // A ball of light, and the patch that one throws on the ground. Strengths are percentages.
    void light(const solid::Vec3& at, Fixed radius, Colour colour, int strength) {
        ellipse(at, radius, radius, colour, strength);
    }
    void pool(const solid::Vec3& ground, Fixed radius, Colour colour, int strength);

private:
    void ellipse(const solid::Vec3& at, Fixed across, Fixed up, Colour colour, int strength);
    int firelight_at(const solid::Vec3& at) const;

    Angle heading_;
    solid::Vec3 fire_;
    int fire_strength_ = 0;
};

}  // namespace battlezone
