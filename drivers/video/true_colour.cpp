#include "drivers/video/true_colour.h"

#include "kernel/base/array.h"
#include "kernel/x86/machine.h"
#include "kernel/x86/memory_map.h"
#include "kernel/x86/paging.h"

namespace {

using vbe::height;
using vbe::width;

// Pixels are compared four at a time.
using Picture = Array<uint32_t, width / 4 * height>;

struct Memory {
    Picture drawn;
    Picture shown;
    Array<uint32_t, 256> palette;
};

constexpr uintptr_t memory_address = 4 * 1024 * 1024;

Memory& memory() { return *at_address<Memory>(memory_address); }

}  // namespace

bool TrueColourScreen::take_memory() {
    return machine::memory_kilobytes() > (memory_address + sizeof(Memory)) / 1024 &&
           paging::map_device(memory_address, sizeof(Memory));
}

void TrueColourScreen::attach(const vbe::TrueColourMode& target) {
    target_ = target;
    __builtin_memset(&memory(), 0, sizeof(Memory));
    mode_ = {width, height, width, PixelLayout::packed, at_address(address_of(&memory().drawn)), sizeof(Picture)};
}

void TrueColourScreen::set_palette(Span<const Rgb> colours) {
    uint32_t* entry = memory().palette.data();
    for (const Rgb& colour : colours)
        *entry++ =
            colour.red << target_.red_shift | colour.green << target_.green_shift | colour.blue << target_.blue_shift;
    convert(false);
}

void TrueColourScreen::show() {
    if (written_) convert(true);
}

void TrueColourScreen::convert(bool changes_only) {
    const uint32_t* drawn = memory().drawn.data();
    uint32_t* shown = memory().shown.data();
    const uint32_t* palette = memory().palette.data();
    const auto [address, pitch] = target_.framebuffer;
    const int top = (target_.height - height) / 2;
    for (int y = top; y < top + height; ++y) {
        uint32_t* row = at_address<uint32_t>(address + y * pitch) + (target_.width - width) / 2;
        for (int x = 0; x < width; x += 4, ++drawn, ++shown) {
            if (*drawn == *shown && changes_only) continue;
            const uint32_t four = *shown = *drawn;
            for (int pixel = 0; pixel < 4; ++pixel) row[x + pixel] = palette[four >> 8 * pixel & 0xFF];
        }
    }
    written_ = false;
}
