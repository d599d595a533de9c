// What a video driver offers to the code that draws. Video memory is too slow to read, so nobody does,
// except to load the VGA's latches.
#pragma once

#include "kernel/base/geometry.h"
#include "kernel/base/span.h"

struct Rgb {
    uint8_t red, green, blue;  // 0 to 255.
};

enum class PixelLayout : uint8_t {
    packed,  // One byte a pixel, 256 colours.
    // One bit a pixel, leftmost in bit 7, 16 colours. The driver keeps the VGA in write mode 3: read a
    // byte to load the latches, then write a mask, and the masked pixels take the selected colour.
    planar,
};

constexpr int screen_height_max = 600;
constexpr int screen_pitch_max = 1024;  // In pixels, and always a multiple of eight.

constexpr uint8_t all_eight_pixels = 0xFF;  // Of a planar byte, or a line of a glyph.

struct ScreenMode {
    int width = 0;
    int height = 0;
    int pitch = 0;  // Bytes from one row to the next.
    PixelLayout layout = PixelLayout::packed;
    uint8_t* window = nullptr;  // Shows video memory from byte `bank * window_bytes` on.
    uint32_t window_bytes = 0;  // All of the screen, for a linear framebuffer or plain VGA.

    int pitch_in_pixels() const { return layout == PixelLayout::planar ? pitch * 8 : pitch; }
};

class Screen {
public:
    const ScreenMode& mode() const { return mode_; }

    // Comes before any write, even if there is only one bank. Free when the bank is already selected.
    virtual void select_bank(int bank) = 0;
    // For planar screens only. Writes go to the selected planes, a bit each, which are normally all four.
    virtual void select_colour(uint8_t index) = 0;
    virtual void select_planes(uint8_t /*planes*/) {}
    // From index 0 up.
    virtual void set_palette(Span<const Rgb> colours) = 0;
    // Ends a batch of writes. Only a screen that is kept in RAM waits for this.
    virtual void show() {}

protected:
    ScreenMode mode_;
};

// Where each colour's byte is in a true-colour pixel.
struct PixelOrder {
    uint8_t red_shift = 0;
    uint8_t green_shift = 0;
    uint8_t blue_shift = 0;

    constexpr uint32_t pixel_of(Rgb colour) const {
        return uint32_t{colour.red} << red_shift | uint32_t{colour.green} << green_shift |
               uint32_t{colour.blue} << blue_shift;
    }
};

// A true-colour screen for the glow display. Its colours are in the low three bytes of four.
struct GlowMode {
    Point size;     // 4:3, and from 800 to 2,880 wide.
    int pitch = 0;  // In pixels.
    PixelOrder order;
    uint32_t* pages[2]{};
    Span<uint32_t> memory;  // Ordinary memory for the display's own use, aligned to 16 bytes.
};

class GlowScreen {
public:
    const GlowMode& mode() const { return mode_; }

    // The one that is not showing, or else 0 if there is only one.
    virtual int hidden_page() const = 0;
    virtual void show_page(int page) = 0;

protected:
    GlowMode mode_;
};

// Code page 437 in 8×16 cells, leftmost pixel in bit 7, as the VGA ROM holds it.
struct Font {
    static constexpr int width = 8;
    static constexpr int height = 16;
    uint8_t glyphs[256][height];
};
