#include "games/dstar/rules/campaign.h"

namespace dstar {
namespace {

struct Wave {
    uint8_t robots;
    uint8_t hunters;  // These go for the player. The rest patrol, unless they have strayed.
    uint8_t kills;
    uint8_t damage_taken;  // From one of the player's laser pulses.
    Skill skill;
};

constexpr Wave wave_table[Campaign::waves] = {
    {3, 1, 4, 12, {28, 3, 20, 40, frames_in(4.0), 0, false}},
    {3, 2, 5, 12, {32, 4, 18, 44, frames_in(3.8), 0, false}},
    {4, 2, 6, 11, {36, 5, 16, 46, frames_in(3.6), frames_in(30.0), false}},
    {4, 2, 6, 11, {40, 6, 18, 48, frames_in(3.4), frames_in(26.0), true}},
    {5, 2, 7, 10, {44, 7, 18, 50, frames_in(3.2), frames_in(24.0), true}},
    {5, 3, 8, 10, {48, 8, 18, 52, frames_in(3.0), frames_in(22.0), true}},
    {6, 3, 8, 10, {52, 9, 18, 54, frames_in(2.8), frames_in(20.0), true}},
    {6, 3, 9, 9, {56, 10, 20, 56, frames_in(2.6), frames_in(18.0), true}},
    {robots_max, 3, 10, 9, {60, 12, 22, 58, frames_in(2.4), frames_in(16.0), true}},
};

constexpr int points_a_kill = 100;  // Times the wave.
constexpr int points_a_wave = 500;
constexpr int points_a_spare_ship = 5000;
constexpr int waves_to_a_new_ship = 3;
constexpr Fixed patrol_range = 950;
constexpr int robot_laser_damage = 2;
constexpr int robot_rest_frames = frames_in(2.0);

}  // namespace

Campaign::Campaign(uint32_t seed, int first_wave) : random_(seed) {
    for (Robot& robot : robots_) robot = Robot(random_.next());
    begin_wave(first_wave);
}

void Campaign::begin_wave(int wave) {
    ASSERT(wave >= 1 && wave <= waves);
    wave_ = wave;
    frames_into_wave_ = 0;
    kills_wanted_ = wave_table[wave - 1].kills;
}

void Campaign::step(Battle& battle) {
    const Wave& wave = wave_table[wave_ - 1];
    if (frames_into_wave_++ == 0) battle.emit({Event::Kind::wave_began});
    while (battle.ships.size() <= wave.robots) recruit(battle);
    Ship& player = battle.ships[0];
    player.laser_damage = wave.damage_taken;
    for (size_t index = 0; index < wave.robots; ++index) {
        Ship& ship = battle.ships[index + 1];
        if (ship.frames_dead >= robot_rest_frames) {
            ship.launch(arrival_near(battle.space, player));
            ship.shelter_frames = 0;
        }
        ship.laser_damage = robot_laser_damage;
        const bool hunting =
            index < wave.hunters || (ship.pose.position - player.pose.position).extent() > patrol_range;
        Robot& robot = robots_[index];
        const Orders orders =
            hunting ? robot.hunt(battle, ship, wave.skill, &player) : robot.patrol(battle, ship, wave.skill, player);
        battle.fly(ship, won() ? Orders{} : orders);
        if (ship.needs_missile_id()) ship.loaded_id = random_.between(1, UINT16_MAX);
    }
}

void Campaign::recruit(Battle& battle) {
    const size_t index = battle.ships.size() - 1;
    battle.ships.push_back({});
    Ship& ship = battle.ships.back();
    ship.tag = index + 1;
    ship.profile.name = robot_names[index];
    ship.fighter = index % 2 == 0 ? Fighter::dart : Fighter::crab;
    ship.frames_dead = robot_rest_frames;
}

// In front of the player where there is room, and never close enough to shoot at once.
Pose Campaign::arrival_near(const Space& space, const Ship& player) {
    constexpr Fixed distance = 650;
    for (Fixed lead = 3;; lead = lead / 2) {
        const Vec3 bearing = (player.pose.orientation.forward() * lead + random_direction(random_)).unit();
        const Vec3 at = player.pose.position + bearing * distance;
        if (at.shorter_than(arena_radius) && space.is_clear(at, 200))
            return {at, Orientation::looking(random_direction(random_) - bearing / 2)};
    }
}

void Campaign::count_death(Battle& battle, Tag victim, Tag killer) {
    Ship& player = battle.ships[0];
    if (ended()) return;
    ++battle.find(victim)->score.deaths;
    if (Ship* winner = battle.find(killer)) ++winner->score.kills;
    if (victim == player.tag) --ships_left_;
    if (killer != player.tag) return;
    score_ += points_a_kill * wave_;
    if (--kills_wanted_ > 0) return;
    score_ += points_a_wave;
    if (player.alive) player.shield = Ship::shield_max;
    if (wave_ == waves) {
        score_ += points_a_spare_ship * ships_left_;
        return;
    }
    if (wave_ % waves_to_a_new_ship == 0) ++ships_left_;
    begin_wave(wave_ + 1);
}

}  // namespace dstar
