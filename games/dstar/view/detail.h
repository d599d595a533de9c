// How finely each ship and planet is drawn. That goes by its own distance alone, and never by what else is in view.
#pragma once

#include "games/dstar/rules/battle.h"

namespace dstar {

enum class Detail : uint8_t { fine, coarse, dot };

// A thing gains detail at one distance and loses it at a greater one, so that it cannot flicker between the two.
class Details {
public:
    static constexpr int fine_ship_range = 380;
    static constexpr int coarse_ship_range = 900;

    void step(const Vec3& eye, const Battle& battle);

    // These take an index into `battle.ships` or Space::scenery.
    Detail of_ship(size_t index) const { return ships_[index].detail; }
    // From 0 when it is far off, to 3 when it is about to be hit. A match's sky is fuller, and so has -1 for the
    // farthest.
    int nearness_of_planet(size_t index) const { return planet_nearness_[index]; }

private:
    struct Entry {
        Tag tag = 0;
        Detail detail = Detail::dot;
    };

    Array<Entry, decltype(Battle::ships)::capacity()> ships_{};
    Array<int8_t, Space::planets> planet_nearness_{};
};

}  // namespace dstar
