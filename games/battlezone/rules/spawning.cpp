// Who comes next, where, and how fierce: the game's rising difficulty.
#include "games/battlezone/rules/world.h"

namespace battlezone {

namespace {

constexpr int points_per_aggression = 1000;  // Each death takes one step back.
constexpr uint32_t fires_only_in_view_below = 2000;

constexpr Fixed far_arrival = 96;
constexpr Fixed near_arrival = 47;
constexpr Fixed point_blank_arrival = 16;

// A missile's straight run shortens from the first to the second over this many points.
constexpr Fixed longest_straight = 48;
constexpr Fixed shortest_straight = 18;
constexpr uint32_t points_to_hardest_missile = 25000;

}  // namespace

Difficulty World::difficulty() const {
    const int lead = static_cast<int>(progress() / points_per_aggression) - deaths;
    const uint32_t excess = min(progress() - min(progress(), rules.missiles_from), points_to_hardest_missile);
    const Fixed hardness = Fixed::ratio(excess, points_to_hardest_missile);
    return {clamp(lead, 0, Difficulty::aggression_max), progress() < fires_only_in_view_below,
            longest_straight - (longest_straight - shortest_straight) * hardness};
}

// That far from the player in that direction, or just beyond whatever stands there.
Vec2 World::clear_place(Angle direction, Fixed distance) const {
    while (obstacle_at(moved(player.position, direction, distance), Tank::radius + 1) != nullptr) distance += 2;
    return moved(player.position, direction, distance);
}

void World::spawn_enemy() {
    if (progress() >= rules.missiles_from && random_.chance(1, 2)) spawn_missile();
    else spawn_tank();
}

void World::spawn_tank() {
    Enemy tank;
    tank.kind = missiles_met >= missiles_before_supertanks ? Enemy::Kind::supertank : Enemy::Kind::tank;
    tank.difficulty = difficulty();
    int spread = half_view + (half_turn - half_view) * tank.difficulty.aggression / Difficulty::aggression_max;
    Fixed distance = random_.chance(1, 2) ? far_arrival : near_arrival;
    if (rules.point_blank) {
        spread = half_view;
        distance = point_blank_arrival;
    }
    tank.position = clear_place(player.heading + random_.between(-spread, spread), distance);
    tank.heading = random_.angle();
    enemy = tank;
    enemy_countdown_ = random_.between(frames_in(33), frames_in(49));
}

void World::spawn_missile() {
    Enemy missile;
    missile.kind = Enemy::Kind::missile;
    missile.difficulty = difficulty();
    if (missiles_met++ == 0) missile.difficulty.straight_within = Radar::range;
    const Angle direction = player.heading + random_.between(-half_view / 3, half_view / 3);
    missile.position = moved(player.position, direction, far_arrival);
    missile.heading = direction + half_turn;
    missile.height = Enemy::drop_height;
    missile.side = random_.chance(1, 2) ? 1 : -1;
    enemy = missile;
    warned_ = false;
}

void World::spawn_saucer() {
    const Angle direction = random_.angle();
    saucer = Saucer{clear_place(direction, random_.fixed_between(near_arrival, far_arrival))};
}

void World::respawn_player() {
    frames_dead = 0;
    player.position = clear_place(random_.angle(), far_arrival);
    player.heading = random_.angle();
    player_shell = {};
    enemy_shell = {};
    radar = {};
    enemy.reset();
    enemy_countdown_ = frames_in(1);
}

}  // namespace battlezone
