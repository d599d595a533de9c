#include "games/spacewar/rules/world.h"

#include "kernel/base/format.h"

namespace spacewar {
namespace {

constexpr int points_per_hit = 10;
constexpr int points_per_round = 500;
constexpr int points_per_torpedo_left = 10;
constexpr int points_for_speed = 200;  // At most: it runs down with the round's clock.
constexpr int points_per_level = 100;
constexpr int points_per_shield_left = 2;
constexpr int points_per_match = 1000;

constexpr int first_enemy_shield = 40;
constexpr int enemy_shield_per_level = 10;

}  // namespace

World::World(const Choices& choices, uint32_t seed)
    : choices_(choices),
      rules_(rules_for(choices)),
      random_(seed),
      level_(rules_.classic ? 1 : choices[option::level]),
      plan_(plan_round()),
      arena_(rules_, plan_, random_.next()) {}

Optional<int> World::unmanned_side() const {
    if (choices_[option::mode] == Mode::computer) return other_side(choices_[option::side]);
    if (choices_[option::mode] == Mode::solo) return 1;
    return {};
}

// 0 for a cadet or a human, 1 for a pilot and 2 for an ace.
int World::skill_rank() const {
    return choices_[option::mode] == Mode::computer ? static_cast<int>(choices_[option::skill]) : 0;
}

int World::computer_rating() const {
    constexpr Array<int, 3> classic_ratings{{0, 3, 10}};
    constexpr Array<int, 3> first_level_ratings{{0, 2, 6}};
    return rules_.classic ? classic_ratings[skill_rank()] : first_level_ratings[skill_rank()] + level_ - 1;
}

RoundPlan World::plan_round() const {
    RoundPlan plan{.target_practice = choices_[option::mode] == Mode::solo};
    if (rules_.classic) return plan;
    if (choices_[option::asteroids]) plan.rocks = min(level_ + 1, int{Arena::rocks_max});
    plan.shields.fill(Ship::full_shield);
    if (played_for_levels())
        plan.shields[*unmanned_side()] = first_enemy_shield + enemy_shield_per_level * (level_ - 1);
    return plan;
}

void World::step(const BothControls& controls) {
    if (over_) return;
    ASSERT(ending_ <= rules_.ending_frames);
    if (ending_ == rules_.ending_frames) return end_round();
    arena_.step(controls);
    for (const Event& event : arena_.events)
        if (event.kind == Event::Kind::shot) award(other_side(event.side), points_per_hit);
    if (arena_.decided()) ++ending_;
}

void World::award(int side, int points) { standings_[side].points += points * (skill_rank() + 1); }

void World::end_round() {
    arena_.events.clear();
    for (int side = 0; side < sides; ++side) {
        const Ship& ship = arena_.ships[side];
        if (ship.alive()) ++standings_[side].rounds;
        else --standings_[side].ships;
        if (!ship.alive() || arena_.ships[other_side(side)].alive()) continue;
        award(side, points_for_speed * arena_.frames_left() / rules_.round_frames);
        award(side, rules_.classic ? points_per_round + points_per_torpedo_left * ship.torpedoes
                                   : points_per_level * level_ + points_per_shield_left * ship.shield);
    }
    const bool cleared = !played_for_levels() || !arena_.ships[*unmanned_side()].alive();
    if (finished(cleared)) return end_match();
    if (cleared && !rules_.classic) level_ = min(level_ + 1, level_max);
    ++round_;
    ending_ = 0;
    plan_ = plan_round();
    arena_ = Arena(rules_, plan_, random_.next());
}

void World::end_match() {
    over_ = true;
    if (const Optional<int> winner = leader()) award(*winner, points_per_match);
}

bool World::finished(bool level_cleared) const {
    if (played_for_levels())
        return standings_[other_side(*unmanned_side())].ships == 0 || (level_cleared && level_ == level_max);
    if (!rules_.classic) return standings_[0].ships == 0 || standings_[1].ships == 0;
    return round_ >= length() + (leader() ? 0 : extra_rounds_max);
}

Optional<int> World::leader() const {
    if (played_for_levels()) {
        const int human = other_side(*unmanned_side());
        return standings_[human].ships > 0 ? human : other_side(human);
    }
    if (standings_[0].rounds == standings_[1].rounds) return {};
    return standings_[0].rounds > standings_[1].rounds ? 0 : 1;
}

StringView World::name_of(int side) const {
    if (rules_.classic) return side == 0 ? "wedge" : "needle";
    return side == 0 ? "blue" : "red";
}

[[gnu::cold]] FixedString<40> World::verdict(const PlayerNames& names) const {
    const Optional<int> winner = leader();
    if (played_for_levels())
        return format<40>(unmanned_side() == *winner ? "shot down on level {}" : "cleared level {}", level_);
    const int most = standings_[winner.value_or(0)].rounds;
    if (!winner) return format<40>("drawn {}-{}", most, most);
    const StringView name = names[*winner].empty() ? name_of(*winner) : names[*winner].view();
    return format<40>("{} wins {}-{}", name, most, standings_[other_side(*winner)].rounds);
}

uint32_t World::digest() const {
    Digest digest;
    digest.add(random_.state(), round_, level_, ending_, over_);
    for (const Standing& standing : standings_) digest.add(standing.rounds, standing.ships, standing.points);
    arena_.add_to(digest);
    return digest.value();
}

}  // namespace spacewar
