// The numbers that make one simulation play as Classic or as 3060. Lengths are canvas units and times frames.
#pragma once

#include "games/lib/frame_time.h"
#include "games/lib/vector/wrap_world.h"
#include "games/spacewar/spec.h"

namespace spacewar {

constexpr int sides = 2;
constexpr int other_side(int side) { return 1 - side; }

constexpr Vec2 sun_position = Vec2::at(Canvas::centre);
constexpr int rock_radius = 14;
constexpr int rock_kinds = 2;

struct Sun {
    Fixed mass;    // Its pull at a distance of one. Zero if there is no sun.
    Fixed radius;  // A ship whose centre comes this near is caught.
    bool lethal = true;

    constexpr bool present() const { return mass != 0; }
};

struct Engine {
    int turn = 0;         // As an Angle a frame.
    int turn_frames = 1;  // To work up to that rate, so that a tap is a fine adjustment.
    Fixed thrust;
    Fixed speed_max;
    int fuel = 0;  // Frames of thrust.

    constexpr int spin_gain() const { return turn / turn_frames; }
};

struct Gun {
    Fixed speed;  // On top of the ship's own.
    int reload = 0;
    int lifetime = 0;
    int stock = 0;
};

struct Hyperdrive {
    int away = 0;
    int breakout = 0;  // Spent as a helpless dot.
    int recharge = 0;
    int jumps = 0;
};

struct Rules {
    bool classic = true;
    WrapWorld world{Canvas::area};
    Sun sun;
    Engine engine;
    Gun gun;
    Hyperdrive hyperdrive;
    Fixed reach;  // A torpedo this near a ship's centre hits it.
    int round_frames = 0;
    int ending_frames = 0;  // From a death to the end of the round, which the survivor must last out.
    bool spin_inertia = false;
    Trigger trigger = Trigger::repeat;
};

// The first ship starts at the lower left, and the second opposite it.
constexpr Point launch_point(const Rules& rules, int side) {
    const Point corner{rules.world.area().width / 4, -rules.world.area().height / 4};
    return side == 0 ? Canvas::centre - corner : Canvas::centre + corner;
}

Rules rules_for(const Choices& choices);

}  // namespace spacewar
