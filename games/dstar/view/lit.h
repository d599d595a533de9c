// The picture on the glow display, where things are solid and the sun lights them. It is painted from far to near.
#pragma once

#include "games/dstar/view/outside.h"
#include "games/lib/solid/shader.h"

namespace dstar {

using solid::Shader;
using solid::Shading;

constexpr Vec3 to_sun{0.48, 0.36, -0.8};
// Of a beam, in percent. A halo is most of what glow costs, so it is kept for what gives off light.
constexpr int brightest_without_halo = 44;

// The way to the sun from a point, both as the camera sees them.
Vec3 light_at(const Outside& outside, const Vec3& seen);

void draw_lit_outside(Canvas& canvas, const Outside& outside);
// The canopy's frame, the panels, and the faces of the dials.
void draw_lit_cockpit(Glow& glow, const Vec3& light);
// What is astern, at the top of the windscreen.
void draw_mirror(Canvas& canvas, const Outside& outside);
void draw_lit_lasers(Glow& glow, Point cursor, uint32_t frame);

void draw_nebulae(const Shader& shader, const Orientation& camera);
void draw_lit_stars(const Shader& shader, const Orientation& camera);
// The direction is as the camera sees it. Its flare is in the pilot's eye, and so goes over everything.
void draw_sun(const Shader& shader, const Vec3& direction);
void draw_flare(const Shader& shader, const Vec3& direction);
// A match's sun, which is among the planets.
void draw_lit_sun(const Shader& shader, const Vec3& seen, uint32_t frame);
// As draw_planet. The view is for its grid.
void draw_lit_planet(const Shader& shader, solid::View& view, const Orientation& camera, const Vec3& seen,
                     const Planet& look, int nearness);
// `thrust` is from 0 to 64.
void draw_lit_ship(const Shader& shader, Fighter fighter, const Pose& seen, Colour colour, int thrust);

}  // namespace dstar
