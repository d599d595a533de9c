#pragma once

#include <string>

#include "tests/unit/support/test_screen.h"

// A true-colour card in RAM.
class TestGlowScreen final : public GlowScreen {
public:
    struct Card {
        Point size{Canvas::width, Canvas::height};
        int pages = 2;
        int padding = 0;  // Pixels at the end of each row.
        PixelOrder order{16, 8, 0};
    };

    TestGlowScreen() : TestGlowScreen(Card{}) {}
    explicit TestGlowScreen(Card card);

    int hidden_page() const override { return int(pages_.size()) - 1 - shown_; }
    void show_page(int page) override { shown_ = page; }

    const std::vector<uint32_t>& shown() const { return pages_[shown_]; }
    Rgb at(Point pixel) const;
    // The sum of the three colours.
    int light_at(Point pixel) const { return at(pixel).red + at(pixel).green + at(pixel).blue; }
    int light_in(Rect pixels) const;
    // As a PPM file, to look at.
    void save(const std::string& path) const;

private:
    struct alignas(16) Block {
        uint32_t words[4];
    };

    std::vector<std::vector<uint32_t>> pages_;
    std::vector<Block> memory_;
    int shown_ = 0;
};

// A canvas on a TestGlowScreen.
struct TestGlowDisplay {
    explicit TestGlowDisplay(TestGlowScreen::Card card = {}, const Font& font = test_font()) : screen(card) {
        renderer->attach(screen, font);
    }

    void present() { renderer->present(); }

    TestGlowScreen screen;
    std::unique_ptr<Renderer> renderer = std::make_unique<Renderer>();
    Canvas& canvas = renderer->canvas();
};
