// The PC speaker: a square wave from channel 2 of the PIT.
#pragma once

#include <stdint.h>

namespace speaker {

// Sounds until the next call. Zero is silence.
void sound(uint32_t hertz);

}  // namespace speaker
