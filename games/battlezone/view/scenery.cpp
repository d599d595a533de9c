// The panorama on the plain display.
#include "games/battlezone/view/panorama.h"
#include "games/lib/random.h"

namespace battlezone {

namespace {

constexpr Colour horizon_colour = dimmed(Colour::green, 2);
constexpr Colour ridge_colour = dimmed(Colour::green, 3);

// A crescent: down the lit limb, and back up the terminator.
constexpr Offset crescent[] = {{-8, -27}, {10, -26}, {23, -15}, {28, 1},  {22, 17}, {8, 27},  {-7, 27},
                               {-20, 20}, {-4, 18},  {7, 9},    {10, -5}, {4, -19}, {-8, -27}};

constexpr int star_column_width = 128;

// There is one in each column.
struct Star {
    uint8_t x;  // Within its column.
    uint8_t height;
    Colour colour;
};

// They stay below the instruments, where one could be taken for a blip.
constexpr auto stars = [] {
    Array<Star, Panorama::circumference / star_column_width> sky{};
    Random random(1980);
    int column = 0;
    for (Star& star : sky) {
        star.x = static_cast<uint8_t>(random.below(star_column_width));
        star.height = static_cast<uint8_t>(random.between(126, 215));
        star.colour = dimmed(Colour::white, random.between(1, 5));
        if (abs(column + star.x - Panorama::moon.x) < 36) star.height = 210;
        column += star_column_width;
    }
    return sky;
}();

void draw_ridge(solid::View& view, const Panorama& panorama) {
    int column = panorama.left() / Panorama::column_width - 1;
    Point summit = Panorama::summit(column);
    for (Point from = panorama.on_canvas(summit); summit.x < panorama.right();) {
        summit = Panorama::summit(++column);
        const Point to = panorama.on_canvas(summit);
        if (summit.x > panorama.left()) view.backdrop_line(from, to, ridge_colour);
        from = to;
    }
}

void draw_sky(solid::View& view, const Panorama& panorama) {
    constexpr unsigned width = star_column_width;
    for (unsigned column = panorama.left() / width; column <= panorama.right() / width; ++column) {
        const Star& star = stars[column % stars.size()];
        view.backdrop_dot(panorama.on_canvas({int(column * width + star.x), star.height}), star.colour);
    }
    const Point moon = panorama.nearest(Panorama::moon);
    if (!panorama.shows(moon, Panorama::moon_radius)) return;
    Point from;
    for (const Offset& corner : crescent) {
        const Point to = panorama.on_canvas(moon + Point{corner.x, corner.y});
        if (&corner != crescent) view.backdrop_line(from, to, dimmed(Colour::white, 1));
        from = to;
    }
}

void draw_eruption(solid::View& view, const Panorama& panorama, uint32_t frame) {
    constexpr int rocks = 7;
    constexpr int reach = 90;
    constexpr Colour cooling[] = {Colour::yellow, Colour::orange, Colour::red, Colour::dark_red};
    const Point crater = panorama.nearest(Panorama::crater);
    if (!panorama.shows(crater, reach)) return;
    for (int index = 0; index < rocks; ++index) {
        const Panorama::Rock rock = Panorama::rock(index, frame);
        const Point flown = rock.flown(rock.age);
        view.backdrop_dot(panorama.on_canvas(crater + Point{flown.x >> 4, flown.y >> 4}),
                          cooling[rock.age / (Panorama::flight_frames / 4)], 2);
    }
}

// In lengths, so that something crossing it leaves most of it unchanged.
void draw_horizon(solid::View& view) {
    constexpr int length = 200;
    const int y = view.lens().centre().point().y;
    for (int x = 0; x < Canvas::width; x += length) view.backdrop_line({x, y}, {x + length - 1, y}, horizon_colour);
}

}  // namespace

void draw_scenery(solid::View& view, const Panorama& panorama, uint32_t frame) {
    draw_sky(view, panorama);
    draw_eruption(view, panorama, frame);
    draw_ridge(view, panorama);
    draw_horizon(view);
}

}  // namespace battlezone
