#pragma once

#include "games/invaders/rules/world.h"
#include "games/lib/vector/particles.h"

namespace invaders {

class View {
public:
    explicit View(uint32_t best_score) : best_score_(best_score) {}

    void step(const World& world);
    void draw(Canvas& canvas, const World& world) const;

private:
    // Stays on the screen for a moment. Only the latest of each sort is shown.
    struct RecentHit {
        Event event;
        int frames_left = 0;
    };

    static constexpr int margin = 200;  // Wide enough that no spark lives to wrap round.

    void show(const Event& event);

    Particles particles_{WrapWorld({-margin, -margin, Canvas::width + 2 * margin, Canvas::height + 2 * margin})};
    RecentHit invader_;
    RecentHit mystery_;
    int flash_ = 0;
    uint32_t best_score_;
};

void draw_title(Canvas& canvas, const Choices& choices, uint32_t frame);
void draw_emblem(Canvas& canvas, Point centre, uint32_t frame);

}  // namespace invaders
