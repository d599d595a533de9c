#include "drivers/video/true_colour.h"

#include "drivers/video/vbe.h"
#include "kernel/base/array.h"
#include "kernel/display/glow/display.h"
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
constexpr uintptr_t glow_address = (memory_address + sizeof(Memory) + 15) / 16 * 16;

Memory& memory() { return *at_address<Memory>(memory_address); }

size_t glow_bytes() { return glow::Display::memory_needed({width, height}); }

bool take_memory_below(uintptr_t end) {
    return machine::memory_kilobytes() > end / 1024 && paging::map_device(memory_address, end - memory_address);
}

}  // namespace

bool TrueColourScreen::take_memory() { return take_memory_below(glow_address); }

Error TrueColourScreen::take_memory_for_glow() {
    const uintptr_t end = glow_address + glow_bytes();
    return take_memory_below(end) ? no_error : fail("glow needs {} MB of memory", (end >> 20) + 1);
}

void TrueColourScreen::attach(const vbe::TrueColourMode& target) {
    __builtin_memset(&memory(), 0, sizeof(Memory));
    mode_ = {width, height, width, PixelLayout::packed, at_address(address_of(&memory().drawn)), sizeof(Picture)};

    const int pitch = target.framebuffer.pitch / 4;
    uint32_t* const first = at_address<uint32_t>(target.framebuffer.address);
    uint32_t* const corner = first + (target.height - height) / 2 * pitch + (target.width - width) / 2;
    const int page_pixels = target.height * pitch;
    // A BIOS need not clear more than the first.
    if (target.pages == 2) __builtin_memset(first + page_pixels, 0, page_pixels * sizeof *first);
    pages_.mode_ = {{width, height}, pitch, target.order, {corner, corner + page_pixels}, {}};
    pages_.count_ = target.pages;
    pages_.shown_ = 0;
    pages_.rows_ = target.height;
}

GlowScreen& TrueColourScreen::pages() {
    pages_.mode_.memory = {at_address<uint32_t>(glow_address), glow_bytes() / sizeof(uint32_t)};
    return pages_;
}

void TrueColourScreen::Pages::show_page(int page) {
    if (page != shown_) vbe::show_from_row(page * rows_);
    shown_ = page;
}

void TrueColourScreen::set_palette(Span<const Rgb> colours) {
    uint32_t* entry = memory().palette.data();
    for (const Rgb& colour : colours) *entry++ = pages_.mode().order.pixel_of(colour);
    convert(false);
}

void TrueColourScreen::show() {
    if (written_) convert(true);
}

void TrueColourScreen::convert(bool changes_only) {
    const uint32_t* drawn = memory().drawn.data();
    uint32_t* shown = memory().shown.data();
    const uint32_t* palette = memory().palette.data();
    uint32_t* row = pages_.mode().pages[pages_.shown_];
    for (int y = 0; y < height; ++y, row += pages_.mode().pitch) {
        for (int x = 0; x < width; x += 4, ++drawn, ++shown) {
            if (*drawn == *shown && changes_only) continue;
            const uint32_t four = *shown = *drawn;
            for (int pixel = 0; pixel < 4; ++pixel) row[x + pixel] = palette[four >> 8 * pixel & 0xFF];
        }
    }
    written_ = false;
}
