#include "drivers/uefi/font.h"

#include <set>
#include <string>

#include "kernel/base/code_page.h"
#include "tests/unit/support/test.h"

namespace {

const uint8_t* glyph(char32_t character) { return uefi::font().glyphs[static_cast<uint8_t>(from_unicode(character))]; }

std::string column(char32_t character, int x) {
    std::string pixels;
    for (int y = 0; y < Font::height; ++y) pixels += (glyph(character)[y] & 0x80 >> x) != 0 ? '#' : '.';
    return pixels;
}

}  // namespace

TEST_CASE("every glyph but the three spaces is lit, and no two are alike") {
    std::set<std::string> seen;
    for (int code = 0; code < 256; ++code) {
        CAPTURE(code);
        const std::string lines(reinterpret_cast<const char*>(uefi::font().glyphs[code]), Font::height);
        if (code == 0 || code == ' ' || code == 0xFF) CHECK(lines == std::string(Font::height, 0));
        else CHECK((lines != std::string(Font::height, 0) && seen.insert(lines).second));
    }
}

TEST_CASE("capitals and digits fill the lines that the marquee shows, and leave a gap") {
    for (const char letter : std::string("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789")) {
        CAPTURE(letter);
        for (int y = 0; y < Font::height; ++y)
            CHECK((glyph(letter)[y] != 0) == (y >= 2 && y <= (letter == 'Q' ? 12 : 11)));
        CHECK(column(letter, Font::width - 1) == "................");
    }
}

TEST_CASE("an accent stands clear of its letter") {
    for (const char32_t letter : std::u32string(U"àáâäåèéêëìíîïñòóôöùúûüÿ")) CHECK(glyph(letter)[4] == 0);
    for (const char32_t letter : std::u32string(U"ÄÉÑÖÜ")) CHECK((glyph(letter)[1] != 0 && glyph(letter)[2] == 0));
}

TEST_CASE("box lines meet their neighbours") {
    for (const char32_t part : std::u32string(U"┌└├┬┴┼╓╙╟╥╨╫")) CHECK(column(part, 7) == column(U'─', 0));
    for (const char32_t part : std::u32string(U"╗╝╣╦╩╬╕╛╡╤╧╪")) CHECK(column(part, 0) == column(U'═', 7));
    for (const char32_t part : std::u32string(U"└┘├┤┴┼╘╛╞╡╧╪")) CHECK(glyph(part)[0] == glyph(U'│')[15]);
    for (const char32_t part : std::u32string(U"╔╗╠╣╦╬╓╖╟╢╥╫")) CHECK(glyph(part)[15] == glyph(U'║')[0]);
}
