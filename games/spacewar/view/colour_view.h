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
    void show(const Event& event);
    void draw_ship(Canvas& canvas, const Arena& arena, int side) const;

    Particles sparks_;
    Random random_;
    int flash_ = 0;
    Array<int, sides> shield_glow_{};  // Frames left.
    uint32_t frame_ = 0;
    mutable ShipRotations ships_[sides][2];  // Coasting, and under thrust.
    mutable RockRotations rocks_[rock_kinds];
};

}  // namespace spacewar
