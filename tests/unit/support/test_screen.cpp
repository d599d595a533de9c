#include "tests/unit/support/test_screen.h"

#include "games/lib/random.h"
#include "kernel/base/bytes.h"

TestScreen::TestScreen(Card card) {
    const uint32_t screen_bytes = card.pitch * card.height;
    window_.resize(card.window_bytes != 0 ? card.window_bytes : screen_bytes);
    memory_.resize((screen_bytes + window_.size() - 1) / window_.size() * window_.size());
    mode_ = {card.width, card.height, card.pitch, PixelLayout::packed, window_.data(), uint32_t(window_.size())};
}

void TestScreen::select_bank(int bank) {
    if (bank == bank_) return;
    copy_bytes(window_, Bytes(memory()).subspan(bank * window_.size(), window_.size()));
    bank_ = bank;
    banks_selected.push_back(bank);
}

void TestScreen::select_colour(uint8_t /*index*/) { ASSERT(mode_.layout == PixelLayout::planar); }

void TestScreen::set_palette(Span<const Rgb> colours) { palette.assign(colours.begin(), colours.end()); }

const std::vector<uint8_t>& TestScreen::memory() {
    copy_bytes(Span<uint8_t>(memory_).subspan(bank_ * window_.size()), window_);
    return memory_;
}

uint8_t* TestScreen::byte_at(size_t offset) {
    return offset / window_.size() == size_t(bank_) ? &window_[offset % window_.size()] : &memory_.at(offset);
}

Colour TestScreen::at(Point point) { return static_cast<Colour>(*byte_at(point.y * mode_.pitch + point.x)); }

int TestScreen::count(Colour colour, Rect rect) {
    const uint8_t* pixels = memory().data();
    int total = 0;
    for (int y = rect.y; y < rect.bottom(); ++y)
        for (int x = rect.x, end = rect.right(); x < end; ++x) total += pixels[y * mode_.pitch + x] == uint8_t(colour);
    return total;
}

const Font& test_font() {
    static const Font font = [] {
        Font made{};
        Random random(1);
        for (auto& glyph : made.glyphs)
            for (int y = 2; y < 12; ++y) glyph[y] = &glyph == &made.glyphs[int(' ')] ? 0 : random.below(256);
        return made;
    }();
    return font;
}

TestDisplay::TestDisplay(TestScreen::Card card, const Font& font) : screen(card) { renderer->attach(screen, font); }
