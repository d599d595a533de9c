// The pilots that are not people. They fly as a player with a mouse does, by moving the cursor.
#pragma once

#include "games/dstar/rules/battle.h"

namespace dstar {

// Chases what the radar has locked on, or else flies lazy circles. The aggressive one also shoots.
Orders autopilot(const Battle& battle, const Ship& ship, bool aggressive);

// The same orders, unless the ship must climb away from the sun.
Orders minding_the_sun(const Ship& ship, Orders orders);

struct Skill {
    static constexpr int trigger_period = 32;

    int turn;            // The most of Stick::full_turn that it uses.
    int cursor_speed;    // A frame.
    int burst_frames;    // For how many of every `trigger_period` it will fire.
    int throttle;        // When it is running.
    int run_frames;      // After it breaks off an attack.
    int missile_frames;  // Between launches, or zero for never.
    bool dodges;
};

constexpr StringView robot_names[robots_max] = {"Rust", "Flint", "Cog", "Vex", "Slag", "Jinx", "Zinc"};

constexpr Skill ace{Stick::full_turn, 7,   Skill::trigger_period, Ship::throttle_max, frames_in(0.8),
                    frames_in(9.0),   true};

// Hunts by eye as well as by radar. From a stalemate, or when it is hurt, it runs: weaving towards a planet or
// the monolith, which keeps fights among the scenery; or in a match to a place near the sun, which keeps them together.
class Robot {
public:
    Robot() = default;
    explicit Robot(uint32_t seed) : random_(seed), landmark_(random_.below(Space::planets + 1)) {}

    // With no `quarry` it takes the handiest enemy.
    Orders hunt(const Battle& battle, const Ship& ship, const Skill& skill, const Ship* quarry = nullptr);
    // Keeps running, and shoots at `enemy` only if it comes in front.
    Orders patrol(const Battle& battle, const Ship& ship, const Skill& skill, const Ship& enemy);
    // As `hunt`, with all that a match adds: bullets, warp, the station and the team.
    Orders fight(const Battle& battle, const Ship& ship, const Skill& skill);

private:
    bool should_break_off(const Ship& ship, const Vec3& quarry_seen);
    Orders run(const Battle& battle, const Ship& ship, const Skill& skill);
    void work_weapons(Orders& orders, const Ship& ship, const Skill& skill, const Vec3& quarry_seen);

    Random random_;
    size_t landmark_ = 0;  // In Space::scenery.
    Stick weave_;
    int weave_frames_ = 0;
    int run_frames_ = 0;
    int frames_turning_ = 0;
    int frames_since_launch_ = 0;
    int trigger_frame_ = 0;
};

}  // namespace dstar
