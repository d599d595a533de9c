#pragma once

#include "games/dstar/rules/ship.h"
#include "games/lib/solid/model.h"
#include "kernel/display/colour.h"

namespace dstar {

struct FighterModel {
    const solid::Model& whole;
    solid::Model sketch;    // A few lines, for when more would only be a blur.
    solid::Model wings[2];  // Left and right: all that is left when it blows up.
};

constexpr Vec3 exhaust{0, 0, -20};  // On either fighter.

const FighterModel& model_of(Fighter fighter);
const solid::Model& monolith_model();
Colour colour_of(Team team, Fighter fighter);
inline Colour colour_of(const Ship& ship) { return colour_of(ship.profile.team, ship.fighter); }

}  // namespace dstar
