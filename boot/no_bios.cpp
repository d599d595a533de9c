// The message for a machine that has no PC BIOS.
#include "boot/handover.h"
#include "drivers/board/serial.h"
#include "kernel/base/array.h"
#include "kernel/x86/cpu.h"
#include "kernel/x86/memory_map.h"

namespace {

constexpr StringView message =
    "Phosphor needs a PC BIOS\r\nto boot this way. For UEFI\r\nuse phosphor.iso instead.\r\n";
constexpr uint32_t message_columns = 26;
constexpr uint32_t message_rows = 3;

struct MultibootScreen {
    uint32_t flags;
    uint32_t other_fields[21];
    uint32_t address, address_high;
    uint32_t pitch, width, height;
    uint8_t bits_per_pixel;
    uint8_t type;
};
constexpr uint32_t has_screen = 1 << 12;
constexpr uint8_t text_type = 2;
constexpr uint16_t white_on_black = 0x0F00;

// The console's font is the BIOS's, so the message has letters of its own.
constexpr StringView letters = ".abcdefghilmnoprstuwy";
constexpr uint32_t letter_size = 5;
constexpr uint32_t cell_width = letter_size + 1;
constexpr uint32_t cell_height = letter_size + 3;
constexpr auto glyphs = [] {
    constexpr StringView art[letter_size] = {
        // clang-format off
        "       ###  ####   #### ####  ##### #####  #### #   #  ###  #     #   # #   #  ###  ####  ####   #### ##### #   # #   # #   #",
        "      #   # #   # #     #   # #     #     #     #   #   #   #     ## ## ##  # #   # #   # #   # #       #   #   # #   #  # # ",
        "      ##### ####  #     #   # ####  ####  #  ## #####   #   #     # # # # # # #   # ####  ####   ###    #   #   # # # #   #  ",
        "      #   # #   # #     #   # #     #     #   # #   #   #   #     #   # #  ## #   # #     #  #      #   #   #   # ## ##   #  ",
        " #    #   # ####   #### ####  ##### #      ###  #   #  ###  ##### #   # #   #  ###  #     #   # ####    #    ###  #   #   #  ",
        // clang-format on
    };
    Array<uint32_t, letters.size()> bits{};
    for (size_t letter = 0; letter < letters.size(); ++letter)
        for (size_t dot = 0; dot < letter_size * letter_size; ++dot)
            if (art[dot / letter_size][letter * cell_width + dot % letter_size] == '#') bits[letter] |= 1 << dot;
    return bits;
}();

// In cells, counting a margin of one all round. White is all ones, whatever the order of the colours.
void draw(const MultibootScreen& screen, char character, uint32_t column, uint32_t row) {
    if (screen.type == text_type) {
        at_address<uint16_t>(screen.address + row * screen.pitch)[column] = white_on_black | character;
        return;
    }
    const Optional<size_t> letter = letters.find(to_lower(character));
    if (!letter) return;
    const uint32_t scale =
        min(screen.width / ((message_columns + 2) * cell_width), screen.height / ((message_rows + 2) * cell_height));
    const uint32_t dot_bytes = scale * ((screen.bits_per_pixel + 7) / 8);
    for (uint32_t y = 0; y < letter_size * scale; ++y) {
        uint8_t* line = at_address(screen.address + (row * cell_height * scale + y) * screen.pitch);
        for (uint32_t x = 0; x < letter_size; ++x)
            if ((glyphs[*letter] >> (y / scale * letter_size + x) & 1) != 0)
                __builtin_memset(line + (column * cell_width + x) * dot_bytes, 0xFF, dot_bytes);
    }
}

void show_message(const MultibootScreen& screen) {
    __builtin_memset(at_address(screen.address), 0, screen.pitch * screen.height);
    uint32_t column = 0;
    uint32_t row = 1;
    for (const char character : message) {
        if (character == '\r') column = 0;
        else if (character == '\n') ++row;
        else draw(screen, character, ++column, row);
    }
}

}  // namespace

void stop_for_lack_of_bios(const void* multiboot_report) {
    const auto& screen = *static_cast<const MultibootScreen*>(multiboot_report);
    if ((screen.flags & has_screen) != 0 && screen.address != 0 && screen.address_high == 0) show_message(screen);
    serial::write_last_words(message);
    halt_for_ever();
}
