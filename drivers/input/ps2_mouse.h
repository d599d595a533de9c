#pragma once

#include "drivers/input/i8042.h"

namespace ps2_mouse {

// False if there is none. Otherwise its interrupt passes each byte to `receiver`.
bool start(i8042::Receiver receiver);

}  // namespace ps2_mouse
