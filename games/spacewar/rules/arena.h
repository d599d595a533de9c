// One round: two ships, their torpedoes, the asteroids and the sun.
#pragma once

#include "games/lib/digest.h"
#include "games/lib/random.h"
#include "games/spacewar/rules/physics.h"

namespace spacewar {

using BothControls = Array<Controls, sides>;

struct Ship {
    enum class State : uint8_t { flying, away, breaking_out, wrecked };
    static constexpr int full_shield = 100;

    Body body;
    Angle heading = 0;
    int spin = 0;  // As an Angle a frame.
    State state = State::flying;
    bool thrusting = false;
    int shield = 0;  // Always zero in Classic, where any blow kills.
    int fuel = 0;
    int torpedoes = 0;
    int reload = 0;
    int jumps = 0;       // Made so far.
    int jump_timer = 0;  // Frames left away, breaking out or recharging.

    bool alive() const { return state != State::wrecked; }
    bool flying() const { return state == State::flying; }
    bool solid() const { return flying() || state == State::breaking_out; }
};

struct Torpedo {
    Body body;
    int age = 0;
    uint8_t side = 0;
    bool spent = false;
};

// Those of a kind start at one angle and spin one way, so only the fastest ever needs a new picture.
struct Rock {
    Body body;
    Angle angle = 0;
    int16_t spin = 0;
};

// Something to be seen, heard or scored.
struct Event {
    enum class Kind : uint8_t { fired, puffed, shot, bumped, exploded, jumped, returned };

    Kind kind = Kind::fired;
    uint8_t side = 0;  // Whose ship or torpedo it happened to.
    Body body;
};

struct RoundPlan {
    int rocks = 0;
    Array<int, sides> shields{};
    bool target_practice = false;  // The second ship is an unarmed drone.
};

class Arena {
public:
    static constexpr size_t torpedoes_max = 32;  // When full, firing does nothing.
    static constexpr size_t rocks_max = 8;
    static constexpr size_t events_max = 64;  // Ample: one for each torpedo, and the ships'. Any more are dropped.

    Arena(const Rules& round_rules, const RoundPlan& plan, uint32_t seed);

    void step(const BothControls& controls);

    bool can_jump(const Ship& ship) const;
    bool threatens(const Torpedo& torpedo, int side) const;
    int frames_left() const { return max(0, rules.round_frames - frame); }
    // A ship is wrecked, or in Classic the torpedoes or the time have run out.
    bool decided() const;
    void add_to(Digest& digest) const;

    Rules rules;
    int frame = 0;
    Array<Ship, sides> ships{};
    FixedVector<Torpedo, torpedoes_max> torpedoes;
    FixedVector<Rock, rocks_max> rocks;
    FixedVector<Event, events_max> events;  // Of the last step.

private:
    // arena.cpp
    void launch_ship(int side, const RoundPlan& plan);
    Vec2 clear_place();
    void move_torpedoes();
    void move_rocks();
    void emit(Event::Kind kind, int side, const Body& body);

    // flight.cpp
    void fly(int side, const Controls& controls);
    void steer(Ship& ship, const Controls& controls) const;
    void fire(int side, const Controls& controls);
    void meet_sun(int side);
    void run_hyperdrive(int side);

    // collisions.cpp
    void collide();
    void collide_ships();
    void collide_with_ships(Torpedo& torpedo);
    void collide_with_torpedoes(Torpedo& torpedo);
    void collide_with_scenery(Torpedo& torpedo);
    void spend(Torpedo& torpedo);
    void damage(int side, int amount, Event::Kind kind);
    void wreck(int side);

    Random random_;
};

}  // namespace spacewar
