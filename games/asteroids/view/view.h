#pragma once

#include "games/asteroids/rules/world.h"
#include "games/lib/vector/particles.h"

namespace asteroids {

class View {
public:
    View(uint32_t seed, uint32_t best_score) : particles_(space, seed), best_score_(best_score) {}

    void step(const World& world);
    void draw(Canvas& canvas, const World& world) const;

private:
    Particles particles_;
    uint32_t best_score_;
};

void draw_title(Canvas& canvas, const Choices& choices, uint32_t frame);
void draw_emblem(Canvas& canvas, Point centre, uint32_t frame);

}  // namespace asteroids
