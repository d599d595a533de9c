// Plays cues on the AdLib or the speaker.
#pragma once

#include "kernel/audio/cue.h"
#include "kernel/base/error.h"

namespace sound {

// What the user asked for. The numbers are saved.
enum class Choice : uint8_t { automatic, speaker, adlib, off };

void play(const Cue& cue);
void sustain(const Cue& cue, int pitch_percent);
// Call after each step of a game: it ends the sustained cues that were not asked for again.
void end_step();
void silence();

// Without an AdLib, choosing one gives the speaker.
Error choose(Choice choice);
Choice chosen();

void set_muted(bool muted);
bool muted();

// Catches up with the clock.
void update();

// One line for `sysinfo`.
StringView description();

}  // namespace sound
