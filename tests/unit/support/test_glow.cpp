#include "tests/unit/support/test_glow.h"

#include <cstring>
#include <fstream>

TestGlowScreen::TestGlowScreen(Card card) : memory_(glow::Display::memory_needed(card.size) / sizeof(Block) + 1) {
    std::memset(memory_.data(), 0xA5, memory_.size() * sizeof(Block));  // A PC's is not cleared either.
    mode_ = {card.size, card.size.x + card.padding, card.order, {}, {memory_[0].words, memory_.size() * 4}};
    for (int page = 0; page < card.pages; ++page)
        mode_.pages[page] = pages_.emplace_back(mode_.pitch * card.size.y).data();
}

Rgb TestGlowScreen::at(Point pixel) const {
    const uint32_t word = shown().at(pixel.y * mode_.pitch + pixel.x);
    return {uint8_t(word >> mode_.order.red_shift), uint8_t(word >> mode_.order.green_shift),
            uint8_t(word >> mode_.order.blue_shift)};
}

int TestGlowScreen::light_in(Rect pixels) const {
    int sum = 0;
    for (int y = pixels.y; y < pixels.bottom(); ++y)
        for (int x = pixels.x; x < pixels.right(); ++x) sum += light_at({x, y});
    return sum;
}

void TestGlowScreen::save(const std::string& path) const {
    std::ofstream file(path);
    file << "P6 " << mode_.size.x << ' ' << mode_.size.y << " 255\n";
    for (int y = 0; y < mode_.size.y; ++y)
        for (int x = 0; x < mode_.size.x; ++x) file << at({x, y}).red << at({x, y}).green << at({x, y}).blue;
}
