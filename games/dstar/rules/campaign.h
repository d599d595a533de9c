// The game against robots: nine waves and three ships. A robot that dies is replaced, so the sky never empties.
#pragma once

#include "games/dstar/rules/robots.h"
#include "kernel/base/array.h"

namespace dstar {

class Campaign {
public:
    static constexpr int waves = 9;
    static constexpr int ships_at_start = 3;

    Campaign(uint32_t seed, int first_wave);

    // Brings in the robots that are missing, and flies them all.
    void step(Battle& battle);
    void count_death(Battle& battle, Tag victim, Tag killer);

    uint32_t score() const { return score_; }
    int wave() const { return wave_; }
    int frames_into_wave() const { return frames_into_wave_; }
    int kills_wanted() const { return kills_wanted_; }
    int ships_left() const { return ships_left_; }  // The one being flown included.
    bool won() const { return kills_wanted_ == 0; }
    bool ended() const { return won() || ships_left_ == 0; }

private:
    void begin_wave(int wave);
    void recruit(Battle& battle);
    Pose arrival_near(const Space& space, const Ship& player);

    Random random_;
    Array<Robot, robots_max> robots_;
    uint32_t score_ = 0;
    int wave_ = 0;
    int frames_into_wave_ = 0;
    int kills_wanted_ = 0;
    int ships_left_ = ships_at_start;
};

}  // namespace dstar
