#pragma once

#include "games/invaders/rules/world.h"

namespace invaders {

namespace sounds {

// A, G, F and E.
inline constexpr Array<uint16_t, 4> march_hertz{110, 98, 87, 82};

inline constexpr Note march_notes[][1] = {
    {{march_hertz[0], 90}}, {{march_hertz[1], 90}}, {{march_hertz[2], 90}}, {{march_hertz[3], 90}}};
inline constexpr Note warble_notes[] = {{700, 80, 1100}, {1100, 80, 700}};
inline constexpr Note shot_notes[] = {{2400, 140, 700}};
inline constexpr Note chip_notes[] = {{900, 40, 500}};
inline constexpr Note kill_notes[] = {{900, 40, 1400}, {600, 90, 240}};
inline constexpr Note mystery_hit_notes[] = {{620, 130, 330}, {560, 130, 290}, {500, 130, 250}, {440, 220, 180}};
inline constexpr Note death_notes[] = {{700, 250, 300}, {500, 750, 70}};
inline constexpr Note cleared_notes[] = {{0, 200}, {440, 90}, {554, 90}, {659, 90}, {880, 240}};
inline constexpr Note extra_life_notes[] = {{1319, 70}, {0, 40}, {1319, 70}, {0, 40}, {1319, 70}, {0, 40}, {1760, 200}};

// The march outranks the player's shots, so that the speaker's one voice never drops the beat for them.
inline constexpr Cue march[] = {{march_notes[0], Timbre::bass, 4, 100, 1},
                                {march_notes[1], Timbre::bass, 4, 100, 1},
                                {march_notes[2], Timbre::bass, 4, 100, 1},
                                {march_notes[3], Timbre::bass, 4, 100, 1}};
inline constexpr Cue chip{chip_notes, Timbre::noise, 0, 45};
inline constexpr Cue warble{warble_notes, Timbre::pure, 1, 60};
inline constexpr Cue shot{shot_notes, Timbre::noise, 2, 60};
inline constexpr Cue kill{kill_notes, Timbre::buzz, 3, 80};
inline constexpr Cue mystery_hit{mystery_hit_notes, Timbre::buzz, 5};
inline constexpr Cue cleared{cleared_notes, Timbre::square, 2, 80};
inline constexpr Cue death{death_notes, Timbre::noise, 6};
inline constexpr Cue extra_life{extra_life_notes, Timbre::bell, 7};

}  // namespace sounds

class Sounds {
public:
    void step(const World& world, Output& output);

private:
    void play_march_note(Output& output);

    int frames_since_note_ = 0;  // Of fighting: the march waits while the fleet does.
    uint32_t notes_played_ = 0;
    bool was_fighting_ = true;
};

}  // namespace invaders
