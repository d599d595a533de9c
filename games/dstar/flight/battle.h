// Every ship, and the rules between them: radar, lasers, missiles and crashes. The machine that fires
// decides what it has hit, and the machine that is hit decides when it has died.
#pragma once

#include "games/dstar/flight/ship.h"

namespace dstar {

constexpr size_t robots_max = 7;

constexpr Fixed laser_range = 400;
constexpr Fixed radar_range = 1500;
constexpr Fixed sight_range = 1300;  // Unless a ship gives itself away.

class Battle {
public:
    static constexpr int pulse_frames = 4;

    class Observer {
    public:
        // By a ship flown here. A remote victim has yet to be told.
        virtual void on_hit(const Ship& shooter, const Ship& victim, const Hit& hit) = 0;
        // Of a ship flown here. There is no killer after a crash.
        virtual void on_destroyed(const Ship& victim, Tag killer) = 0;
        virtual void on_missile_burst(const Vec3& at) = 0;
    };

    explicit Battle(Observer& observer) : observer_(observer) {}

    // Moves a ship flown here, and works its radar and weapons.
    void fly(Ship& ship, const Orders& orders);
    // Moves a remote ship on by dead reckoning.
    void coast(Ship& ship);
    // To a ship flown here.
    void take_hit(Ship& victim, Tag shooter, const Hit& hit);

    const Ship* find(Tag tag) const;
    Ship* find(Tag tag) { return const_cast<Ship*>(static_cast<const Battle&>(*this).find(tag)); }
    bool is_locked_on(const Ship& ship) const;
    // Of those that it can see, the one that it could soonest shoot at; or null.
    const Ship* handiest_enemy(const Ship& ship) const;
    // The nearest missile that is chasing the ship, or null.
    const Missile* missile_chasing(const Ship& ship) const;

    // The first is the player's.
    FixedVector<Ship, max(roster_max, robots_max + 1)> ships;

private:
    void sweep_radar(Ship& ship, bool next_target) const;
    void fire_lasers(Ship& ship);
    void fly_missiles(Ship& owner);
    void land_hit(const Ship& shooter, Ship& victim, MissileId missile, int damage);
    void destroy(Ship& ship, Tag killer);

    Observer& observer_;
};

// Lasers and radar show from any distance.
inline bool can_see(const Ship& watcher, const Ship& ship) {
    return ship.alive && (ship.firing || ship.radar || watcher.lock == ship.tag ||
                          (ship.pose.position - watcher.pose.position).shorter_than(sight_range));
}

// Whether the lasers would reach something of this size, were they firing.
bool in_line_of_fire(const Ship& ship, const Vec3& at, Fixed radius);

}  // namespace dstar
