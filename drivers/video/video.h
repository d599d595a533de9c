#pragma once

#include "kernel/base/error.h"
#include "kernel/display/screen.h"

namespace video {

// False if no picture can be shown. The screen then takes writes and shows nothing.
[[nodiscard]] bool init(bool prefer_plain_vga);

// As in kernel/platform.h.
Error check_for_glow();
ErrorOr<GlowScreen*> start_glow();
void stop_glow();

// 800×600 packed, or else 640×480 planar. Black until something is drawn.
Screen& screen();
const Font& font();

// Such as "VBE 2.0, 800x600x256, 64K window, Cirrus Logic GD-5430".
StringView description();

}  // namespace video
