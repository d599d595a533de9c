#include "games/lib/random.h"
#include "kernel/base/code_page.h"
#include "kernel/input/keymap.h"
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

std::vector<uint8_t> plain_drawing(const Page& page, int pitch, size_t size) {
    std::vector<uint8_t> pixels(size);
    for (int y = 0; y < text_rows_max * Font::height; ++y) {
        uint8_t* pixel = &pixels[y * pitch];
        for (const Cell cell : page[y / Font::height])
            for (int bit = 0x80, line = line_of(cell, y % Font::height); bit != 0; bit >>= 1)
                *pixel++ = (line & bit) != 0 ? static_cast<uint8_t>(cell.colour()) : 0;
    }
    return pixels;
}

// Shows the last byte written to each place, which is the whole picture if the latches held black.
struct PlanarScreen final : Screen {
    PlanarScreen() { mode_ = {640, 480, 80, PixelLayout::planar, bytes.data(), uint32_t(bytes.size())}; }
    void select_bank(int /*bank*/) override {}
    void select_colour(uint8_t index) override { ASSERT(index < named_colours); }
    void set_palette(Span<const Rgb> /*colours*/) override {}

    std::vector<uint8_t> bytes = std::vector<uint8_t>(80 * 480);
};

char typed_by(StringView keymap, KeyPress press) { return find_keymap(keymap)->translate(press)->character; }

}  // namespace

TEST_CASE("painting only the changes equals a plain redraw, and takes the banks in order") {
    const TestScreen::Card cards[] = {
        {}, {.window_bytes = 65536}, {.pitch = 1024, .window_bytes = 32768}, {.pitch = 803, .window_bytes = 4096}};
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
            REQUIRE((screen.memory() == plain_drawing(page, card.pitch, screen.memory().size())));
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

TEST_CASE("a planar screen gets the same shapes") {
    PlanarScreen screen;
    const auto painter = std::make_unique<TextPainter>();
    painter->attach(screen, test_font());
    Random random(1);
    Page page{};
    for (int round = 0; round < 5; ++round) {
        scribble(page, random, 80);
        for (int row = 0; row < 30; ++row) painter->paint_row(row, page[row]);
        int wrong = 0;
        for (int at = 0; at < 80 * 480; ++at)
            wrong += screen.bytes[at] != line_of(page[at / 80 / Font::height][at % 80], at / 80 % Font::height);
        CHECK(wrong == 0);
    }
}

TEST_CASE("every keymap can type every character that commands use") {
    for (const Keymap& map : all_keymaps()) {
        for (char wanted = ' '; wanted <= '~'; ++wanted) {
            bool found = false;
            for (int code = 0; code < 3 * 128; ++code) {
                const auto typed =
                    map.translate({.key = Key(code / 3), .shift = code % 3 == 1, .alt_gr = code % 3 == 2});
                found = found || (typed && typed->character == wanted);
            }
            CHECK_MESSAGE(found, map.name, " lacks ", wanted);
        }
    }
}

TEST_CASE("keymaps follow their layouts and the locks") {
    CHECK(typed_by("us", {.key = Key::digit2, .shift = true}) == '@');
    CHECK(typed_by("uk", {.key = Key::digit2, .shift = true}) == '"');
    CHECK(typed_by("de", {.key = Key::y}) == 'z');
    CHECK(typed_by("de", {.key = Key::quote, .caps_lock = true}) == '\x8E');
    CHECK(typed_by("de", {.key = Key::q, .ctrl = true, .alt = true}) == '@');
    CHECK(typed_by("fr", {.key = Key::semicolon}) == 'm');
    CHECK(typed_by("fr", {.key = Key::digit1, .shift = true}) == '1');
    CHECK(typed_by("us", {.key = Key::a, .shift = true, .caps_lock = true}) == 'a');
    CHECK(typed_by("us", {.key = Key::digit1, .caps_lock = true}) == '1');
    CHECK(typed_by("us", {.key = Key::a, .alt = true}) == 0);
    CHECK(typed_by("us", {.key = Key::pad4, .num_lock = true}) == '4');
    CHECK(find_keymap("us")->translate({.key = Key::pad4})->key == Key::left);
    CHECK(find_keymap("fr")->translate({.key = Key::z, .ctrl = true})->control == 'w');
    CHECK(!find_keymap("us")->translate({.key = Key::left_shift}));
}

TEST_CASE("UTF-8 is turned into the code page, and anything else is left as it is") {
    const auto decoded = [](std::string text) {
        const StringView result = decode_text(text);
        return std::string(result.data(), result.size());
    };
    CHECK(decoded("Grüße ─ 日😀") ==
          "Gr\x81\xE1"
          "e \xC4 \xFE\xFE");
    CHECK(decoded("Gr\x81\xE1"
                  "e") ==
          "Gr\x81\xE1"
          "e");
    CHECK(decoded("cut \xC3") == "cut \xC3");
    CHECK(decoded("\xE0\x80\x8A") == "\xFE");  // An overlong line feed.
}
