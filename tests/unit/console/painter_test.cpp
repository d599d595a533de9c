#include <algorithm>

#include "games/lib/random.h"
#include "shell/console/text_painter.h"
#include "tests/unit/support/test.h"
#include "tests/unit/support/test_screen.h"

namespace {

using Page = Array<CellRow, text_rows_max>;

void scribble(Page& page, Random& random, int columns) {
    for (int count = random.below(random.chance(1, 2) ? 6000 : 100); count > 0; --count) {
        CellRow& row = page[random.below(page.size())];
        Cell& cell = row[random.below(columns)];
        const unsigned shape = random.chance(2, 3) ? random.below(Cell::shapes) : cell.shape();
        cell = random.chance(1, 4) ? Cell{} : Cell{shape, dimmed(Colour::red, random.below(2) * dimness_max)};
    }
}

uint8_t line_of(Cell cell, int line) {
    if (cell.shape() >= Cell::glyphs && (line == 13 || line == 14)) return 0xFF;
    return cell.shape() % Cell::glyphs == 0 ? 0 : test_font().glyphs[cell.shape() % Cell::glyphs][line];
}

std::vector<uint8_t> plain_drawing(const Page& page, TestScreen::Card card) {
    std::vector<uint8_t> pixels(card.pitch * card.height);
    for (int y = 0; y < card.height / Font::height * Font::height; ++y) {
        uint8_t* pixel = &pixels[y * card.pitch];
        for (const Cell cell : Span<const Cell>(page[y / Font::height]).first(card.width / Font::width))
            for (int bit = 0x80, line = line_of(cell, y % Font::height); bit != 0; bit >>= 1)
                *pixel++ = (line & bit) != 0 ? static_cast<uint8_t>(cell.colour()) : 0;
    }
    return pixels;
}

}  // namespace

TEST_CASE("painting only the changes equals a plain redraw, and takes the banks in order") {
    const TestScreen::Card cards[] = {
        {}, {.window_bytes = 65536}, {.pitch = 1024, .window_bytes = 32768}, {.pitch = 808, .window_bytes = 4096}};
    for (const TestScreen::Card& card : cards) {
        TestScreen screen(card);
        const auto painter = std::make_unique<TextPainter>();
        painter->attach(screen, test_font());
        Random random(card.window_bytes);
        Page page{};
        for (int round = 0; round < 8; ++round) {
            screen.banks_selected.clear();
            scribble(page, random, text_columns_max);
            for (int row = 0; row < text_rows_max; ++row) painter->paint_row(row, page[row]);
            for (size_t at = 1; at < screen.banks_selected.size(); ++at)
                CHECK(screen.banks_selected[at] > screen.banks_selected[at - 1]);
            const std::vector<uint8_t> wanted = plain_drawing(page, card);
            REQUIRE(std::equal(wanted.begin(), wanted.end(), screen.memory().begin()));
        }
        painter->wipe();
        CHECK(screen.count_lit({0, 0, card.width, card.height}) == 0);
    }
}

TEST_CASE("the painter leaves alone what has not changed") {
    TestScreen screen;
    const auto painter = std::make_unique<TextPainter>();
    painter->attach(screen, test_font());
    CellRow row{};
    row[0] = {'a', Colour::white};
    painter->paint_row(0, row);
    __builtin_memset(screen.mode().window, int(Colour::red), screen.mode().pitch * Font::height);
    row[1] = {'b', Colour::white};
    painter->paint_row(0, row);
    int pairs = 0;
    for (const uint8_t line : test_font().glyphs[int('b')]) pairs += __builtin_popcount((line | line >> 1) & 0x55);
    CHECK(screen.count(Colour::red, {0, 0, 800, Font::height}) == 800 * Font::height - 2 * pairs);
}

TEST_CASE("a planar screen gets the same shapes, in the nearest named colours") {
    const auto screen = std::make_unique<PlanarScreen>();
    const auto painter = std::make_unique<TextPainter>();
    painter->attach(*screen, test_font());
    Random random(1);
    Page page{};
    for (int round = 0; round < 4; ++round) {
        scribble(page, random, PlanarScreen::card.width / Font::width);
        for (int row = 0; row < PlanarScreen::card.height / Font::height; ++row) painter->paint_row(row, page[row]);
        CHECK(screen->mistakes(plain_drawing(page, PlanarScreen::card)) == 0);
    }
    painter->wipe();
    CHECK(screen->mistakes(plain_drawing({}, PlanarScreen::card)) == 0);
}
