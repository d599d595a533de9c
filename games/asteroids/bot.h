#pragma once

#include "games/asteroids/rules/world.h"

namespace asteroids {

// Plays like a good player. It looks round the sky only now and then, picks whatever will hit it soonest, and
// keeps its eye on that until the next look. So it leads its shots well, but can be taken by surprise.
class Bot {
public:
    explicit Bot(uint32_t seed) : random_(seed) {}

    Controls controls(const World& world);

private:
    // Something already shot at, known by its velocity.
    struct PendingHit {
        Vec2 velocity;
        int frames_left = 0;  // Until the shot arrives.
    };

    void look_round(const World& world, Controls& controls);
    void attack(const World& world, const Body& target, int radius, Controls& controls);
    bool already_shot_at(const Body& body) const;

    Random random_;
    int frames_to_look_ = 0;
    Body target_;  // Where it expects its target to be.
    int aim_error_ = 0;
    bool threatened_ = false;
    bool dodging_ = false;
    Array<PendingHit, shots_max> pending_hits_{};
    uint32_t shots_fired_ = 0;
    int frames_to_reload_ = 0;
};

}  // namespace asteroids
