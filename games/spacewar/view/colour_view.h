// 3060's picture of the arena.
#pragma once

#include "games/lib/vector/particles.h"
#include "games/spacewar/rules/arena.h"
#include "games/spacewar/view/sprites.h"

namespace spacewar {

class ColourView {
public:
    void step(const Arena& arena);
    void draw(Canvas& canvas, const Arena& arena, bool stars) const;

private:
    struct Ring {
        Vec2 centre;
        int frames_left = 0;
    };

    void show(const Event& event);
    void draw_ship(Canvas& canvas, const Arena& arena, int side) const;
    void draw_blast(Canvas& canvas) const;

    Particles sparks_;
    Random random_;
    Ring blast_;
    Array<int, sides> shield_glow_{};  // Frames left.
    uint32_t frame_ = 0;
    mutable ShipRotations ships_[sides][2];  // Coasting, and under thrust.
    mutable RockRotations rocks_[rock_kinds];
};

}  // namespace spacewar
