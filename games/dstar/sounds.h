#pragma once

#include "kernel/audio/cue.h"

namespace dstar::sounds {

inline constexpr Note laser_notes[] = {{1700, 120, 500}};
inline constexpr Note hit_notes[] = {{2400, 40, 1800}};
inline constexpr Note hurt_notes[] = {{500, 110, 150}};
inline constexpr Note lock_notes[] = {{1319, 40}, {0, 30}, {1760, 70}};
inline constexpr Note locked_on_notes[] = {{880, 80}, {0, 520}};
inline constexpr Note missile_warning_notes[] = {{1175, 70}, {932, 70}};
inline constexpr Note armed_notes[] = {{523, 50}, {784, 90}};
inline constexpr Note launch_notes[] = {{300, 450, 1800}};
inline constexpr Note burst_notes[] = {{900, 220, 200}};
inline constexpr Note explosion_notes[] = {{700, 800, 50}};
inline constexpr Note wave_notes[] = {{392, 110}, {587, 110}, {523, 110}, {784, 330}};

inline constexpr Cue laser{laser_notes, Timbre::buzz, 2, 60};
inline constexpr Cue hit{hit_notes, Timbre::bell, 3, 70};
inline constexpr Cue hurt{hurt_notes, Timbre::noise, 5};
inline constexpr Cue lock{lock_notes, Timbre::pure, 3, 60};
inline constexpr Cue locked_on{locked_on_notes, Timbre::square, 1, 50};
inline constexpr Cue missile_warning{missile_warning_notes, Timbre::square, 4, 70};
inline constexpr Cue armed{armed_notes, Timbre::pure, 3, 70};
inline constexpr Cue launch{launch_notes, Timbre::noise, 4, 80};
inline constexpr Cue burst{burst_notes, Timbre::noise, 3, 60};
inline constexpr Cue explosion{explosion_notes, Timbre::noise, 6};
inline constexpr Cue wave{wave_notes, Timbre::bell, 7};

}  // namespace dstar::sounds
