#include "drivers/video/vga.h"

#include "kernel/base/bytes.h"
#include "kernel/x86/bios.h"
#include "kernel/x86/cpu.h"
#include "kernel/x86/memory_map.h"

namespace vga {
namespace {

constexpr uint8_t mode_640x480x16 = 0x12;
constexpr uint32_t get_mode = 0x0F00;
constexpr uint8_t memory_was_kept = 0x80;  // Beside the mode's number.
constexpr uint32_t get_font = 0x1130;
constexpr uint32_t font_8x16 = 0x0600;
constexpr uint8_t get_display_combination = 0x1A;

constexpr Port attribute_controller{0x3C0};
constexpr Port sequencer{0x3C4};
constexpr Port dac_write_index{0x3C8};
constexpr Port dac_data{0x3C9};
constexpr Port miscellaneous_output{0x3CC};
constexpr Port graphics_controller{0x3CE};
constexpr Port mono_crt_controller{0x3B4};
constexpr Port colour_crt_controller{0x3D4};
constexpr Port input_status{0x3DA};

enum GraphicsRegister : uint8_t { set_reset = 0, graphics_mode = 5 };
constexpr uint8_t map_mask = 2;           // Of the sequencer.
constexpr uint8_t colour_ports = 1 << 0;  // Of the miscellaneous output.
constexpr uint8_t empty_bus = 0xFF;
constexpr uint8_t write_mode_3 = 3;
constexpr uint8_t display_on = 0x20;
constexpr int dac_shift = 8 - 6;

constexpr int width = 640;
constexpr int height = 480;
constexpr int pitch = width / 8;
constexpr uint8_t colour_count = 16;

void write_graphics(GraphicsRegister index, uint8_t value) { graphics_controller.write16(value << 8 | index); }

Port crt_data(uint8_t index) {
    const Port controller =
        (miscellaneous_output.read() & colour_ports) != 0 ? colour_crt_controller : mono_crt_controller;
    controller.write(index);
    return controller + 1;
}

// The BIOS scatters the sixteen colours over the DAC, as the EGA had them.
void map_colours_straight() {
    input_status.read();  // The next write is then an index.
    for (uint8_t colour = 0; colour < colour_count; ++colour) {
        attribute_controller.write(colour);
        attribute_controller.write(colour);
    }
    attribute_controller.write(display_on);
}

}  // namespace

bool present() {
    const uint32_t request = bios::high_low(get_display_combination, 0);
    return bios::call(bios::Service::video, {.eax = request}).al() == get_display_combination &&
           miscellaneous_output.read() != empty_bus;
}

void copy_rom_font(Font& font) {
    const bios::Registers found = bios::call(bios::Service::video, {.eax = get_font, .ebx = font_8x16});
    if (const uint8_t* glyphs = bios::from_far_pointer(found.es, found.ebp))
        copy_bytes({&font.glyphs[0][0], sizeof font.glyphs}, {glyphs, sizeof font.glyphs});
}

bool set_mode(uint8_t number) {
    bios::call(bios::Service::video, {.eax = number});
    return (bios::call(bios::Service::video, {.eax = get_mode}).al() & ~memory_was_kept) == number;
}

uint8_t read_crt_controller(uint8_t index) { return crt_data(index).read(); }

void write_crt_controller(uint8_t index, uint8_t value) { crt_data(index).write(value); }

Optional<ScreenMode> start_planar() {
    if (!set_mode(mode_640x480x16)) return {};
    map_colours_straight();
    write_graphics(graphics_mode, write_mode_3);
    return ScreenMode{width, height, pitch, PixelLayout::planar, at_address(memory_address), pitch * height};
}

void select_colour(uint8_t index) { write_graphics(set_reset, index); }

void select_planes(uint8_t planes) { sequencer.write16(planes << 8 | map_mask); }

void set_palette(Span<const Rgb> colours) {
    dac_write_index.write(0);
    for (const Rgb& colour : colours) {
        dac_data.write(colour.red >> dac_shift);
        dac_data.write(colour.green >> dac_shift);
        dac_data.write(colour.blue >> dac_shift);
    }
}

}  // namespace vga
