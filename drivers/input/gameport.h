// The game port at 201h: two sticks of two axes and two buttons each.
#pragma once

#include "drivers/input/gameport_timing.h"

namespace gameport {

// Takes as long as the slowest of the `wanted` axes (a bit each), about a millisecond.
Sample sample(uint8_t wanted);

}  // namespace gameport
