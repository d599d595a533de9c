// What every VGA card can do.
#pragma once

#include "kernel/base/optional.h"
#include "kernel/display/screen.h"

namespace vga {

constexpr uintptr_t memory_address = 0xA0000;

// Whether the registers are there, and not only a BIOS that acts like a VGA's. It writes to no port.
bool present();
void copy_rom_font(Font& font);

// False if the BIOS stayed in another mode.
[[nodiscard]] bool set_mode(uint8_t number);
uint8_t read_crt_controller(uint8_t index);
void write_crt_controller(uint8_t index, uint8_t value);

// Sets 640×480×16, in write mode 3.
Optional<ScreenMode> start_planar();
void select_colour(uint8_t index);
void select_planes(uint8_t planes);

// In SVGA modes too.
void set_palette(Span<const Rgb> colours);

}  // namespace vga
