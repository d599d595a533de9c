#pragma once

#include "games/dstar/rules/ship.h"
#include "games/lib/solid/model.h"
#include "kernel/display/colour.h"

namespace dstar {

// Both `whole` and `fine` begin with the two wings and the hull.
struct FighterModel {
    static constexpr size_t hull_part = 2;
    static constexpr size_t first_window_part = 6;

    solid::Model sketch;  // Its outline, for when more would only be a blur.
    solid::Model whole;
    solid::Model fine;      // For the glow display.
    solid::Model wings[2];  // Left and right: all that the plain display shows of a wreck.
};

constexpr Vec3 exhaust{0, 0, -21};  // On any fighter.

const FighterModel& model_of(Fighter fighter);
const solid::Model& monolith_model();
Colour colour_of(Team team, Fighter fighter);
inline Colour colour_of(const Ship& ship) { return colour_of(ship.profile.team, ship.fighter); }

}  // namespace dstar
