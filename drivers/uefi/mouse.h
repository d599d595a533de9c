#pragma once

#include "kernel/platform.h"

namespace uefi::mouse {

void init();
FixedString<80> description();

// As in kernel/platform.h.
platform::MouseReport take_report();
void forget();

}  // namespace uefi::mouse
