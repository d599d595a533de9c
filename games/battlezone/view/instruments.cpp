#include "games/battlezone/view/view.h"
#include "kernel/base/format.h"

namespace battlezone {

namespace {

constexpr Colour panel_colour = Colour::red;
constexpr int margin = 24;
constexpr int digit_pitch = 23;
constexpr int score_digits_min = 4;

constexpr int aside_beyond = degrees(31);
constexpr int behind_beyond = degrees(150);
constexpr int sight_tolerance = degrees(2);

// Each of these bitmaps costs the canvas one item, where lines would cost a dozen.
constexpr Bitmap<32, 13> tank_icon{{
    ".........#######................",
    "........#.......#...............",
    "........#........###############",
    ".......#..........#............#",
    ".......#..........##############",
    "...######################.......",
    "..#......................##.....",
    ".#.........................##...",
    "##############################..",
    ".#..........................#...",
    "..#...##...##...##...##....#....",
    "...#......................#.....",
    "....######################......",
}};

class Digit {
public:
    static constexpr int width = 16;
    static constexpr int height = 26;

    // From seven segments: a is the top, b to f follow it clockwise, and g is the middle.
    constexpr Digit(const char* segments) {
        constexpr int half = height / 2;
        constexpr int across = width - 4;
        constexpr int down = half - 2;
        constexpr Rect strokes[] = {{2, 0, across, 2},          {width - 2, 2, 2, down}, {width - 2, half, 2, down},
                                    {2, height - 2, across, 2}, {0, half, 2, down},      {0, 2, 2, down},
                                    {2, half - 1, across, 2}};
        for (; *segments != '\0'; ++segments) {
            const Rect& stroke = strokes[*segments - 'a'];
            for (int y = stroke.y; y < stroke.bottom(); ++y)
                for (int x = stroke.x; x < stroke.right(); ++x) rows_[y] |= leftmost_pixel >> x;
        }
    }

