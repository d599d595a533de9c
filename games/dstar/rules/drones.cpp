#include "games/dstar/rules/drones.h"

#include "kernel/base/format.h"

namespace dstar {
namespace {

constexpr Tag bait = 1;
constexpr Tag first_reactor = drones_max - Drones::reactors + 1;
static_assert(first_reactor == Drones::seats);

constexpr Skill fighter_skill{52, 7, 18, 56, frames_in(1.6), frames_in(22.0), true};
constexpr Skill bait_skill{36, 5, 12, 46, 0, 0, false};
constexpr int robot_laser_damage = 4;

constexpr Fixed reactor_height = 44;
constexpr Fixed arrival_distance = 700;
constexpr int fussy_tries = 12;  // At a place with no ship near it and nothing in the way.

// Round the side that faces the sun, standing upright.
Pose place_of_reactor(const Sphere& station, Tag tag) {
    Orientation facing = Orientation::looking(-station.centre);
    facing.turn(0, 0, (tag - first_reactor) * (2 * half_turn / Drones::reactors));
    facing.turn(0, degrees(32));
    return {station.centre + facing.forward() * (station.radius + reactor_height), facing};
}

Ship& add_drone(Battle& battle, Tag tag) {
    const bool reactor = tag >= first_reactor;
    battle.ships.push_back({});
    Ship& ship = battle.ships.back();
    ship.tag = tag;
    ship.profile.name = reactor ? format("reactor {}", tag - first_reactor + 1).view() : robot_names[tag - 1];
    ship.fighter = reactor ? Fighter::reactor : static_cast<Fighter>(tag % static_cast<Tag>(Fighter::reactor));
    ship.laser_damage = robot_laser_damage;
    ship.frames_dead = respawn_frames;
    return ship;
}

Team join_smaller_team(Headcount& players) {
    auto& [loners, reds, blues] = players.items;
    const Team team = reds < blues ? Team::red : Team::blue;
    ++players[static_cast<size_t>(team)];
    return team;
}

// Half way from the sun to an enemy that is drawn by lot, in which a player has three to a robot's one.
Vec3 meeting_place(const Battle& battle, const Ship& ship, Random& random) {
    Vec3 place;
    int lots = 0;
    for (const Ship& other : battle.ships) {
        if (!other.alive || !ship.is_enemy_of(other)) continue;
        const int weight = is_drone(other.tag) ? 1 : 3;
        lots += weight;
        if (random.chance(weight, lots)) place = other.pose.position / 2;
    }
    return place;
}

}  // namespace

Drones::Drones(uint32_t seed) : random_(seed) {
    for (Robot& robot : robots_) robot = Robot(random_.next());
}

void Drones::seat(Battle& battle, const Terms& terms, Headcount players) {
    const Tag robots = terms.robots ? clamp(seats - players[0] - players[1] - players[2], 1, seats - 1) : 0;
    for (Tag tag = 1; tag <= drones_max; ++tag) {
        const bool reactor = tag >= first_reactor;
        Ship* ship = battle.find(tag);
        if (reactor ? !terms.siege() : tag > robots) {
            if (ship) battle.ships.erase(ship - battle.ships.begin());
            continue;
        }
        if (!ship && battle.ships.full()) return;
        if (!ship) ship = &add_drone(battle, tag);
        // Where everybody has a team, each robot joins the smaller.
        if (reactor) ship->profile.team = Team::blue;
        else ship->profile.team = players[0] > 0 ? Team::none : join_smaller_team(players);
    }
}

int Drones::station_percent(const Battle& battle) {
    int left = reactors * Ship::shield_max;
    for (const Ship& ship : battle.ships)
        if (ship.is_reactor()) left -= Ship::shield_max - ship.shield;
    return (left + reactors - 1) / reactors;
}

void Drones::fly(Battle& battle, const Terms& terms) {
    for (Ship& ship : battle.ships) {
        if (!is_drone(ship.tag)) continue;
        if (ship.is_reactor()) {
            if (!ship.alive && ship.shield > 0) ship.launch(place_of_reactor(battle.space.station(), ship.tag));
            ship.throttle = 0;
            battle.fly(ship, {});
            continue;
        }
        if (!ship.alive && ship.frames_dead >= respawn_frames) ship.launch(match_arrival(battle, terms, ship, random_));
        Robot& robot = robots_[ship.tag - 1];
        const bool is_bait = ship.tag == bait && ship.profile.team == Team::none;
        battle.fly(ship, battle.ceasefire ? autopilot(battle, ship, false)
                         : is_bait ? minding_the_sun(ship, robot.patrol(battle, ship, bait_skill, battle.ships[0]))
                                   : robot.fight(battle, ship, fighter_skill));
        if (ship.needs_missile_id()) ship.loaded_id = random_.between(1, UINT16_MAX);
    }
}

Pose match_arrival(const Battle& battle, const Terms& terms, const Ship& ship, Random& random) {
    const Vec3& station = battle.space.station().centre;
    const bool defending = terms.siege() && ship.profile.team == Team::blue;
    Vec3 around = terms.siege() ? (defending ? station : -station) : meeting_place(battle, ship, random);
    const Vec3 target = terms.siege() ? -around : around * 2;
    // Each try is nearer the middle, round which there is always room.
    for (int tries = 0;; ++tries, around -= around / 32) {
        const Vec3 at = around + random_direction(random) * arrival_distance;
        const Vec3 towards = target == Vec3{} ? at.unit().cross({0, 1, 0}) : target - at;
        const Pose pose{at, Orientation::looking(towards)};
        if (!at.shorter_than(arena_radius - 200) || !battle.space.is_clear(at, 200)) continue;
        const auto crowds = [&](const Ship& other) {
            return other.alive &&
                   (other.pose.position - at).shorter_than(ship.is_enemy_of(other) ? laser_range + 100 : Fixed(150));
        };
        if (tries > fussy_tries ||
            !(find_if(battle.ships, crowds) || battle.space.blocks(at, pose.to_world({0, 0, 900}))))
            return pose;
    }
}

}  // namespace dstar
