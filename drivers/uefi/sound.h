#pragma once

#include "kernel/platform.h"

namespace uefi::sound {

void init();
FixedString<80> description();
// Before a reset, and before anything that keeps the tick away.
void finish();
// At once, for a panic.
void stop();

// As in kernel/platform.h.
void sound_speaker(uint32_t hertz);
bool has_card();
void play(SampleSource source);

}  // namespace uefi::sound
