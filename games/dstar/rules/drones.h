// A match's robots, and in a siege the station's reactors. Every machine seats the same ones, and the master flies
// them.
#pragma once

#include "games/dstar/rules/robots.h"

namespace dstar {

constexpr int respawn_frames = frames_in(3.0);

// How many players a match has, in each Team.
using Headcount = Array<int, 3>;

class Drones {
public:
    static constexpr int seats = 6;  // Robots fill those that players do not, and one always stays as bait.
    static constexpr Tag reactors = 3;

    explicit Drones(uint32_t seed);

    // Adds, removes and gives teams to them, to suit the players.
    static void seat(Battle& battle, const Terms& terms, Headcount players);
    // What is left of the reactors, in percent.
    static int station_percent(const Battle& battle);
    void fly(Battle& battle, const Terms& terms);

private:
    Random random_;
    Array<Robot, seats - 1> robots_;
};

// Where a new ship begins in a match: facing an enemy that is in sight, but out of range. In a siege, the attackers
// begin across the sun from the station, and the defenders beside it.
Pose match_arrival(const Battle& battle, const Terms& terms, const Ship& ship, Random& random);

}  // namespace dstar
