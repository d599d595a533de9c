// Reads what a VESA BIOS says of itself and of its modes.
#pragma once

#include "kernel/base/optional.h"
#include "kernel/base/span.h"
#include "kernel/display/screen.h"

namespace vbe {

constexpr int width = 800;
constexpr int height = 600;
constexpr uint16_t standard_mode = 0x103;
constexpr size_t info_bytes = 512;  // Some BIOSes write more than the 256 that they should.

struct FarPointer {
    uint16_t offset = 0;
    uint16_t segment = 0;
};

struct Card {
    uint16_t version = 0;  // 0x0102 is 1.2.
    FarPointer name;
    FarPointer modes;
    uint32_t memory_bytes = 0;  // Zero if it does not say.
    bool vga_compatible = true;
};

struct Window {
    uint8_t number = 0;  // A is 0 and B is 1.
    uint32_t address = 0;
    uint32_t bytes = 0;
    uint32_t granules = 0;  // What moves it by its own size.
    int pitch = 0;
};

struct Framebuffer {
    uint32_t address = 0;
    int pitch = 0;
};

struct Mode {
    Optional<Window> window;
    Optional<Framebuffer> framebuffer;
    bool vga_compatible = true;  // If not, the palette may not be at the VGA's ports.
};

// Four bytes a pixel, of which each colour has one.
struct TrueColourMode {
    Framebuffer framebuffer;
    int width = 0;
    int height = 0;
    PixelOrder order;
    int pages = 1;  // Or 2, if the card has room for a second picture below the first.
    uint16_t number = 0;
};

Optional<Card> parse_card(Bytes info);

// Has neither a window nor a framebuffer unless the mode is 800×600×256 and the card can show it.
Mode parse_mode(const Card& card, uint16_t number, Bytes info);

// Nothing unless it has a linear framebuffer with room for 800×600.
Optional<TrueColourMode> parse_true_colour_mode(const Card& card, Bytes info);

}  // namespace vbe
