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

// Plain VGA in write mode 3 with black in its latches. Writes are found by their replacing a marker.
class PlanarScreen final : public Screen {
public:
    static constexpr TestScreen::Card card{640, 480, 640};
    static constexpr uint8_t marker = 0x5A;

    PlanarScreen() { mode_ = {card.width, card.height, card.width / 8, PixelLayout::planar, window_, bytes}; }

    void select_bank(int /*bank*/) override {}
    void set_palette(Span<const Rgb> /*colours*/) override {}
    void select_colour(uint8_t index) override { take_writes(), colour_ = index; }
    void select_planes(uint8_t planes) override { take_writes(), selected_planes_ = planes; }

    // How many pixels are wrong, leaving out those whose writing would have looked like the marker.
    int mistakes(const std::vector<uint8_t>& wanted) {
        take_writes();
        int count = 0;
        for (int at = 0; at < bytes; ++at) {
            uint8_t planes[4]{};
            for (int x = 0; x < 8; ++x)
                for (int plane = 0, colour = int(nearest_named(Colour(wanted[at * 8 + x]))); colour != 0;
                     ++plane, colour >>= 1)
                    planes[plane] |= (colour & 1) << (7 - x);
            if (find_if(Span(planes), [](uint8_t plane) { return plane == marker; }) == nullptr)
                count += __builtin_memcmp(planes, planes_[at], 4) != 0 ? 1 : 0;
        }
        return count;
    }

private:
    static constexpr int bytes = card.width * card.height / 8;

    void take_writes() {
        for (int at = 0; at < bytes; at += 80) {
            if (__builtin_memcmp(window_ + at, untouched_, 80) == 0) continue;
            for (int x = at; x < at + 80; ++x)
                for (int plane = 0; plane < 4 && window_[x] != marker; ++plane)
                    if (selected_planes_ >> plane & 1) planes_[x][plane] = colour_ >> plane & 1 ? window_[x] : 0;
            __builtin_memcpy(window_ + at, untouched_, 80);
        }
    }

    std::vector<uint8_t> memory_ = std::vector<uint8_t>(bytes + 80 + 1, marker);
    uint8_t* untouched_ = memory_.data();
    uint8_t* window_ = memory_.data() + 80;
    uint8_t planes_[bytes][4]{};
    uint8_t colour_ = 0;
    uint8_t selected_planes_ = 0x0F;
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
