// Classic's picture of the arena. The PDP-1's beam was blue-white, and left a yellow-green afterglow.
#pragma once

#include "games/lib/vector/outline.h"
#include "games/lib/vector/particles.h"
#include "games/spacewar/rules/arena.h"

namespace spacewar {

constexpr int hull_radius = 21;

// From the freshest to the oldest.
constexpr Array<Colour, 4> afterglow{dimmed(Colour::yellow, 3), dimmed(Colour::green, 4), dimmed(Colour::green, 6),
                                     dimmed(Colour::green, 7)};

// With glow a blue beam has a white core, and needs no imitating.
inline Colour beam_colour(Canvas& canvas, int side) {
    return side != 0 ? Colour::cyan : canvas.glow() != nullptr ? Colour::blue : Colour::white;
}

// The wedge or the needle.
Outline ship_outline(int side);

void draw_exhaust(Canvas& canvas, const Pose& ship, uint32_t frame);
void draw_classic_sun(Canvas& canvas, Point centre, uint32_t frame);

constexpr int sky_drift_steps = 4;  // To the unit. Only glow shows the steps between.

// The real sky, `drift` steps past Orion. An area shorter than the canvas gets the middle of the band.
void draw_sky(Canvas& canvas, Rect area, uint32_t drift);

class ClassicView {
public:
    void step(const Arena& arena);
    // The sky stays the same for as long as this does.
    uint32_t sky_drift(Canvas& canvas) const;
    void draw(Canvas& canvas, const Arena& arena) const;

private:
    struct Afterimage {
        Vec2 position;
        Shape hull;
    };

    // What a ship leaves on the phosphor: its last few images, and behind them its path. They fade where they
    // lie, so on most frames nothing here changes. Newest first; when a list is full, the oldest makes way.
    struct Trail {
        FixedVector<Afterimage, 3> afterimages;
        FixedVector<Point, 16> path;
    };

    void show(const Event& event);
    void explode(const Body& wreck);
    void show_jump(Vec2 centre);
    void leave_trail(const Arena& arena, int side);
    void draw_trail(Canvas& canvas, const WrapWorld& world, int side) const;
    void draw_ship(Canvas& canvas, const Arena& arena, int side) const;

    Particles sparks_;
    Random random_;
    Array<Trail, sides> trails_{};
    uint32_t frame_ = 0;
    uint32_t sky_units_ = 0;  // How far it has drifted on the plain display.
};

}  // namespace spacewar
