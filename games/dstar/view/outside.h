// Everything that is seen through the windscreen. The player's own ship is left out.
#pragma once

#include "games/dstar/rules/battle.h"
#include "games/dstar/view/effects.h"
#include "games/dstar/view/scenery.h"

namespace dstar {

struct Outside {
    const Pose& camera;
    const Battle& battle;
    const Effects& effects;
    const Dust& dust;
    uint32_t frame;
};

void draw_outside(Canvas& canvas, const Outside& outside);

}  // namespace dstar
