// Classic with glow. The PDP-1's tube had a P7 phosphor, which flashes blue under the beam and then glows yellow for
// seconds. The display keeps that afterglow, so nothing here remembers where things have been.
#pragma once

#include "games/lib/vector/outline.h"

namespace spacewar::p7 {

constexpr Colour flash = Colour::blue;
constexpr Colour phosphor = Colour::yellow;
constexpr Afterglow spark_afterglow{.frames = 14, .strength = 24, .colour = phosphor};

// A body's velocity must be how far it has moved since the last picture.
void draw_torpedo(Glow& glow, const Body& body);
// Before a hull is drawn: it leaves a smear behind it.
void prepare_for_ship(Glow& glow, const Body& body);
void draw_sun(Glow& glow, Point centre, uint32_t frame);

}  // namespace spacewar::p7
