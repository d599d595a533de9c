#pragma once

#include <memory>
#include <vector>

#include "games/lib/renderer.h"

// A video card in RAM. Its window is a buffer of its own, so the sanitizer catches a write outside it.
class TestScreen final : public Screen {
public:
    struct Card {
        int width = Canvas::width;
        int height = Canvas::height;
        int pitch = Canvas::width;
        uint32_t window_bytes = 0;  // Zero for a linear framebuffer.
    };

    TestScreen() : TestScreen(Card{}) {}
    explicit TestScreen(Card card);

    void select_bank(int bank) override;
    void select_colour(uint8_t index) override;
    void set_palette(Span<const Rgb> colours) override;

    const std::vector<uint8_t>& memory();
    Colour at(Point point);
    int count(Colour colour, Rect rect);
    int count_lit(Rect rect) { return rect.width * rect.height - count(Colour::black, rect); }

    std::vector<int> banks_selected;
    std::vector<Rgb> palette;

private:
    uint8_t* byte_at(size_t offset);

    std::vector<uint8_t> memory_;
    std::vector<uint8_t> window_;
    int bank_ = 0;
};

// Stands in for the ROM font: every glyph but the space is a different pattern.
const Font& test_font();

// A canvas on a TestScreen.
struct TestDisplay {
    explicit TestDisplay(TestScreen::Card card = {}, const Font& font = test_font());

    void present() { renderer->present(); }

    TestScreen screen;
    std::unique_ptr<Renderer> renderer = std::make_unique<Renderer>();
    Canvas& canvas = renderer->canvas();
};
