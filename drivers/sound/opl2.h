// The Yamaha YM3812 FM synthesiser of an AdLib or a Sound Blaster.
#pragma once

#include "kernel/audio/cue.h"

namespace opl2 {

constexpr int channels = 9;

// If there is one, it is left ready and silent.
void init();
bool present();

void sound(int channel, const Tone& tone);

// Cuts every channel off at once, without its release.
void silence();

}  // namespace opl2
