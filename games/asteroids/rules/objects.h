// The playfield, and each thing that moves on it: shots, rocks, saucers and the ship.
#pragma once

#include "games/asteroids/spec.h"
#include "games/lib/frame_time.h"
#include "games/lib/random.h"
#include "games/lib/vector/wrap_world.h"

namespace asteroids {

inline constexpr WrapWorld space{Canvas::area};

constexpr Vec2 limited_per_axis(Vec2 velocity, Fixed limit) {
    return {clamp(velocity.x, -limit, limit), clamp(velocity.y, -limit, limit)};
}

struct Shot {
    static constexpr Fixed speed = per_second(384);
    static constexpr Fixed speed_max = per_second(680);
    static constexpr int lifetime = frames_in(1.15);
    static constexpr int radius = 1;

    // From `muzzle` units ahead of the gunner, whose velocity it inherits.
    static Shot fired_from(const Body& gunner, Angle angle, int muzzle) {
        const Vec2 direction = Vec2::unit(angle);
        return {{space.wrapped(gunner.position + direction * muzzle),
                 limited_per_axis(gunner.velocity + direction * speed, speed_max)}};
    }

    Body body;
    int frames_left = lifetime;
};

enum class RockSize : uint8_t { large, medium, small };

constexpr int rock_sizes = 3;

struct Rock {
    static constexpr int outlines = 4;
    // Along each axis.
    static constexpr Fixed speed_min = per_second(37);
    static constexpr Fixed new_speed_max = per_second(96);
    static constexpr Fixed speed_max = per_second(192);

    // Somewhere on the edge, well away from `avoid`.
    static Rock arriving(RockSize size, Vec2 avoid, Random& random);
    // One of the two that this breaks into, if it is not small.
    Rock fragment(Random& random) const;

    constexpr int radius() const { return radii[static_cast<int>(size)]; }
    constexpr int points() const { return values[static_cast<int>(size)]; }

    Body body;
    RockSize size = RockSize::large;
    uint8_t outline = 0;

private:
    static constexpr int radii[] = {26, 14, 8};  // The arcade's, in proportion to the screen.
    static constexpr int values[] = {20, 50, 100};
};

enum class SaucerSize : uint8_t { large, small };

// Crosses the screen once, zigzagging and shooting.
struct Saucer {
    static constexpr Fixed speed = per_second(96);
    static constexpr int frames_per_leg = frames_in(2);
    static constexpr int frames_per_shot = frames_in(0.64);

    // `earlier` is how many have come before it.
    static Saucer arriving(int earlier, uint32_t score, Random& random);
    // How far to either side of the ship the small one may shoot.
    static int aim_error(uint32_t score);

    // False once it has reached the far side.
    bool fly(Random& random);
    bool ready_to_fire() const { return (age + 1) % frames_per_shot == 0; }
    Shot shoot(Vec2 target, uint32_t score, Random& random) const;

    constexpr int radius() const { return size == SaucerSize::large ? 17 : 9; }
    constexpr int points() const { return size == SaucerSize::large ? 200 : 1000; }

    Body body;
    SaucerSize size = SaucerSize::large;
    int age = 0;
};

// Decides when the next saucer comes.
class SaucerTimer {
public:
    explicit SaucerTimer(int earlier) : launched_(earlier) {}

    void start_wave() { frames_to_wait_ = frames_in(8); }
    // A player who is busy with the rocks is left alone, until few remain.
    void note_rock_hit() { frames_of_grace_ = frames_in(5); }
    // For each frame in which one could come. True if it does.
    bool due(int rocks, int wave);

    int launched() const { return launched_; }
    int frames_to_wait() const { return frames_to_wait_; }
    int frames_of_grace() const { return frames_of_grace_; }

private:
    int launched_;
    int frames_to_wait_ = 0;
    int frames_of_grace_ = 0;
};

enum class ShipState : uint8_t {
    flying,
    in_hyperspace,
    wrecked,
    waiting,  // For the centre to be safe.
};

struct Ship {
    static constexpr int radius = 8;
    static constexpr int nose = 12;
    static constexpr int turn_rate = degrees(264 * frame_seconds());
    // The first frame of a turn is gentler, so that a tap can aim at a small rock across the screen.
    static constexpr int tap_turn = degrees(3);
    static constexpr Fixed acceleration = per_second_squared(192);
    static constexpr Fixed speed_max = per_second(392);  // Along each axis.
    static constexpr Fixed coasting = 0.9926;            // Halves the speed in 2.8 s.

    // Turns and accelerates, but does not move.
    void steer(const Controls& controls);
    void enter(ShipState next);
    bool flying() const { return state == ShipState::flying; }

    Body body{Vec2::at(Canvas::centre), {}};
    Angle angle = degrees(-90);
    bool thrusting = false;
    ShipState state = ShipState::flying;
    int state_frames = 0;  // Since the state began.
};

// The chance, in 32, of blowing up on leaving hyperspace. A crowded sky is dangerous enough already.
constexpr int hyperspace_risk(int rocks) { return clamp(8 - (rocks - 3) / 2, 0, 8); }

}  // namespace asteroids
