// The sample-playing half of a Sound Blaster 2.0, Pro or 16. opl2.h is its other half.
#pragma once

#include "kernel/audio/sound_card.h"
#include "kernel/base/fixed_string.h"

namespace sound_blaster {

// Null if there is none. It keeps a part of `memory`, which ISA DMA must be able to reach.
SoundCard* find(Span<uint8_t> memory);
FixedString<80> description();

}  // namespace sound_blaster
