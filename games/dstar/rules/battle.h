// Every ship, and the rules between them: radar, lasers, missiles and crashes. The machine that fires
// decides what it has hit, and the machine that is hit decides when it has died.
#pragma once

#include "games/dstar/rules/ship.h"

namespace dstar {

constexpr size_t robots_max = 7;

constexpr Fixed laser_range = 400;
constexpr Fixed radar_range = 1500;
constexpr Fixed sight_range = 1300;  // Unless a ship gives itself away.

// Something to be seen, heard, scored or sent.
struct Event {
    enum class Kind : uint8_t {
        // The player's own.
        wave_began,
        hurt,
        fired,
        locked,
        armed,
        launched,
        shot_bullet,
        warp_charged,
        // Anywhere.
        hit,  // On a ship other than the player's.
        missile_burst,
        exploded,
        death_announced,
        warped,
        bumped,
        station_fell,
        // Of a match. Each has its news.
        match_began,
        match_ended,
        called,
        arrived,
        left,
        refused,
        // For the campaign and the network.
        hit_remote,  // Its machine has yet to be told.
        destroyed,   // A ship flown here.
    };
    using News = FixedString<60>;

    Kind kind = Kind::wave_began;
    bool by_player = false;
    Pose pose{};
    Vec3 from_player{};  // As things stood at that moment.
    Vec3 velocity{};     // Of a ship that exploded, as are the next two.
    Fighter fighter = Fighter::dart;
    Team team = Team::none;
    Hit hit{};       // For `destroyed`, just its victim.
    Tag killer = 0;  // None after a crash.
    News news{};
};

class Battle {
public:
    static constexpr int pulse_frames = 4;
    static constexpr size_t ships_max = roster_max + drones_max;
    static constexpr size_t bullets_max = 64;  // When full, the oldest goes, and another machine's before ours.
    // When only `events_reserved` places are left, what is just for show is dropped. The last of those are kept for
    // the deaths of all the ships flown here.
    static constexpr size_t events_max = 112;
    static constexpr size_t events_reserved = 56;

    // In a match, it is left to the network to announce deaths, even if nobody else is there.
    bool is_match() const { return space.has_sun(); }

    // Moves a ship flown here, and works its radar and weapons.
    void fly(Ship& ship, const Orders& orders);
    // Moves a remote ship on by dead reckoning.
    void coast(Ship& ship);
    // To a ship flown here.
    void take_hit(Ship& victim, Tag shooter, const Hit& hit);

    // match_flight.cpp. This one is called once a step, after the ships have moved.
    void fly_bullets();
    void fire_bullet(const Ship& ship);
    void hear_call(Ship& caller);

    void emit(const Event& event);
    void emit_news(Event::Kind kind, StringView news, bool by_player = false);
    void emit_at(Event::Kind kind, const Vec3& position, bool by_player = false);
    void explode(const Ship& ship);
    // The killer is empty after a crash.
    Event::News announce_death(StringView victim, StringView killer, bool by_player);

    const Ship* find(Tag tag) const;
    Ship* find(Tag tag) { return const_cast<Ship*>(static_cast<const Battle&>(*this).find(tag)); }
    // Whether the lasers would reach something of this size, were they firing.
    bool in_line_of_fire(const Ship& ship, const Vec3& at, Fixed radius) const;
    bool is_locked_on(const Ship& ship) const;
    // Of those that it can see, or in a match of all, the one that it could soonest shoot at; or null.
    const Ship* handiest_enemy(const Ship& ship) const;
    // The nearest missile that is chasing the ship, or null.
    const Missile* missile_chasing(const Ship& ship) const;

    // The first is the player's.
    FixedVector<Ship, ships_max> ships;
    FixedVector<Bullet, bullets_max> bullets;
    FixedVector<Event, events_max> events;
    Space space;
    bool ceasefire = false;  // Nothing can be hurt.

private:
    void sweep_radar(Ship& ship, bool next_target) const;
    void fire_lasers(Ship& ship);
    void fly_missiles(Ship& owner);
    void land_hit(const Ship& shooter, Ship& victim, MissileId missile, int damage);
    void destroy(Ship& ship, Tag killer);

    // match_flight.cpp
    void obey_in_match(Ship& ship, Orders orders);
    void drift(Ship& ship);
    void collide(Ship& ship);
    void bump(Ship& ship, const Ship& by);
    bool strikes(const Bullet& bullet);
    int damage_percent(const Ship& victim) const;

    uint32_t match_frame_ = 0;
};

// Lasers, radar and a warp's trail show from any distance, and so do team-mates and reactors.
inline bool can_see(const Ship& watcher, const Ship& ship) {
    return ship.alive && (ship.firing || ship.radar || watcher.lock == ship.tag ||
                          (ship.pose.position - watcher.pose.position).shorter_than(sight_range) ||
                          ship.trail_frames > 0 || ship.is_mate_of(watcher) || ship.is_reactor());
}

}  // namespace dstar
