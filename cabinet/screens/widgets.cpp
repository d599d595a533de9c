#include "cabinet/screens/widgets.h"

#include "cabinet/remote.h"
#include "games/lib/random.h"
#include "games/lib/vec2.h"
#include "kernel/platform.h"

namespace {

// A marquee is the ROM font with one bar for each run of pixels. Five units are exactly four on plain VGA.
constexpr int marquee_pitch_x = 6;
constexpr int marquee_pitch_y = 5;
constexpr int marquee_letter_width = Font::width * marquee_pitch_x + 4;
constexpr int capital_top_row = 2;
constexpr int capital_rows = 12;  // With the tail of Q.
constexpr int white_rows = 1;
constexpr int bright_rows = 5;

Colour marquee_colour(Colour colour, int row) {
    if (row < white_rows) return Colour::white;
    return dimmed(colour, max(0, row - bright_rows + 2) / 2);
}

void draw_bars(Canvas& canvas, unsigned pixels, Point at, Colour colour) {
    for (int end = Font::width; pixels != 0;) {
        const int gap = __builtin_ctz(pixels);
        const int length = __builtin_ctz(~(pixels >> gap));
        pixels >>= gap + length;
        end -= gap + length;
        canvas.fill({at.x + end * marquee_pitch_x, at.y, length * marquee_pitch_x, marquee_pitch_y - 1}, colour);
    }
}

// After the letters, or they would hide it.
void light_marquee(Glow& glow, StringView text, Colour colour, int top) {
    Point at{Canvas::centre.x - static_cast<int>(text.size() - 1) * marquee_letter_width / 2,
             top + 5 * marquee_pitch_y};
    for (const char letter : text) {
        if (letter != ' ') glow.haze(FinePoint::middle_of(at), {72, 62}, blend({}, rgb_of(colour), 20));
        at.x += marquee_letter_width;
    }
}

bool is_bracket(char character) { return character == '[' || character == ']'; }

int hints_width(StringView text) { return (text.size() - count_if(text, is_bracket)) * widgets::cell_width(); }

void plate(Canvas& canvas, int top, int width, int height, Colour edge) {
    const Rect rect{Canvas::centre.x - width / 2, top, width, height};
    canvas.fill(rect, Colour::black);
    canvas.outline(rect, edge);
}

}  // namespace

int widgets::cell_width() { return Font::width * Canvas::width / platform::screen().mode().width; }

int widgets::cell_height() { return cell_width() * Font::height / Font::width; }

int widgets::large_scale() { return cell_width() == Font::width ? 2 : 3; }

void widgets::centred(Canvas& canvas, StringView text, int y, Colour colour, int scale) {
    canvas.text(text, {Canvas::centre.x, y}, colour, scale, Align::centre);
}

void widgets::rule(Canvas& canvas, Point from, int width, Colour colour) {
    canvas.fill({from.x, from.y, width, 2}, dimmed(colour, 4));
}

void widgets::marquee(Canvas& canvas, StringView text, Colour colour, int top) {
    int left = Canvas::centre.x - static_cast<int>(text.size()) * marquee_letter_width / 2 + marquee_pitch_x - 1;
    for (const char letter : text) {
        const uint8_t* rows = platform::font().glyphs[static_cast<uint8_t>(to_upper(letter))] + capital_top_row;
        for (int row = 0; row < capital_rows; ++row)
            draw_bars(canvas, rows[row], {left, top + row * marquee_pitch_y}, marquee_colour(colour, row));
        left += marquee_letter_width;
    }
    if (Glow* glow = canvas.glow()) light_marquee(*glow, text, colour, top);
}

void widgets::hints(Canvas& canvas, StringView text, int y) {
    if (y == hints_y) remote::report_hints(text);
    Point at{Canvas::centre.x - hints_width(text) / 2, y};
    for (bool key = false; !text.empty(); key = !key) {
        const StringView piece = text.substr(0, text.find(key ? ']' : '[').value_or(text.size()));
        canvas.text(piece, at, key ? Colour::white : Colour::grey);
        at.x += piece.size() * cell_width();
        text = text.substr(min(piece.size() + 1, text.size()));
    }
}

void widgets::caption(Canvas& canvas, StringView text) { hints(canvas, text, Canvas::height - cell_height()); }

void widgets::toast(Canvas& canvas, StringView text) {
    constexpr int padding = 5;
    plate(canvas, hints_y - 2 * padding, hints_width(text) + 4 * padding, cell_height() + 2 * padding,
          Colour::dark_grey);
    hints(canvas, text, hints_y - padding);
}

void widgets::notice(Canvas& canvas, StringView heading, Colour colour, StringView message, int top) {
    constexpr int padding = 25;
    const int height = message.empty() ? 100 : 135;
    const int message_y = top + 95;
    const int width = max(static_cast<int>(heading.size()) * marquee_letter_width, hints_width(message));
    plate(canvas, top, width + 2 * padding, height, colour);
    marquee(canvas, heading, colour, top + padding);
    hints(canvas, message, message_y);
}

void widgets::fireworks(Canvas& canvas, uint32_t frame, const Rect& sky) {
    constexpr Colour colours[] = {Colour::yellow, Colour::cyan, Colour::magenta, Colour::green, Colour::orange};
    constexpr int life = 48;
    constexpr int fall = 30;
    constexpr int reach = 70;
    const int rockets = canvas.glow() != nullptr ? 4 : 2;
    const int sparks = canvas.glow() != nullptr ? 48 : 24;
    for (int rocket = 0; rocket < rockets; ++rocket) {
        const uint32_t time = frame + rocket * life / rockets;
        const int age = static_cast<int>(time % life);
        Random random(time / life * rockets + rocket + sky.x);
        const int x = random.between(sky.x + reach, sky.right() - reach);
        const int y = random.between(sky.y + reach, sky.bottom() - reach - fall) + fall * age * age / (life * life);
        const Colour colour = dimmed(colours[random.below(sizeof colours)], (age - life / 2) / 3);
        const int radius = reach * age * (2 * life - age) / (life * life);
        for (int spark = 0; spark < sparks; ++spark) {
            const Vec2 way = Vec2::unit(spark * (2 * half_turn / sparks)) * random.fixed_between(0.5, 1);
            canvas.dot((way * radius).rounded() + Point{x, y}, colour, 2);
        }
    }
}

void widgets::fireworks(Canvas& canvas, uint32_t frame) {
    constexpr int width = 170;
    fireworks(canvas, frame, {-30, 0, width, status_y});
    fireworks(canvas, frame + 7, {Canvas::width + 30 - width, 0, width, status_y});
}
