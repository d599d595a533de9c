#include "drivers/video/vbe_info.h"

#include "kernel/base/algorithm.h"
#include "kernel/base/bytes.h"

namespace vbe {
namespace {

constexpr uint32_t vesa_signature = 'V' | 'E' << 8 | 'S' << 16 | 'A' << 24;
constexpr uint16_t version_1_1 = 0x0101;
constexpr uint16_t version_2 = 0x0200;
constexpr uint16_t version_3 = 0x0300;

enum CardField : size_t { signature = 0, version = 4, name = 6, capabilities = 10, mode_list = 14, memory_in_64k = 18 };
enum ModeField : size_t {
    attributes = 0,
    window_attributes = 2,  // A's, then B's.
    granularity_in_k = 4,
    window_size_in_k = 6,
    window_segments = 8,  // A's, then B's.
    banked_pitch = 16,
    x_resolution = 18,
    y_resolution = 20,
    bits_per_pixel = 25,
    memory_model = 27,
    colour_fields = 31,  // A size and a position each for red, green and blue.
    framebuffer_address = 40,
    linear_pitch = 50,
    linear_colour_fields = 54,
};

enum ModeAttribute : uint16_t {
    supported = 1 << 0,
    has_size = 1 << 1,
    mode_unlike_vga = 1 << 5,
    no_windows = 1 << 6,
    has_framebuffer = 1 << 7
};
constexpr uint8_t card_unlike_vga = 1 << 1;
constexpr uint8_t exists_and_writable = 0b101;
constexpr uint8_t packed_pixels = 4;
constexpr uint8_t direct_colour = 6;
constexpr uint16_t usual_segment = 0xA000;
constexpr uint32_t window_k_min = 4;
constexpr uint32_t window_k_max = 64;

uint16_t word_at(Bytes info, size_t offset) { return ByteReader(info.subspan(offset)).u16(); }
uint32_t dword_at(Bytes info, size_t offset) { return ByteReader(info.subspan(offset)).u32(); }
FarPointer pointer_at(Bytes info, size_t offset) { return {word_at(info, offset), word_at(info, offset + 2)}; }

// Before VBE 1.2 a standard mode need not give its size.
bool is_wanted(uint16_t number, Bytes info) {
    if ((word_at(info, attributes) & supported) == 0) return false;
    if ((word_at(info, attributes) & has_size) == 0) return number == standard_mode;
    return word_at(info, x_resolution) == width && word_at(info, y_resolution) == height && info[bits_per_pixel] == 8 &&
           info[memory_model] == packed_pixels;
}

bool fits(const Card& card, int pitch) {
    if (pitch < width || pitch > screen_pitch_max || pitch % 8 != 0) return false;
    return card.memory_bytes == 0 || static_cast<uint32_t>(pitch * height) <= card.memory_bytes;
}

// Only as much of a window is used as makes a power of two.
Optional<Window> writable_window(const Card& card, Bytes info) {
    const int pitch = word_at(info, banked_pitch);
    const uint32_t whole_k = word_at(info, window_size_in_k);
    const uint32_t granule_k = word_at(info, granularity_in_k) != 0 ? word_at(info, granularity_in_k) : whole_k;
    uint32_t size_k = window_k_max;
    while (size_k > whole_k) size_k /= 2;
    if ((word_at(info, attributes) & no_windows) != 0 || !fits(card, pitch)) return {};
    if (size_k < window_k_min || size_k % granule_k != 0) return {};

    for (uint8_t number = 0; number < 2; ++number) {
        if ((info[window_attributes + number] & exists_and_writable) != exists_and_writable) continue;
        const uint32_t segment = max(word_at(info, window_segments + 2 * number), usual_segment);
        return Window{number, segment * 16, size_k * 1024, size_k / granule_k, pitch};
    }
    return {};
}

Optional<Framebuffer> framebuffer(const Card& card, Bytes info) {
    if (card.version < version_2 || (word_at(info, attributes) & has_framebuffer) == 0) return {};
    const bool has_own_pitch = card.version >= version_3 && word_at(info, linear_pitch) != 0;
    const Framebuffer found{dword_at(info, framebuffer_address),
                            word_at(info, has_own_pitch ? linear_pitch : banked_pitch)};
    if (found.address == 0) return {};
    return found;
}

}  // namespace

Optional<Card> parse_card(Bytes info) {
    if (dword_at(info, signature) != vesa_signature) return {};
    Card card{word_at(info, version), pointer_at(info, name), pointer_at(info, mode_list)};
    if (card.version >= version_1_1) card.memory_bytes = uint32_t{word_at(info, memory_in_64k)} << 16;
    card.vga_compatible = card.version < version_2 || (info[capabilities] & card_unlike_vga) == 0;
    return card;
}

Mode parse_mode(const Card& card, uint16_t number, Bytes info) {
    if (!is_wanted(number, info)) return {};
    Mode mode{writable_window(card, info), framebuffer(card, info), card.vga_compatible};
    if (mode.framebuffer && !fits(card, mode.framebuffer->pitch)) mode.framebuffer.reset();
    if (card.version >= version_2 && (word_at(info, attributes) & mode_unlike_vga) != 0) mode.vga_compatible = false;
    return mode;
}

Optional<TrueColourMode> parse_true_colour_mode(const Card& card, Bytes info) {
    const Optional<Framebuffer> found = framebuffer(card, info);
    if (!found || (word_at(info, attributes) & supported) == 0) return {};
    if (info[bits_per_pixel] != 32 || info[memory_model] != direct_colour) return {};

    const bool has_own_fields = card.version >= version_3 && info[linear_colour_fields] != 0;
    const Bytes fields = info.subspan(has_own_fields ? linear_colour_fields : colour_fields);
    for (size_t at = 0; at < 6; at += 2)
        if (fields[at] != 8 || fields[at + 1] > 24) return {};
    TrueColourMode mode{
        *found, word_at(info, x_resolution), word_at(info, y_resolution), {fields[1], fields[3], fields[5]}};
    if (mode.width < width || mode.height < height || found->pitch < mode.width * 4 || found->pitch % 4 != 0) return {};
    if (card.memory_bytes / 2 / found->pitch >= static_cast<uint32_t>(mode.height)) mode.pages = 2;
    return mode;
}

}  // namespace vbe
