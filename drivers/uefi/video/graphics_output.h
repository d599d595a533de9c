// Picks one of the firmware's screens, and its mode.
#pragma once

#include "drivers/uefi/firmware.h"

namespace uefi::video {

using GraphicsOutput = EFI_GRAPHICS_OUTPUT_PROTOCOL;

// Null if there is none that works.
GraphicsOutput* start_graphics_output();

}  // namespace uefi::video
