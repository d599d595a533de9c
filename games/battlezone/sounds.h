#pragma once

#include "games/battlezone/rules/world.h"

namespace battlezone {

// Plays what has just happened, and keeps the engine, saucer and missile sounding.
class Sounds {
public:
    void step(const World& world, Output& output);

private:
    int revs_ = 0;  // The engine follows the treads, a little behind.
};

}  // namespace battlezone
