// A fighter and its missiles, and how they move. Another machine's ship moves by the same code between reports.
#pragma once

#include "games/dstar/network/wire.h"
#include "games/dstar/rules/space.h"
#include "games/lib/frame_time.h"

namespace dstar {

// Right and down from the middle of the view.
struct Stick {
    static constexpr int reach = 127;
    static constexpr int vertical_reach = 108;  // The windscreen is wider than it is high.
    static constexpr int full_turn = 64;        // Pushing further turns no faster.
    static constexpr int focal = 256;           // Aiming this far out would be 45° off the nose.

    int x = 0;
    int y = 0;

    constexpr Stick limited(int limit) const { return {clamp(x, -limit, limit), clamp(y, -limit, limit)}; }
    constexpr Stick moved_towards(Stick goal, int step) const {
        const Stick change = Stick{goal.x - x, goal.y - y}.limited(step);
        return {x + change.x, y + change.y};
    }
    constexpr bool operator==(const Stick&) const = default;
};

// What a pilot asks of the ship in one frame.
struct Orders {
    Stick turn{};
    Stick aim{};
    int roll = 0;        // -1, 0 or 1.
    int accelerate = 0;  // Likewise.
    bool fire = false;
    bool switch_radar = false;
    bool next_target = false;
    bool arm = false;
    bool launch = false;
};

constexpr Fixed ship_speed = per_second(140);  // At full throttle.

struct Missile {
    static constexpr Fixed speed = ship_speed * 3;
    static constexpr int fuel_frames = frames_in(15.0);

    MissileId id = 0;
    Vec3 position;
    Vec3 heading;
    Tag target = 0;       // With none it is harmless.
    bool astray = false;  // It had a target and lost it, and now flies in circles.
    int fuel = fuel_frames;

    // `quarry` is where its target is, or null if that has gone.
    void fly(const Vec3* quarry);
};

enum class Fighter : uint8_t { dart, crab };

struct Ship {
    static constexpr Fixed radius = 28;
    static constexpr int throttle_max = 64;
    static constexpr int shield_max = 100;
    static constexpr int long_ago = INT16_MAX;
    static constexpr int full_laser_damage = 10;  // Of one pulse.
    static constexpr size_t missiles_max = 8;     // With this many in flight, no more can be armed.

    Tag tag = 0;
    Profile profile;
    Fighter fighter = Fighter::dart;
    bool remote = false;

    // What the other machines are told.
    bool alive = false;
    bool firing = false;
    bool radar = false;
    Pose pose;
    Stick turn;
    Stick aim;
    int roll = 0;
    int throttle = throttle_max;
    int shield = shield_max;
    int shelter_frames = 0;  // A new ship cannot be hurt until this runs out, or it shoots.
    Tag lock = 0;
    FixedVector<Missile, missiles_max> missiles;

    // Known only to the machine that flies it.
    Score score;  // Against robots. The session keeps that between players.
    int laser_damage = full_laser_damage;
    int frames_to_pulse = 0;
    int frames_since_hit = long_ago;
    Vec3 hit_from;  // The direction from which it was last hit. Only for show.
    int frames_dead = 0;
    bool loading = false;  // A missile is being armed, or is armed.
    int arming_frames = 0;
    MissileId loaded_id = 0;

    Vec3 correction;  // How far a remote ship has still to slide to where it really is.

    bool just_hit() const { return frames_since_hit < 2; }
    bool armed() const { return loading && arming_frames == 0 && loaded_id != 0; }
    bool needs_missile_id() const { return loading && loaded_id == 0; }
    bool straying() const { return !pose.position.shorter_than(arena_radius); }
    bool is_enemy_of(const Ship& other) const {
        return tag != other.tag && (profile.team == Team::none || profile.team != other.profile.team);
    }
    Fixed speed() const { return ship_speed * throttle / throttle_max; }
    Vec3 velocity() const { return pose.orientation.forward() * speed(); }
    // Where the lasers point, in the ship's own terms, with z = 1.
    Vec3 aim_ray() const { return {Fixed(aim.x) / Stick::focal, Fixed(-aim.y) / Stick::focal, 1}; }

    // Starts a new life.
    void launch(const Pose& from);
    void obey(const Orders& orders);
    void fly();
};

// The stick that puts the cursor on a point given in the ship's own terms, or else turns towards it.
Stick stick_towards(const Vec3& seen);

}  // namespace dstar
