// The canopy's frame, the panels that the instruments are set in, and the player's lasers.
#include "games/dstar/view/cockpit.h"
#include "games/dstar/view/lit.h"
#include "games/lib/vec2.h"

namespace dstar {
namespace {

constexpr int top = windscreen.y;
constexpr int sill = windscreen.bottom();
constexpr Rgb shadow{7, 10, 20};
constexpr Rgb steel{34, 44, 68};
constexpr Rgb sunlit_steel{132, 130, 140};
constexpr Rgb glass{3, 10, 22};
constexpr int rim_brightness = brightest_without_halo;
constexpr int line_brightness = 23;

struct Corner {
    int16_t x, y;
};

// One of the frame's faces on the left. It has a twin on the right.
struct Strut {
    Corner corners[4];  // Lines of light run from the first to the second, and the third to the fourth.
    int8_t inward;      // Which way it faces, in hundredths.
    int8_t upward;
};

constexpr Strut struts[] = {
    {{{0, 250}, {34, 262}, {36, 272}, {0, 266}}, 0, 90},
    {{{132, top}, {28, 266}, {43, 266}, {156, top}}, 80, -45},
    {{{28, 266}, {84, sill - 22}, {106, sill - 16}, {43, 266}}, 80, 30},
    {{{0, sill - 42}, {210, sill}, {0, sill}, {0, sill}}, 25, 90},
    {{{250, top}, {140, top + 9}, {0, top + 14}, {0, top}}, 10, -95},
};

FinePoint on_side(Corner corner, int side) {
    return FinePoint::corner_of({side < 0 ? corner.x : Canvas::width - corner.x, corner.y});
}

// The sun moves over it as the ship turns.
void draw_frame(Glow& glow, const Vec3& sun) {
    for (int side = -1; side <= 1; side += 2) {
        for (const Strut& strut : struts) {
            FinePoint corners[4];
            for (int at = 0; at < 4; ++at) corners[at] = on_side(strut.corners[at], side);
            const int light = sun.dot({-side * strut.inward, strut.upward, -30}).round();
            const Rgb colour =
                light > 0 ? blend(steel, sunlit_steel, light & ~7) : blend(steel, shadow, -light / 2 & ~7);
            glow.surface(corners, Paint::flat(colour));
            for (int at = 0; at < 4; at += 2)
                glow.beam(corners[at], corners[at + 1], Colour::blue, line_brightness, Ends::plain);
        }
    }
}

// One with a bright rim is filled with glass.
void draw_ellipse(Glow& glow, Point centre, Point radii, int brightness) {
    constexpr int sides = 32;
    FinePoint corners[sides];
    for (int at = 0; at < sides; ++at) {
        const Vec2 way = Vec2::unit(at * (2 * half_turn / sides)) * FinePoint::unit;
        corners[at] = FinePoint::middle_of(centre) + FinePoint{(way.x * radii.x).round(), (way.y * radii.y).round()};
    }
    if (brightness == rim_brightness) glow.surface(corners, Paint::flat(glass));
    for (int at = 0; at < sides; ++at)
        glow.beam(corners[at], corners[(at + 1) % sides], Colour::blue, brightness, Ends::plain);
}

void draw_panel(Glow& glow, int first_y, int last_y, Rgb colour) {
    const Rect area{0, min(first_y, last_y), Canvas::width, abs(last_y - first_y)};
    glow.fill(area, Paint::linear({0, first_y}, colour, {0, last_y}, shadow));
    glow.beam(on_side({0, int16_t(first_y)}, -1), on_side({0, int16_t(first_y)}, 1), Colour::blue, rim_brightness,
              Ends::plain);
}

}  // namespace

void draw_lit_cockpit(Glow& glow, const Vec3& light) {
    draw_frame(glow, light);
    draw_panel(glow, top, 0, {16, 22, 38});
    draw_panel(glow, sill, Canvas::height, steel);
    for (const Rect& inset : Array<Rect, 2>{Rect{3, 491, 258, 100}, Rect{544, 491, 132, 100}})
        glow.fill(inset, Paint::flat(glass));
    draw_ellipse(glow, ball_centre, {ball_radius + 6, ball_radius + 6}, rim_brightness);
    draw_ellipse(glow, scanner_centre, scanner_radius + Point{10, 14}, rim_brightness);
    draw_ellipse(glow, scanner_centre, scanner_radius, line_brightness);
    draw_ellipse(glow, scanner_centre, {scanner_radius.x / 2, scanner_radius.y / 2}, line_brightness);
    // The wedge of the scanner that the windscreen shows.
    const FinePoint ship = FinePoint::middle_of(scanner_centre);
    for (int side = -1; side <= 1; side += 2)
        glow.beam(ship, FinePoint::middle_of(scanner_centre + Point{side * 72, -22}), Colour::blue, line_brightness,
                  Ends::plain);
    glow.spot(ship, Colour::yellow, 3, brightest_without_halo);
    glow.spot(FinePoint::middle_of(ball_centre), Colour::yellow, 3, brightest_without_halo);
}

// Pairs of bolts, which run up to the cursor and dwindle as they go.
void draw_lit_lasers(Glow& glow, Point cursor, uint32_t frame) {
    for (int side = -1; side <= 1; side += 2) {
        const FinePoint muzzle = FinePoint::middle_of({Canvas::centre.x + side * muzzle_offset, sill - 14});
        const FinePoint way = FinePoint::middle_of(cursor) - muzzle;
        // A point that is `depth` away is 8 / (8 + depth) of the way back from the cursor, and as much smaller.
        const auto along = [&](int depth, int aside) {
            return muzzle +
                   FinePoint{(way.x * depth + aside * 8 * FinePoint::unit) / (8 + depth), way.y * depth / (8 + depth)};
        };
        if (frame % 2 == 0) glow.haze(muzzle, {36, 30}, {60, 230, 100});
        for (int stage = frame % 2; stage < Battle::pulse_frames; stage += 2) {
            const int tail = 3 * stage * stage * stage + stage;
            const int head = 2 * tail + 5;
            for (int aside = -2; aside <= 2; aside += 2)
                glow.beam(along(tail, aside), along(head, 0), Colour::green, aside == 0 ? 130 : brightest_without_halo,
                          Ends::plain);
        }
    }
}

}  // namespace dstar
