#include "drivers/video/vbe.h"

#include "kernel/base/bytes.h"
#include "kernel/base/format.h"
#include "kernel/x86/bios.h"
#include "kernel/x86/memory_map.h"
#include "kernel/x86/paging.h"

namespace vbe {
namespace {

enum Function : uint32_t {
    get_card = 0x4F00,
    get_mode = 0x4F01,
    set_mode = 0x4F02,
    move_window = 0x4F05,
    set_display_start = 0x4F07,
    load_palette = 0x4F09
};
constexpr uint16_t success = 0x004F;
constexpr uint32_t wants_vbe_2 = 'V' | 'B' << 8 | 'E' << 16 | '2' << 24;
constexpr uint16_t use_framebuffer = 1 << 14;
constexpr uint16_t end_of_modes = 0xFFFF;
constexpr size_t modes_max = 256;
constexpr size_t name_length_max = 40;
constexpr int dac_shift = 8 - 6;  // Setting a mode leaves six bits a colour.

// The card's block keeps its own place, because its name and its list of modes may lie inside it.
constexpr uint32_t card_offset = 0;
constexpr uint32_t mode_offset = info_bytes;

Window window;  // Has no granules if the screen is linear.
int selected_bank;
bool palette_through_bios;

bool call(const bios::Registers& request) { return bios::call(bios::Service::video, request).ax() == success; }

Span<uint8_t> blank_info(uint32_t offset) {
    const Span<uint8_t> info = bios::buffer().subspan(offset, info_bytes);
    for (uint8_t& byte : info) byte = 0;
    return info;
}

Optional<Card> find_card() {
    const Span<uint8_t> info = blank_info(card_offset);
    ByteWriter(info).u32(wants_vbe_2);
    if (!call({.eax = get_card, .edi = card_offset, .es = bios::buffer_segment()})) return {};
    return parse_card(info);
}

Bytes bytes_at(FarPointer pointer, size_t count) {
    const uint8_t* start = bios::from_far_pointer(pointer.segment, pointer.offset);
    return {start, start != nullptr ? count : 0};
}

// Blank if the BIOS refuses, which reads as a mode that is not supported.
Bytes info_of(uint16_t number) {
    const Bytes info = blank_info(mode_offset);
    const bool known = call({.eax = get_mode, .ecx = number, .edi = mode_offset, .es = bios::buffer_segment()});
    return known ? info : blank_info(mode_offset);
}

ByteReader mode_numbers(const Card& card) { return ByteReader(bytes_at(card.modes, modes_max * sizeof(uint16_t))); }

Optional<ScreenMode> try_mode(const Card& card, uint16_t number) {
    const Mode mode = parse_mode(card, number, info_of(number));
    palette_through_bios = !mode.vga_compatible;

    if (mode.framebuffer) {
        const auto [address, pitch] = *mode.framebuffer;
        const uint32_t bytes = pitch * height;
        if (paging::map_device(address, bytes) && call({.eax = set_mode, .ebx = uint32_t{number} | use_framebuffer}))
            return ScreenMode{width, height, pitch, PixelLayout::packed, at_address(address), bytes};
    }
    if (!mode.window || !call({.eax = set_mode, .ebx = number})) return {};
    window = *mode.window;
    selected_bank = -1;
    select_bank(0);
    return ScreenMode{width, height, window.pitch, PixelLayout::packed, at_address(window.address), window.bytes};
}

// From VBE 2.0 on, a card may give the mode any number.
Optional<ScreenMode> try_modes(const Card& card) {
    ByteReader numbers = mode_numbers(card);
    for (uint16_t number = standard_mode; number != end_of_modes && numbers.ok(); number = numbers.u16())
        if (const auto mode = try_mode(card, number)) return mode;
    return {};
}

// A BIOS that cannot change the display's size offers smaller modes as its top left corner, with the rest of each
// row as padding. So the least padding is best; then the least width, which any monitor can show; then all its rows.
bool is_better(const TrueColourMode& mode, const TrueColourMode& other) {
    const auto padding = [](const TrueColourMode& of) { return of.framebuffer.pitch - of.width * 4; };
    if (padding(mode) != padding(other)) return padding(mode) < padding(other);
    return mode.width != other.width ? mode.width < other.width : mode.height > other.height;
}

FixedString<name_length_max> name_of(const Card& card) {
    FixedString<name_length_max> name;
    for (const uint8_t letter : bytes_at(card.name, name_length_max)) {
        if (!is_printable(letter)) break;
        name.try_push_back(letter);
    }
    return name;
}

}  // namespace

Optional<Started> start() {
    const auto card = find_card();
    if (!card) return {};
    window = {};
    const auto name = name_of(*card);
    const auto mode = try_modes(*card);
    if (!mode) return {};

    const auto access = format<16>(window.granules == 0 ? "linear" : "{}K window", window.bytes / 1024);
    return Started{*mode, format<80>("VBE {}.{}, {}x{}x256, {}{}{}", card->version >> 8, card->version & 0xFF, width,
                                     height, access, name.empty() ? "" : ", ", name)};
}

Optional<TrueColourMode> find_true_colour() {
    const auto card = find_card();
    if (!card) return {};
    Optional<TrueColourMode> best;
    ByteReader numbers = mode_numbers(*card);
    for (uint16_t number = numbers.u16(); number != end_of_modes && numbers.ok(); number = numbers.u16()) {
        const auto mode = parse_true_colour_mode(*card, info_of(number));
        if (!mode || (best && !is_better(*mode, *best))) continue;
        best = mode;
        best->number = number;
    }
    return best;
}

bool start_true_colour(TrueColourMode& mode) {
    const auto [address, pitch] = mode.framebuffer;
    const uint32_t bytes = pitch * mode.height;
    if (!paging::map_device(address, bytes) || !call({.eax = set_mode, .ebx = uint32_t{mode.number} | use_framebuffer}))
        return false;
    if (mode.pages == 2 && !(paging::map_device(address + bytes, bytes) && show_from_row(mode.height))) mode.pages = 1;
    show_from_row(0);
    return true;
}

bool show_from_row(int row) { return call({.eax = set_display_start, .edx = static_cast<uint32_t>(row)}); }

void select_bank(int bank) {
    if (bank == selected_bank || window.granules == 0) return;
    call({.eax = move_window, .ebx = window.number, .edx = bank * window.granules});
    selected_bank = bank;
}

bool set_palette(Span<const Rgb> colours) {
    if (!palette_through_bios) return false;
    ByteWriter table(bios::buffer());
    for (const Rgb& colour : colours)
        table.u32(colour.blue >> dac_shift | colour.green >> dac_shift << 8 | colour.red >> dac_shift << 16);
    const auto count = static_cast<uint32_t>(colours.size());
    palette_through_bios = call({.eax = load_palette, .ecx = count, .es = bios::buffer_segment()});
    return palette_through_bios;
}

}  // namespace vbe