    constexpr SpriteView<uint32_t> view() const { return {rows_.data(), width, height, 0}; }

private:
    Array<uint32_t, height> rows_{};
};

constexpr Digit digits[] = {"abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg"};

struct Stroke {
    Point from, to;
};

void draw_strokes(Canvas& canvas, Span<const Stroke> strokes, Colour colour) {
    for (const Stroke& stroke : strokes) canvas.line(stroke.from, stroke.to, colour);
}

constexpr auto hour_marks = [] {
    Stroke quarter[] = {{{0, 53}, {0, 59}}, {{27, 47}, {29, 50}}, {{47, 27}, {50, 29}}};
    Array<Stroke, 12> marks{};
    for (size_t hour = 0; hour < marks.size(); ++hour) {
        auto& [from, to] = quarter[hour % 3];
        marks[hour] = {radar_centre + from, radar_centre + to};
        from = {from.y, -from.x};
        to = {to.y, -to.x};
    }
    return marks;
}();

// What the periscope sees.
constexpr Stroke radar_wedge[] = {{radar_centre, radar_centre + Point{-19, -48}},
                                  {radar_centre, radar_centre + Point{19, -48}}};

// Above and below: a post, a bar, and a jaw from each end of the bar to `tip`.
constexpr Array<Stroke, 8> gunsight(Point tip) {
    constexpr Point bar{56, 48};
    constexpr int post = 84;
    Array<Stroke, 8> strokes{};
    Stroke* next = strokes.data();
    for (int down = -1; down <= 1; down += 2) {
        const auto at = [=](int x, int y) { return line_of_sight + Point{x, y * down}; };
        *next++ = {at(0, post), at(0, bar.y)};
        *next++ = {at(-bar.x, bar.y), at(bar.x, bar.y)};
        *next++ = {at(-bar.x, bar.y), at(-tip.x, tip.y)};
        *next++ = {at(bar.x, bar.y), at(tip.x, tip.y)};
    }
    return strokes;
}

constexpr auto open_sight = gunsight({56, 32});
constexpr auto closed_sight = gunsight({30, 22});

// Straight ahead is up.
Point on_radar(Vec2 seen) { return radar_centre + Vec2{seen.y, -seen.x}.rounded(); }
Point on_radar(Angle direction, int radius) { return on_radar(Vec2::unit(direction) * radius); }

void draw_radar(Canvas& canvas, const World& world) {
    const Radar& radar = world.radar;
    if (canvas.glow() == nullptr) canvas.line(radar_centre, on_radar(radar.beam, radar_radius - 1), panel_colour);
    if (!radar.has_blip()) return;
    const Vec2 seen = relative_to(world.player.heading, offset(world.player.position, radar.blip));
    if (!seen.shorter_than(Radar::range)) return;
    constexpr Fixed scale = Fixed(radar_radius - 3) / Radar::range;
    canvas.dot(on_radar(seen * scale), dimmed(Colour::yellow, radar.blip_age * dimness_max / Radar::sweep_frames), 4);
}

// The tube, which keeps the stars out, and the light that the beam leaves on it.
[[gnu::cold]] void paint_radar(Glow& glow, Angle beam) {
    constexpr int slices = 10;
    constexpr int slice = degrees(6);
    constexpr FinePoint centre = FinePoint::middle_of(radar_centre);
    constexpr Rgb dark{22, 3, 4};
    glow.disc(centre, (radar_radius + 8) * FinePoint::unit, Paint::flat(dark));
    for (int index = 0; index < slices; ++index) {
        const auto rim = [&](int back) { return FinePoint::middle_of(on_radar(beam - back * slice, radar_radius)); };
        const FinePoint corners[] = {centre, rim(index), rim(index + 1)};
        glow.surface(corners, Paint::flat(blend(dark, rgb_of(panel_colour), (slices - index) * (slices - index) / 3)));
        if (index == 0) glow.beam(centre, corners[1], panel_colour, 44);
    }
}

void draw_score(Canvas& canvas, const World& world, uint32_t best) {
    constexpr int right = Canvas::width - margin;
    Point at{right - Digit::width / 2, 76};
    for (uint32_t rest = world.score, place = 0; rest != 0 || place < score_digits_min; rest /= 10, ++place) {
        canvas.sprite(digits[rest % 10], at, panel_colour);
        at.x -= digit_pitch;
    }
    canvas.text(format<16>("BEST {:04}", max(best, world.score)), {right, 98}, dimmed(panel_colour, 2), 1,
                Align::right);

    constexpr int spacing = 44;
    constexpr int lives_shown_max = 7;
    for (int life = 0; life < min(world.lives, lives_shown_max); ++life)
        canvas.sprite(tank_icon, {right - tank_icon.width / 2 - life * spacing, 32}, panel_colour);
}

Colour gunsight_colour(const World& world, bool closed, uint32_t frame) {
    constexpr int blink_frames = 8;
    const bool blinked = world.player_shell.flying() && frame / blink_frames % 2 == 0;
    return dimmed(closed ? Colour::yellow : Colour::green, blinked ? 6 : 1);
}

}  // namespace

StringView direction_message(const World& world) {
    if (!world.enemy) return {};
    const int turn = world.player.turn_to(world.enemy->position);
    if (abs(turn) <= aside_beyond) return {};
    if (abs(turn) > behind_beyond) return "ENEMY TO REAR";
    return turn < 0 ? "ENEMY TO LEFT" : "ENEMY TO RIGHT";
}

bool on_target(const World& world) {
    return world.enemy && abs(world.player.turn_to(world.enemy->position)) <= sight_tolerance;
}

bool Instruments::Message::step(StringView wanted) {
    constexpr size_t letters_per_frame = 3;
    size_t right = 0;
    while (right < min(shown_.size(), wanted.size()) && shown_[right] == wanted[right]) ++right;
    if (right == shown_.size() && right == wanted.size()) return false;
    if (right < shown_.size()) shown_ = {shown_.data(), shown_.size() - min(shown_.size() - right, letters_per_frame)};
    else shown_ = {wanted.data(), min(wanted.size(), right + letters_per_frame)};
    return true;
}

void Instruments::Message::draw(Canvas& canvas, int row, Colour colour) const {
    constexpr Point pitch{13, 27};  // Wide spacing suits the thin lines of everything else.
    Point at{margin, margin + row * pitch.y};
    for (const char& letter : shown_) {
        if (letter != ' ') canvas.text({&letter, 1}, at, colour);
        at.x += pitch.x;
    }
}

void Instruments::step(const World& world) {
    constexpr int flash_frames = 32;
    constexpr int flashes = 2;  // Then it stays lit.
    frames_in_range_ =
        !world.dying() && world.enemy_in_range() ? min(frames_in_range_ + 1, flashes * flash_frames) : -1;
    const bool warning = frames_in_range_ >= 0 && frames_in_range_ % flash_frames < flash_frames * 3 / 4;
    message_changes_ += range_.step(warning ? "ENEMY IN RANGE" : "");
    message_changes_ += direction_.step(world.dying() ? "" : direction_message(world));
    message_changes_ += blocked_.step(world.blocked ? "MOTION BLOCKED BY OBJECT" : "");
}

void Instruments::draw(Canvas& canvas, const World& world, uint32_t frame) const {
    const bool closed = on_target(world);
    const Colour sight_colour = gunsight_colour(world, closed, frame);
    Digest version;
    version.add(world.score, world.lives, world.dying(), sight_colour, message_changes_);
    const auto draw_steady_parts = [&] {
        draw_score(canvas, world, best_score_);
        draw_strokes(canvas, hour_marks, panel_colour);
        draw_strokes(canvas, radar_wedge, dimmed(panel_colour, 4));
        if (!world.dying()) draw_strokes(canvas, closed ? closed_sight : open_sight, sight_colour);
        range_.draw(canvas, 0, panel_colour);
        direction_.draw(canvas, 1, panel_colour);
        blocked_.draw(canvas, 2, Colour::orange);
    };
    if (Glow* glow = canvas.glow()) {
        paint_radar(*glow, world.radar.beam);
        draw_steady_parts();
    } else {
        canvas.backdrop(version.value(), draw_steady_parts);
    }
    draw_radar(canvas, world);
}

}  // namespace battlezone
