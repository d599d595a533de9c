// Plays cues through the synthesiser, the AdLib or the speaker.
#pragma once

#include "kernel/audio/cue.h"

namespace sound {

void play(const Cue& cue);
void sustain(const Cue& cue, int pitch_percent);
// Call after each step of a game: it ends the sustained cues that were not asked for again.
void end_step();
void silence();

void set_muted(bool muted);
bool muted();

// Catches up with the clock.
void update();

}  // namespace sound
