// 800×600×256 on any SVGA card with a VESA BIOS.
#pragma once

#include "drivers/video/vbe_info.h"
#include "kernel/base/fixed_string.h"
#include "kernel/display/screen.h"

namespace vbe {

struct Started {
    ScreenMode mode;
    FixedString<80> description;
};

// Takes a linear framebuffer if there is one, else a window. Nothing if the card has neither.
Optional<Started> start();

// For a card with no 256-colour mode. Its framebuffer is left mapped.
Optional<TrueColourMode> start_true_colour();

void select_bank(int bank);

// False if it is for the VGA's ports to do: the card is VGA-compatible, or its BIOS lacks the call.
[[nodiscard]] bool set_palette(Span<const Rgb> colours);

}  // namespace vbe
