// Everything stands on y = 0 and faces along z, except shells and pieces, which turn about their middles.
#pragma once

#include "games/battlezone/rules/vehicles.h"
#include "games/battlezone/view/painter.h"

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

// A model as the camera sees it.
struct Body {
    const solid::Model& model;
    solid::Pose pose;
    Colour colour;
};

// With glow: its faces, and whatever light it gives. `ground` is under it.
void paint_body(Painter& painter, const Body& body, const solid::Vec3& ground, uint32_t frame);

// The plain tank with its moving parts. `mileage` is from 0 to 1.
void draw_tank(solid::View& view, const solid::Pose& pose, Colour colour, uint32_t frame, Fixed mileage);

}  // namespace battlezone
