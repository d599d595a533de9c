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

// To the team.
enum class Call : uint8_t { none, help, attack, coming };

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
    // Only in a match.
    bool shoot = false;
    bool warp = false;
    Call call = Call::none;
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

// It has no guidance and no fuel, and only the sun turns it.
struct Bullet {
    static constexpr Fixed speed = Missile::speed;
    static constexpr int life_frames = frames_in(2.7);

    Vec3 position;
    Vec3 velocity;
    Tag owner = 0;
    bool remote = false;  // Then it is only for show: its owner's machine decides what it hits.
    int frames_left = life_frames;
};

// How the fighters differ.
struct Build {
    Fixed speed;  // At full throttle.
    int turn_percent;
    int damage_percent;  // Of what hits it.
};

inline constexpr Build builds[] = {
    {ship_speed, 100, 100},          // Dart.
    {ship_speed, 100, 100},          // Crab.
    {ship_speed * 5 / 4, 120, 140},  // Wasp.
    {ship_speed * 5 / 6, 85, 70},    // Ray.
    {0, 0, 100},                     // A reactor's armour is up to the battle.
};

struct Ship {
    static constexpr Fixed radius = 28;
    static constexpr int throttle_max = 64;
    static constexpr int shield_max = 100;
    static constexpr int long_ago = INT16_MAX;
    static constexpr int full_laser_damage = 10;  // Of one pulse.
    static constexpr size_t missiles_max = 8;     // With this many in flight, no more can be armed.
    static constexpr Fixed warp_speed = ship_speed * 6;
    static constexpr int warp_length_frames = frames_in(1.1);
    static constexpr int warp_charge_frames = frames_in(20.0);
    static constexpr int trail_length_frames = frames_in(5.0);
    static constexpr int call_length_frames = frames_in(8.0);

    Tag tag = 0;
    Profile profile;
    Fighter fighter = Fighter::dart;
    bool remote = false;
    int named_for_id = -1;  // A player who gave no name goes by its id, which may change.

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
    int warp_frames = 0;        // That are left of a warp.
    uint8_t bullets_fired = 0;  // These two wrap. A change tells of one more.
    uint8_t calls_made = 0;
    Call call = Call::none;
    bool ready = false;  // For a rematch.

    // Every machine works these out.
    Vec3 fall;  // Towards the sun, in a frame.
    Vec3 trail_start;
    Vec3 trail_end;
    int trail_frames = 0;
    int call_frames = 0;  // For which the last call still stands.

    // Known only to the machine that flies it.
    Score score;  // But the session keeps a player's in a match.
    int laser_damage = full_laser_damage;
    int frames_to_pulse = 0;
    int frames_since_hit = long_ago;
    Vec3 hit_from;  // The direction from which it was last hit. Only for show.
    int frames_dead = 0;
    bool loading = false;  // A missile is being armed, or is armed.
    int arming_frames = 0;
    MissileId loaded_id = 0;
    int frames_to_bullet = 0;
    int frames_to_warp = 0;
    int frames_to_bump = 0;  // One collision counts once.
    int wear = 0;            // Damage that has yet to cost a whole point of shield, in hundredths.

    Vec3 correction;  // How far it has still to slide: to where it really is, or away from a collision.

    const Build& build() const { return builds[static_cast<size_t>(fighter)]; }
    bool is_reactor() const { return fighter == Fighter::reactor; }
    bool warping() const { return warp_frames > 0; }
    bool is_mate_of(const Ship& other) const { return tag != other.tag && !is_enemy_of(other); }
    bool just_hit() const { return frames_since_hit < 2; }
    bool armed() const { return loading && arming_frames == 0 && loaded_id != 0; }
    bool needs_missile_id() const { return loading && loaded_id == 0; }
    bool straying() const { return !pose.position.shorter_than(arena_radius); }
    bool is_enemy_of(const Ship& other) const {
        return tag != other.tag && (profile.team == Team::none || profile.team != other.profile.team);
    }
    Fixed speed() const { return warping() ? warp_speed : build().speed * throttle / throttle_max; }
    Vec3 velocity() const { return pose.orientation.forward() * speed(); }
    // Where the lasers point, in the ship's own terms, with z = 1.
    Vec3 aim_ray() const { return {Fixed(aim.x) / Stick::focal, Fixed(-aim.y) / Stick::focal, 1}; }

    // Starts a new life.
    void launch(const Pose& from);
    void begin_warp();
    void obey(const Orders& orders);
    void fly();
};

// The stick that puts the cursor on a point given in the ship's own terms, or else turns towards it.
Stick stick_towards(const Vec3& seen);

}  // namespace dstar
