#include "games/invaders/view/backdrop.h"

#include "games/invaders/rules/layout.h"
#include "games/lib/random.h"
#include "games/lib/vector/light.h"

namespace invaders {
namespace {

constexpr int unit = FinePoint::unit;

// In hundredths of the moon's radius.
struct Crater {
    int8_t x, y, radius;
};

// The first few run together as a sea.
constexpr Crater craters[] = {{-30, -34, 30}, {-2, -44, 22}, {-44, -2, 22}, {26, -30, 17}, {-62, 34, 11},
                              {6, 14, 15},    {-22, 56, 13}, {54, 0, 12},   {-14, -76, 6}, {-74, -26, 6},
                              {-26, 26, 5},   {36, 48, 8},   {46, -58, 7},  {-28, -38, 8}};
constexpr int sea_craters = 4;

struct Range {
    int foot;
    int height;
    int stride;  // From a peak to the next valley.
    Rgb moonlit;
    Rgb shaded;
};

constexpr Range ranges[] = {{ground_y - 40, 120, 50, {46, 44, 88}, {24, 22, 54}},
                            {ground_y - 6, 64, 40, {26, 30, 56}, {10, 12, 26}}};

// Each peak has a lit face and a shaded one, which meet at a crooked spur.
void draw_range(Glow& glow, const Range& range, Random& random) {
    const auto fading = [&](Rgb colour) {
        return Paint::linear({0, range.foot - range.height}, colour, {0, ground_y}, range.shaded);
    };
    for (int x = 0; x < Canvas::width + range.stride; x += range.stride + random.below(2 * range.stride)) {
        const int height = range.height - random.below(range.height * 2 / 3);
        const int top = range.foot - height;
        const int reach = (ground_y - top) * 3 / 2;
        const int crook = random.between(4, 20);
        const auto at = [&](int across, int y) { return FinePoint::corner_of({x + across, y}); };
        const FinePoint whole[] = {at(0, top), at(reach, ground_y), at(-reach, ground_y)};
        const FinePoint face[] = {whole[0], whole[1], at(2 * crook, ground_y), at(-crook / 2, top + height * 2 / 3),
                                  at(crook, top + height / 3)};
        glow.surface(whole, Paint::flat(range.shaded));
        glow.surface(face, fading(range.moonlit));
    }
}

}  // namespace

void draw_moon(Glow& glow, Point centre, int radius) {
    const FinePoint middle = FinePoint::middle_of(centre);
    const auto lit = [&](int percent) {
        return Paint::radial(centre - Point{radius / 2, radius / 2}, blend({}, {72, 78, 116}, percent), radius * 8 / 5,
                             {8, 10, 28});
    };
    const int rim = radius / 4;
    glow.haze(middle - FinePoint{radius, radius}, {radius * 3 / 2, radius * 3 / 2}, {140, 170, 255});
    glow.disc(
        middle, radius * unit,
        Paint::linear(centre - Point{0, radius}, {124, 134, 184}, centre + Point{0, radius * 2 / 3}, {8, 10, 28}));
    glow.disc(middle + FinePoint{rim, rim}, radius * unit - rim, lit(84));
    for (const Crater& crater : craters) {
        const auto scaled = [&](int hundredths) { return hundredths * radius * unit / 100; };
        const FinePoint at = middle + FinePoint{scaled(crater.x), scaled(crater.y)};
        const int size = scaled(crater.radius);
        const bool sea = &crater < craters + sea_craters;
        if (!sea) glow.disc(at + FinePoint{size / 6, size / 6}, size, lit(100));  // Its far wall catches the light.
        glow.disc(at, size, lit(sea ? 70 : 56));
    }
}

void draw_night(Glow& glow) {
    constexpr int dusk_y = 300;
    set_afterglow(glow);
    glow.fill({0, dusk_y, Canvas::width, ground_y - dusk_y},
              Paint::linear({0, dusk_y}, {}, {0, ground_y - 50}, {58, 26, 84}));
    draw_stars(glow, {0, ceiling_y, Canvas::width, bunker_top - ceiling_y});
    draw_moon(glow, {590, 262}, 124);
    Random random(1978);
    for (const Range& range : ranges) draw_range(glow, range, random);
    glow.fill({0, ground_y, Canvas::width, Canvas::height - ground_y},
              Paint::linear({0, ground_y}, {8, 52, 26}, {0, Canvas::height}, {0, 6, 8}));
    draw_beam(glow, {0, ground_y}, {Canvas::width, ground_y}, Colour::green, 80);
}

}  // namespace invaders
