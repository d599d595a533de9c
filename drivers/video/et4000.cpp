#include "drivers/video/et4000.h"

#include "drivers/video/vga.h"
#include "kernel/base/string_view.h"
#include "kernel/x86/cpu.h"

namespace et4000 {
namespace {

constexpr uint8_t mode_800x600x256 = 0x30;  // On another maker's card it is something else.
constexpr int width = 800;
constexpr int height = 600;
constexpr uint32_t window_bytes = 64 * 1024;
constexpr int bank_count = (width * height + window_bytes - 1) / window_bytes;

constexpr Port hercules_compatibility{0x3BF};
constexpr Port segment_select{0x3CD};  // The bank to write in its low half, and the bank to read in its high half.
constexpr Port display_mode_control{0x3D8};

enum CrtRegister : uint8_t {
    horizontal_display_end = 0x01,
    overflow = 0x07,
    vertical_display_end = 0x12,
    row_offset = 0x13,
    extended_start_address = 0x33,
};
constexpr uint8_t display_end_bit_8 = 1 << 1;  // Of the overflow.
constexpr uint8_t display_end_bit_9 = 1 << 6;
constexpr uint8_t extended_start_bits = 0x0F;

int selected_bank;

// Writing is the only way to tell chips apart, and on a stranger's any index may do harm. So the ROM is read first.
bool names_tseng(Bytes rom) {
    constexpr StringView name = "tseng";
    size_t matched = 0;
    for (const uint8_t byte : rom) {
        const char letter = to_lower(static_cast<char>(byte));
        matched = letter == name[matched] ? matched + 1 : letter == name[0];
        if (matched == name.size()) return true;
    }
    return false;
}

// The ET3000 lacks this register. A chip that decodes too few bits of the index has the row offset there instead.
bool has_extended_start_address() {
    const uint8_t offset = vga::read_crt_controller(row_offset);
    const uint8_t before = vga::read_crt_controller(extended_start_address);
    const uint8_t changed = before ^ extended_start_bits;
    vga::write_crt_controller(extended_start_address, changed);
    const bool found = ((vga::read_crt_controller(extended_start_address) ^ changed) & extended_start_bits) == 0 &&
                       vga::read_crt_controller(row_offset) == offset;
    vga::write_crt_controller(extended_start_address, before);
    return found;
}

// Tseng's "key", without which the segment select may not answer.
void unlock() {
    hercules_compatibility.write(0x03);
    display_mode_control.write(0xA0);
}

bool has_segment_select() {
    const uint8_t before = segment_select.read();
    const auto holds = [](uint8_t value) {
        segment_select.write(value);
        vga::read_crt_controller(row_offset);  // Or an empty bus might still hold the value.
        return segment_select.read() == value;
    };
    const bool found = holds(0x55) && holds(0xAA);
    segment_select.write(before);
    return found;
}

bool has_wanted_size() {
    const uint8_t high_bits = vga::read_crt_controller(overflow);
    const int last_row = vga::read_crt_controller(vertical_display_end) | (high_bits & display_end_bit_8 ? 1 << 8 : 0) |
                         (high_bits & display_end_bit_9 ? 1 << 9 : 0);
    return last_row == height - 1 && vga::read_crt_controller(horizontal_display_end) == width / 8 - 1 &&
           vga::read_crt_controller(row_offset) == width / 8;
}

// Marks both ends of every bank before reading any, so that banks that share memory show. It leaves them black.
bool banks_are_distinct(volatile uint8_t* window) {
    constexpr int marks = 2 * bank_count;
    const auto place = [&](int mark) -> volatile uint8_t& {
        select_bank(mark / 2);
        return window[mark % 2 * (window_bytes - 1)];
    };
    for (int mark = 0; mark < marks; ++mark) place(mark) = mark + 1;
    bool distinct = true;
    for (int mark = 0; mark < marks; ++mark) {
        if (place(mark) != mark + 1) distinct = false;
        place(mark) = 0;
    }
    select_bank(0);
    return distinct;
}

}  // namespace

Optional<ScreenMode> start(Bytes rom, uint8_t* window) {
    if (!names_tseng(rom) || !has_extended_start_address()) return {};
    unlock();
    if (!has_segment_select() || !vga::set_mode(mode_800x600x256)) return {};
    unlock();  // The BIOS may have undone it.
    selected_bank = -1;
    if (!has_wanted_size() || !banks_are_distinct(window)) return {};
    return ScreenMode{width, height, width, PixelLayout::packed, window, window_bytes};
}

void select_bank(int bank) {
    if (bank == selected_bank) return;
    segment_select.write(bank << 4 | bank);
    selected_bank = bank;
}

}  // namespace et4000
