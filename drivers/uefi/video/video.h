// The screen, through the firmware's Graphics Output Protocol.
#pragma once

#include "kernel/base/error.h"
#include "kernel/base/fixed_string.h"
#include "kernel/display/screen.h"

namespace uefi::video {

// False if there is no picture. All else here still works.
bool init();
FixedString<80> description();

// As in kernel/platform.h.
Screen& screen();
Error check_for_glow();
GlowScreen& glow_screen();

}  // namespace uefi::video
