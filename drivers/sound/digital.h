// The card that plays samples, HD Audio or a Sound Blaster, fed from the timer's interrupt.
#pragma once

#include "kernel/audio/sound_card.h"
#include "kernel/base/fixed_string.h"

namespace digital {

void init();
bool present();
FixedString<80> description();

// Starts the card, unless it is playing already.
void play(SampleSource source);

// Fades the sound out and stops the card, which takes about a tenth of a second. Call it before anything that keeps
// the timer away for long, or the ring would play over and over.
void finish();
// The same at once, with a click. It needs no interrupts.
void stop();

}  // namespace digital
