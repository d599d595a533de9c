// 800×600 on any SVGA card with a VESA BIOS: in 256 colours, or in true colour.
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

Optional<TrueColourMode> find_true_colour();
// Maps its framebuffer and sets it. It is left with two pages only if the BIOS can turn to the second.
[[nodiscard]] bool start_true_colour(TrueColourMode& mode);
// It does not wait for the retrace. False if the BIOS cannot.
bool show_from_row(int row);

void select_bank(int bank);

// False if it is for the VGA's ports to do: the card is VGA-compatible, or its BIOS lacks the call.
[[nodiscard]] bool set_palette(Span<const Rgb> colours);

}  // namespace vbe
