// Puts the font together: from the drawings, accents over letters, and lines and blocks by rule.
#include "drivers/uefi/font.h"

#include "drivers/uefi/font_sheets.h"
#include "kernel/base/code_page.h"

namespace uefi {
namespace {

using namespace font_sheets;

using Glyph = Array<uint8_t, Font::height>;

constexpr char16_t control_pictures[] = u" ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼";

constexpr char16_t accented[][4] = {u"àaˋ", u"áa´", u"âaˆ", u"äa¨", u"åa˚", u"çc¸", u"èeˋ", u"ée´",
                                    u"êeˆ", u"ëe¨", u"ìıˋ", u"íı´", u"îıˆ", u"ïı¨", u"ñn˜", u"òoˋ",
                                    u"óo´", u"ôoˆ", u"öo¨", u"ùuˋ", u"úu´", u"ûuˆ", u"üu¨", u"ÿy¨",
                                    u"ÄA¨", u"ÅA˚", u"ÇC¸", u"ÉE´", u"ÑN˜", u"ÖO¨", u"ÜU¨"};

// How many lines leave the middle of the cell: up, right, down and left.
constexpr char16_t box_parts[][6] = {u"│1010", u"─0101", u"┌0110", u"┐0011", u"└1100", u"┘1001", u"├1110", u"┤1011",
                                     u"┬0111", u"┴1101", u"┼1111", u"║2020", u"═0202", u"╔0220", u"╗0022", u"╚2200",
                                     u"╝2002", u"╠2220", u"╣2022", u"╦0222", u"╩2202", u"╬2222", u"╒0210", u"╕0012",
                                     u"╘1200", u"╛1002", u"╞1210", u"╡1012", u"╤0212", u"╧1202", u"╪1212", u"╓0120",
                                     u"╖0021", u"╙2100", u"╜2001", u"╟2120", u"╢2021", u"╥0121", u"╨2101", u"╫2121"};

Glyph where(auto is_lit) {
    Glyph glyph{};
    for (int y = 0; y < Font::height; ++y)
        for (int x = 0; x < Font::width; ++x) glyph[y] = glyph[y] << 1 | (is_lit(x, y) ? 1 : 0);
    return glyph;
}

Glyph cut_out(const Sheet& sheet, int place) {
    Glyph glyph{};
    int pixels = 0;
    const int line_pixels = Font::width * sheet.count();
    for (const char mark : sheet.picture) {
        if (mark != '#' && mark != '.') continue;
        uint8_t& line = glyph[sheet.top_line + pixels / line_pixels];
        if (pixels++ % line_pixels / Font::width == place) line = line << 1 | (mark == '#' ? 1 : 0);
    }
    ASSERT(pixels % line_pixels == 0);
    return glyph;
}

Glyph drawing_of(char16_t character) {
    for (const Sheet& sheet : sheets)
        for (int place = 0; place < sheet.count(); ++place)
            if (sheet.characters[place] == character) return cut_out(sheet, place);
    assertion_failed(__FILE__, __LINE__);
}

// Makes room above a capital, by leaving out a line that is the same as the one before.
Glyph shortened(Glyph glyph) {
    int line = capital_top_line + 1;
    while (glyph[line] != glyph[line - 1]) ++line;
    for (; line > 0; --line) glyph[line] = glyph[line - 1];
    return glyph;
}

Glyph with_accent(char16_t letter, char16_t accent) {
    const bool crowded = letter >= u'A' && letter <= u'Z' && accent != u'¸';
    Glyph glyph = crowded ? shortened(drawing_of(letter)) : drawing_of(letter);
    const Glyph mark = drawing_of(accent);
    const int rise = crowded ? (accent == u'˚' ? 1 : 2) : 0;
    for (int line = rise; line < Font::height; ++line) glyph[line - rise] |= mark[line];
    return glyph;
}

// A single line is two pixels wide. A double one is a band of four with a single line rubbed out of it.
bool lit_in_box(const char16_t* arms, int x, int y) {
    const auto lines = [&](int way) { return arms[way % 4] - u'0'; };
    // From the middle of the cell to the middle of the pixel, in half pixels.
    const int distances[] = {Font::height - 1 - 2 * y, 2 * x + 1 - Font::width, 2 * y + 1 - Font::height,
                             Font::width - 1 - 2 * x};
    bool single = false;
    bool band = false;
    bool rubbed_out = false;
    for (int way = 0; way < 4; ++way) {
        // In pixels: how far the line begins behind the middle, and half its width.
        const auto within = [&](int behind, int half_width) {
            return distances[way] > -2 * behind && abs(distances[(way + 1) % 4]) < 2 * half_width;
        };
        const int behind = max(1, max(lines(way + 1), lines(way + 3)));
        const bool ends_at_double = lines(way + 1) == 2 && lines(way + 3) == 2 && lines(way + 2) == 0;
        single |= lines(way) == 1 && within(ends_at_double ? -1 : behind, 1);
        band |= lines(way) == 2 && within(behind, 2);
        rubbed_out |= lines(way) == 2 && within(1, 1);
    }
    return single || (band && !rubbed_out);
}

Glyph inverted(Glyph glyph) {
    for (uint8_t& line : glyph) line = ~line;
    return glyph;
}

Glyph glyph_of(char16_t character) {
    for (const auto& parts : accented)
        if (parts[0] == character) return with_accent(parts[1], parts[2]);
    for (const auto& part : box_parts)
        if (part[0] == character) return where([&](int x, int y) { return lit_in_box(part + 1, x, y); });
    switch (character) {
        case u' ':
        case u'\u00A0': return {};
        case u'█': return inverted({});
        case u'▀': return where([](int, int y) { return y < Font::height / 2; });
        case u'▄': return inverted(glyph_of(u'▀'));
        case u'▌': return where([](int x, int) { return x < Font::width / 2; });
        case u'▐': return inverted(glyph_of(u'▌'));
        case u'░': return where([](int x, int y) { return (x + 2 * y) % 4 == 0; });
        case u'▒': return where([](int x, int y) { return (x + y) % 2 == 0; });
        case u'▓': return inverted(glyph_of(u'░'));
        case u'◘': return inverted(glyph_of(u'•'));
        case u'◙': return inverted(glyph_of(u'○'));
        default: return drawing_of(character);
    }
}

char16_t character_at(int code) {
    constexpr int last_ascii = 0x7F;
    if (code < ' ') return control_pictures[code];
    if (code > last_ascii) return code_page_upper_half[code - last_ascii - 1];
    return code == last_ascii ? u'⌂' : code;
}

}  // namespace

const Font& font() {
    static Font whole;
    static bool assembled;
    for (int code = 0; code <= UINT8_MAX && !assembled; ++code)
        __builtin_memcpy(whole.glyphs[code], glyph_of(character_at(code)).data(), Font::height);
    assembled = true;
    return whole;
}

}  // namespace uefi
