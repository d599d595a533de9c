#include "games/lib/vector/stroke_font.h"

namespace {

// A glyph is runs of joined points, with a space between runs. A point is two digits, x then y.
constexpr int right_column = 4;
constexpr int baseline_row = 6;
constexpr int rows = baseline_row + 2;  // Commas hang below the line.

constexpr char first_character = ' ';

// In ASCII order, each ended by '|', without the small letters.
constexpr char glyphs[] =
    // Space to /
    "|2023 2526|1012 3032|1016 3036 0242 0444|4111021333443505 2026|4006 0010110100 3545463635|"
    "4612112031320405162644|2022|30121436|10323416|2125 0244 4204|2125 0343|252617|0343|2526|4006|"
    // 0 to 9
    "103041453616050110|112026 1636|0110304142050646|01103041423323 334445361605|36300444|"
    "400002324345361605|30100105163645443303|0040412426|13020110304142331304051636454433|16364541301001021343|"
    // : to @
    "2122 2526|2122 252617|310335|0242 0444|114315|011030414223 2526|343212144441301001051646|"
    // A to Z
    "060110304146 0444|06003041423303 3344453606|4130100105163645|00304145360600|40000646 0333|400006 0333|"
    "41301001051636454323|0006 4046 0343|1030 2026 1636|404536160504|0006 401303 1346|000646|0600234046|06004640|"
    "103041453616050110|06003041423303|103041453616050110 2446|06003041423303 2346|413010010213334445361605|"
    "0040 2026|000516364540|002640|0016233640|0046 4006|002340 2326|00400646|"
    // [ to `, and { to ~
    "30101636|0046|10303616|022042|0747|1021|30212213242536|2027|10212233242516|03123443|";

constexpr int small_letters = 'z' - 'a' + 1;
constexpr int glyph_count = '~' - first_character + 1 - small_letters;

constexpr auto glyph_starts = [] {
    Array<uint16_t, glyph_count + 1> starts{};
    size_t glyph = 0;
    for (uint16_t at = 0; glyphs[at] != '\0'; ++at)
        if (glyphs[at] == '|') starts[++glyph] = at + 1;
    ASSERT(glyph == glyph_count);
    return starts;
}();

const char* glyph_of(char character) {
    const char capital = is_printable(character) ? to_upper(character) : '?';
    return glyphs + glyph_starts[capital - first_character - (capital > 'z' ? small_letters : 0)];
}

// Where each row or column of the glyphs' grid falls, worked out once for the whole text.
using Grid = Array<int, rows>;

int grid_line(int index, const Lettering& lettering) {
    return (index * lettering.height + baseline_row / 2) / baseline_row;
}

int letter_gap(const Lettering& lettering) { return lettering.height / 4 + 1; }
int advance(const Lettering& lettering) { return grid_line(right_column, lettering) + letter_gap(lettering); }

int text_width(StringView text, const Lettering& lettering) {
    return static_cast<int>(text.size()) * advance(lettering) - letter_gap(lettering);
}

void draw_glyph(const char* glyph, Point corner, const Grid& grid, auto draw_stroke) {
    const auto next_point = [&] {
        glyph += 2;
        return corner + Point{grid.items[glyph[-2] - '0'], grid.items[glyph[-1] - '0']};
    };
    while (*glyph != '|') {
        for (Point from = next_point(), to; *glyph != ' ' && *glyph != '|'; from = to) {
            to = next_point();
            draw_stroke(from, to);
        }
        if (*glyph == ' ') ++glyph;
    }
}

// Bright ends and a full halo would blot small letters.
[[gnu::cold]] void draw_glowing_glyph(Glow& glow, const char* glyph, Point corner, const Grid& grid,
                                      const Lettering& lettering) {
    draw_glyph(glyph, corner, grid, [&](Point from, Point to) {
        glow.beam(FinePoint::middle_of(from), FinePoint::middle_of(to), lettering.colour,
                  min(36 + 2 * lettering.height, 100), Ends::plain);
    });
}

}  // namespace

void stroke_text(Canvas& canvas, StringView text, Point at, const Lettering& lettering) {
    Grid grid;
    for (int index = 0; index < rows; ++index) grid[index] = grid_line(index, lettering);
    if (lettering.align != Align::left)
        at.x -= text_width(text, lettering) / (lettering.align == Align::centre ? 2 : 1);
    const int step = advance(lettering);
    for (const char character : text) {
        const char* glyph = glyph_of(character);
        if (Glow* glow = canvas.glow()) draw_glowing_glyph(*glow, glyph, at, grid, lettering);
        else draw_glyph(glyph, at, grid, [&](Point from, Point to) { canvas.line(from, to, lettering.colour); });
        at.x += step;
    }
}
