// The whole picture, under either rules.
#pragma once

#include "games/spacewar/view/classic_view.h"
#include "games/spacewar/view/colour_view.h"
#include "games/spacewar/view/panels.h"

namespace spacewar {

class View {
public:
    void step(const World& world);
    void draw(Canvas& canvas, const World& world) const;

    Players players{};

private:
    void draw_backdrop(Canvas& canvas, const World& world, bool stars) const;

    ClassicView classic_;
    ColourView colour_;
};

// Two ships chase each other round the sun, among whatever has been chosen.
void draw_title(Canvas& canvas, const Choices& choices, uint32_t frame);
void draw_emblem(Canvas& canvas, Point centre, uint32_t frame);
void draw_colour_emblem(Canvas& canvas, Point centre, uint32_t frame);
void draw_lobby(Canvas& canvas);

}  // namespace spacewar
