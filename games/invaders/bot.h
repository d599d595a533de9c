#pragma once

#include "games/invaders/rules/world.h"

namespace invaders {

// Leads its targets, trims the fleet from the flanks and the bottom, and keeps out from under bombs.
class Bot {
public:
    Controls controls(const World& world);

private:
    int goal_ = Canvas::centre.x;
};

}  // namespace invaders
