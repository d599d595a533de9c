// The computer's pilot. It sees only the arena and has only a player's controls. Now and then it makes a
// plan, and in between it flies that plan; a better one thinks more often and aims more truly.
#pragma once

#include "games/spacewar/rules/world.h"

namespace spacewar {

// Where to aim so that a torpedo meets the falling target within `frames`.
Optional<Angle> firing_solution(const Rules& rules, const Body& shooter, Body target, int frames);

class Bot {
public:
    static constexpr int rating_max = 10;

    explicit Bot(uint32_t seed) : random_(seed) {}

    // Ratings start at 0, and any above rating_max count as that.
    Controls controls(const World& world, int side, int rating);

    void add_to(Digest& digest) const;

private:
    enum class Intent : uint8_t { coast, escape, dodge, chase, attack };

    void plan(const Arena& arena, int side, int flaws);
    void watch_the_sun(const Rules& rules, const Ship& ship);
    bool plan_burn(const Rules& rules, const Ship& ship, Intent intent, Angle heading);
    Optional<Angle> watch_for_threats(const Arena& arena, int side, int flaws);
    void plan_attack(const Arena& arena, int side, int flaws);
    int turn_direction(const Rules& rules, const Ship& ship) const;

    Random random_;
    Intent intent_ = Intent::coast;
    Angle heading_ = 0;
    bool jump_ = false;
    int until_plan_ = 0;
    int until_shot_ = 0;
};

}  // namespace spacewar
