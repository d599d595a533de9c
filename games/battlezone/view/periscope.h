// What is seen from the tank, in 3-D.
#pragma once

#include "games/battlezone/rules/world.h"
#include "games/battlezone/view/models.h"
#include "games/battlezone/view/panorama.h"

namespace battlezone {

constexpr Point line_of_sight{Canvas::width / 2, 348};
constexpr Fixed eye_height = 2.625;
constexpr int focal_bits = 10;

constexpr Colour tank_colour = Colour::green;
constexpr Colour missile_colour = Colour::yellow;
constexpr Colour saucer_colour = Colour::cyan;

// Flying wreckage and sparks. Every flight follows from a seed and an age, so there is nothing to step.
struct Explosion {
    // How a kind of thing blows up.
    struct Style {
        const Span<const Piece>* pieces;  // Null for sparks alone.
        Colour colour;
        int sparks;
        int frames;
    };

    const Style* style = nullptr;
    Vec2 position{};
    Angle heading = 0;
    Angle blown = 0;  // Every piece drifts this way.
    uint32_t seed = 0;
    int age = 0;

    bool over() const { return age >= style->frames; }

    // `ground` is its position as the camera sees it.
    void draw(solid::View& view, const solid::Vec3& ground, Angle camera_heading) const;
};

// An enemy's, the saucer's and the sparks of four shells. When there are more, the oldest sparks go.
constexpr size_t explosions_max = 6;

// `jolt` moves the whole picture down by that many pixels.
void draw_periscope(Canvas& canvas, const World& world, Span<const Explosion> explosions, uint32_t frame, int jolt);

}  // namespace battlezone
