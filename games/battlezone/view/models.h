// Everything stands on y = 0 and faces along z, except shells and pieces, which turn about their middles.
#pragma once

#include "games/battlezone/rules/vehicles.h"
#include "games/lib/solid/view.h"

namespace battlezone {

const solid::Model& model_of(Shape shape);
const solid::Model& model_of(Enemy::Kind kind);

extern const solid::Model saucer_model;
extern const solid::Model shell_model;

// A piece of wreckage, and where on the whole it came from.
struct Piece {
    const solid::Model& model;
    solid::Vec3 start;
};

extern const Span<const Piece> tank_pieces;
extern const Span<const Piece> supertank_pieces;
extern const Span<const Piece> small_pieces;

// The plain tank with its moving parts. `mileage` is from 0 to 1.
void draw_tank(solid::View& view, const solid::Pose& pose, Colour colour, uint32_t frame, Fixed mileage);

}  // namespace battlezone
