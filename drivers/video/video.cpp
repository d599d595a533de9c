#include "drivers/video/video.h"

#include "drivers/video/et4000.h"
#include "drivers/video/true_colour.h"
#include "drivers/video/vbe.h"
#include "drivers/video/vga.h"
#include "kernel/base/format.h"
#include "kernel/x86/memory_map.h"

namespace video {
namespace {

constexpr uintptr_t rom_address = 0xC0000;
constexpr size_t rom_bytes = 32 * 1024;

bool has_vga;
bool plain_vga_wanted;
bool has_only_true_colour;
constinit Optional<vbe::TrueColourMode> true_colour_mode;

// A card that has the VGA's registers only if `has_vga`. Each kind of bank switch has a class of its own.
class Card : public Screen {
public:
    void set_mode(const ScreenMode& mode) { mode_ = mode; }

    void select_bank(int /*bank*/) override {}
    void select_colour(uint8_t index) override { vga::select_colour(index); }
    void select_planes(uint8_t planes) override { vga::select_planes(planes); }
    void set_palette(Span<const Rgb> colours) override {
        if (has_vga) vga::set_palette(colours);
    }
};

class VesaCard final : public Card {
public:
    void select_bank(int bank) override { vbe::select_bank(bank); }
    void set_palette(Span<const Rgb> colours) override {
        if (!vbe::set_palette(colours)) Card::set_palette(colours);
    }
};

class TsengCard final : public Card {
public:
    void select_bank(int bank) override { et4000::select_bank(bank); }
};

constinit Card plain_card;
constinit VesaCard vesa_card;
constinit TsengCard tseng_card;
constinit TrueColourScreen true_colour_screen;

constinit Screen* chosen = &plain_card;
constinit FixedString<80> card_description;
Font rom_font;
uint8_t unseen_window[4096];  // Every bank of a screen that is not there.

bool choose(Card& card, const Optional<ScreenMode>& mode, StringView description) {
    if (!mode) return false;
    card.set_mode(*mode);
    chosen = &card;
    card_description = description;
    return true;
}

bool start_vesa() {
    const auto started = vbe::start();
    return started && choose(vesa_card, started->mode, started->description);
}

bool start_tseng() {
    const auto mode = et4000::start({at_address(rom_address), rom_bytes}, at_address(vga::memory_address));
    return choose(tseng_card, mode, "Tseng ET4000, 800x600x256, 64K window");
}

bool start_plain_vga() { return choose(plain_card, vga::start_planar(), "VGA, 640x480x16"); }

bool start_true_colour() {
    if (!true_colour_mode || !vbe::start_true_colour(*true_colour_mode)) return false;
    const vbe::TrueColourMode& mode = *true_colour_mode;
    true_colour_screen.attach(mode);
    chosen = &true_colour_screen;
    card_description = format<80>("{}800x600 in a {}x{} true-colour framebuffer, {}", has_vga ? "" : "no VGA; ",
                                  mode.width, mode.height, mode.pages == 2 ? "two pages" : "one page");
    return true;
}

bool start_256_or_16_colours() {
    return has_vga ? (!plain_vga_wanted && (start_vesa() || start_tseng())) || start_plain_vga() : start_vesa();
}

}  // namespace

bool init(bool prefer_plain_vga) {
    vga::copy_rom_font(rom_font);
    has_vga = vga::present();
    plain_vga_wanted = prefer_plain_vga;
    if (start_256_or_16_colours()) return true;
    if (!has_vga && TrueColourScreen::take_memory()) true_colour_mode = vbe::find_true_colour();
    has_only_true_colour = start_true_colour();
    if (has_only_true_colour) return true;

    has_vga = false;
    const ScreenMode unseen{vbe::width,          vbe::height,   vbe::width,
                            PixelLayout::packed, unseen_window, sizeof unseen_window};
    choose(plain_card, unseen, "no VGA card");
    return false;
}

Error check_for_glow() {
    if (plain_vga_wanted && has_vga) return fail("plain VGA was asked for at boot");
    TRY(TrueColourScreen::take_memory_for_glow());
    if (!true_colour_mode) true_colour_mode = vbe::find_true_colour();
    const bool fits = true_colour_mode && true_colour_mode->order.pixel_of({255, 255, 255}) == 0xFFFFFF;
    return fits ? no_error : fail("glow needs a card with a linear 32-bit mode");
}

ErrorOr<GlowScreen*> start_glow() {
    if (has_only_true_colour || start_true_colour()) return &true_colour_screen.pages();
    start_256_or_16_colours();  // There is no knowing what the BIOS left.
    return fail("the card refused the true-colour mode that glow needs");
}

void stop_glow() {
    if (!has_only_true_colour) start_256_or_16_colours();
}

Screen& screen() { return *chosen; }

const Font& font() { return rom_font; }

StringView description() { return card_description; }

}  // namespace video
