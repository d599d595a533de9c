#pragma once

#include "games/battlezone/rules/world.h"

namespace battlezone {

// Plays as a practised person does: never sits still in front of a loaded gun, turns in while the enemy
// reloads, leads its shots, and backs away from missiles.
class Bot {
public:
    // As on one stick: each is -1, 0 or 1.
    struct Command {
        int forward = 0;
        int rightward = 0;
        bool fire = false;
    };

    Controls controls(const World& world);

private:
    Command choose(const World& world);
    Command fight_tank(const World& world);
    void steer_clear(const World& world, Command& command);

    Command detour_;
    int detour_frames_ = 0;
};

}  // namespace battlezone
