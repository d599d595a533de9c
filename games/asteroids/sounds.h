#pragma once

#include "games/asteroids/rules/world.h"

namespace asteroids {

namespace sounds {

inline constexpr Note beat_notes[][1] = {{{73, 100}}, {{65, 100}}};
inline constexpr Note thrust_notes[] = {{140, 200}};
inline constexpr Note siren_notes[][2] = {{{420, 120, 620}, {620, 120, 420}}, {{900, 70, 1350}, {1350, 70, 900}}};
inline constexpr Note shot_notes[] = {{1700, 150, 450}};
inline constexpr Note saucer_shot_notes[] = {{1100, 110, 650}};
inline constexpr Note rock_notes[][1] = {{{260, 420, 70}}, {{480, 300, 140}}, {{900, 190, 300}}};
inline constexpr Note saucer_hit_notes[] = {{1200, 120, 500}, {700, 380, 120}};
inline constexpr Note death_notes[] = {{800, 150, 300}, {400, 900, 50}};
inline constexpr Note vanish_notes[] = {{300, 260, 2000}};
inline constexpr Note appear_notes[] = {{1600, 140, 500}};
inline constexpr Note extra_life_notes[] = {{2093, 50}, {0, 40}, {2093, 50}, {0, 40}, {2093, 50}, {0, 40},
                                            {2093, 50}, {0, 40}, {2093, 50}, {0, 40}, {2637, 160}};

inline constexpr Cue thrust{thrust_notes, Timbre::noise, 0, 55};
// By SaucerSize.
inline constexpr Cue sirens[] = {{siren_notes[0], Timbre::pure, 1, 60}, {siren_notes[1], Timbre::pure, 1, 60}};
inline constexpr Cue beats[] = {{beat_notes[0], Timbre::bass, 2, 100, 1}, {beat_notes[1], Timbre::bass, 2, 100, 1}};
inline constexpr Cue saucer_shot{saucer_shot_notes, Timbre::buzz, 3, 60};
inline constexpr Cue shot{shot_notes, Timbre::square, 4, 60};
// By RockSize.
inline constexpr Cue rock_hits[] = {
    {rock_notes[0], Timbre::noise, 4}, {rock_notes[1], Timbre::noise, 4}, {rock_notes[2], Timbre::noise, 4, 80}};
inline constexpr Cue vanish{vanish_notes, Timbre::pure, 5, 80};
inline constexpr Cue appear{appear_notes, Timbre::pure, 5, 70};
inline constexpr Cue saucer_hit{saucer_hit_notes, Timbre::noise, 6};
inline constexpr Cue death{death_notes, Timbre::noise, 7};
inline constexpr Cue extra_life{extra_life_notes, Timbre::bell, 8};

}  // namespace sounds

class Sounds {
public:
    void step(const World& world, Output& output);

private:
    void step_heartbeat(Output& output);

    int heartbeat_age_ = 0;
    int frames_to_beat_ = 0;
    bool low_beat_ = false;
};

}  // namespace asteroids
