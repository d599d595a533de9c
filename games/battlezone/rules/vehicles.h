// Tanks, missiles and shells: how they move, and how the enemy's are steered.
#pragma once

#include "games/battlezone/rules/battlefield.h"
#include "games/lib/digest.h"

namespace battlezone {

// Each is -1 for back, 0 or 1 for forward.
struct Treads {
    int left = 0;
    int right = 0;

    // As one stick would set them: a turn alone pivots, and a turn on the move stops one tread.
    static constexpr Treads steering(int forward, int rightward) {
        return {clamp(forward + rightward, -1, 1), clamp(forward - rightward, -1, 1)};
    }

    // Both from -2 to 2.
    constexpr int thrust() const { return left + right; }
    constexpr int turn() const { return left - right; }
};

struct Shell {
    static constexpr Fixed speed = per_second(62.5);
    static constexpr int lifetime = frames_in(2);

    Vec2 position{};
    Angle heading = 0;
    int frames_left = 0;

    constexpr bool flying() const { return frames_left > 0; }
};

// What the player's tank and the enemy's have in common.
struct Tank {
    static constexpr Fixed radius = 4.375;  // To the muzzle.
    static constexpr Fixed speed_per_tread = per_second(5.66);
    static constexpr int turn_per_tread = degrees(11 * frame_seconds());

    Vec2 position{};
    Angle heading = 0;

    // False if an obstacle or the other tank stopped it; it still turns. `power` multiplies both rates.
    bool drive(Treads treads, const Tank* other, int power = 1);
    Shell fire() const;

    // How far it must turn to face a place, positive to the right.
    int turn_to(Vec2 place) const;
};

// Half of the player's field of view.
constexpr int half_view = degrees(21);

// How hard an enemy tries. It is settled when the enemy appears.
struct Difficulty {
    static constexpr int aggression_max = 6;

    int aggression = 0;
    bool fires_only_in_view = false;  // At first, fires only from where the player can see it.
    Fixed straight_within;            // A missile stops zigzagging this near the player.
};

// The one tank, supertank or missile that is after the player.
struct Enemy : Tank {
    enum class Kind : uint8_t { tank, supertank, missile };
    enum class Plan : uint8_t { attack, roam, back_away };

    static constexpr int holds_fire_frames = frames_in(2);
    static constexpr int patience_frames = frames_in(16);  // After this long, every tank attacks.
    static constexpr Fixed drop_height = 20;               // Of a new missile.

    Kind kind = Kind::tank;
    Difficulty difficulty{};
    int age = 0;
    Vec2 velocity{};

    // Tanks.
    Plan plan = Plan::roam;
    int plan_frames = 0;  // For a missile, what is left of this leg of its zigzag.
    Angle course = 0;
    int side = 1;     // Which way it backs away or zigzags.
    Fixed mileage{};  // Within the last unit; it moves the treads.

    // Missiles.
    Fixed height{};

    bool is_missile() const { return kind == Kind::missile; }
    Fixed hit_radius() const { return is_missile() ? Fixed(2) : Fixed(2.875); }
    bool under_shells() const { return height < shell_height; }

    void step(const Tank& player, Random& random);
    bool wants_to_fire(const Tank& player) const;
    void add_to(Digest& digest) const;

private:
    int power() const { return kind == Kind::supertank ? 2 : 1; }
    void drive_tank(const Tank& player, Random& random);
    void choose_plan(const Tank& player, Random& random);
    Treads treads_for(Angle wanted, bool hold_ground) const;
    void fly_missile(const Tank& player, Random& random);
};

}  // namespace battlezone
