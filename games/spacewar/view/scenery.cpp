// The large pictures are painted when first wanted, since the formulae take less of the disk than the pixels.
#include "games/spacewar/view/scenery.h"

#include "games/lib/random.h"
#include "games/lib/vector/light.h"
#include "games/spacewar/view/lit_scenery.h"

namespace spacewar {
namespace {

constexpr bool within(Point at, int radius) { return at.x * at.x + at.y * at.y < radius * radius; }

// A pixel or a thin cross, dim and in none of the torpedoes' colours, or it would be taken for one.
struct Star {
    int16_t x, y;
    Colour colour;
};

template <size_t Count>
consteval Array<Star, Count> scatter_stars(int dimness_least, int dimness_most) {
    constexpr Colour tints[] = {Colour::white, Colour::grey, Colour::blue};
    Random sky(Count);
    Array<Star, Count> stars{};
    for (Star& star : stars) {
        do {
            star.x = sky.below(Canvas::width);
            star.y = sky.below(Canvas::height);
        } while (within(Point{star.x, star.y} - planet_centre, planet_radius + 4));
        const Colour tint = tints[sky.below(sizeof tints)];
        star.colour = dimmed(tint, sky.between(dimness_least, dimness_most));
    }
    return stars;
}

constexpr auto faint_stars = scatter_stars<52>(1, 3);
constexpr auto bright_stars = scatter_stars<12>(3, 4);
constexpr Bitmap<5, 5> twinkles[] = {{{".....", "..#..", ".###.", "..#..", "....."}},
                                     {{"..#..", "..#..", "#####", "..#..", "..#.."}}};

constexpr int sun_size = 64;
constexpr int sun_phases = 4;
constexpr int disc_radius = 22;

struct Pictures {
    Array<Pixmap<sun_size, sun_size>, sun_phases> suns;
    Pixmap<96, 56> galaxy;
    bool sun_painted = false;
    bool galaxy_painted = false;
};

constinit Pictures pictures;

// Rounded down. Stepping up from a low guess is much quicker than a square root.
int length_of(Point point) {
    const int across = abs(point.x), down = abs(point.y);
    int length = max(max(across, down), (across + down) * 11 >> 4);
    for (int rest = across * across + down * down - length * length; (rest -= 2 * length + 1) >= 0;) ++length;
    return length;
}

// Calls visit(Point), measured from the middle, for each pixel in the top half of a box.
void for_top_half(Point radii, auto visit) {
    for (int y = -radii.y; y < 0; ++y)
        for (int x = -radii.x; x < radii.x; ++x) visit(Point{x, y});
}

// The sun and the galaxy look the same after half a turn, which halves the work.
void set_pair(auto& picture, Point at, Colour colour) {
    picture.set(picture.width / 2 + at.x, picture.height / 2 + at.y, colour);
    picture.set(picture.width / 2 - 1 - at.x, picture.height / 2 - 1 - at.y, colour);
}

void paint_disc(Random& grain) {
    constexpr Colour layers[] = {Colour::white,  Colour::white,  Colour::white, Colour::yellow,
                                 Colour::yellow, Colour::yellow, Colour::orange};
    for_top_half({disc_radius, disc_radius}, [&](Point at) {
        const int radius = length_of(at);
        if (radius < disc_radius) set_pair(pictures.suns[0], at, layers[(radius + grain.below(5)) >> 2]);
    });
    for (int phase = 1; phase < sun_phases; ++phase) pictures.suns[phase] = pictures.suns[0];
}

// Its edge is two waves, running round it in opposite directions.
void paint_corona() {
    constexpr Colour layers[] = {dimmed(Colour::red, 6), dimmed(Colour::red, 3), dimmed(Colour::red, 1),
                                 Colour::orange,         Colour::orange,         Colour::orange};
    constexpr int mean_radius = disc_radius + 7;
    for_top_half({sun_size / 2, sun_size / 2}, [&](Point at) {
        const int radius = length_of(at);
        if (radius < disc_radius || radius >= sun_size / 2) return;
        const Angle bearing = angle_of(at.x, at.y);
        for (int phase = 0; phase < sun_phases / 2; ++phase) {
            const int turn = phase * quarter_turn;
            const int wave = (sine(16 * bearing + turn) + sine(10 * bearing - turn) * 2).round();
            // Half a cycle later, each crest is a trough.
            const int depths[] = {mean_radius + wave - radius, mean_radius - wave - radius};
            for (int half = 0; half < 2; ++half)
                if (depths[half] > 0) set_pair(pictures.suns[phase + 2 * half], at, layers[depths[half] >> 1]);
        }
    });
}

// Where a pixel lies in a plane that slopes up to the right and is seen `squash` times flattened.
constexpr Point in_plane(Point at, int squash) { return {at.x - (at.y >> 2), squash * at.y + (squash * at.x >> 2)}; }

[[gnu::noinline]] void paint_galaxy() {
    constexpr int rim = 46;
    constexpr int winding = degrees(14);  // Of the arms, for each pixel outwards.
    constexpr Colour shades[] = {dimmed(Colour::blue, 7),    dimmed(Colour::blue, 6),  dimmed(Colour::blue, 5),
                                 dimmed(Colour::magenta, 5), dimmed(Colour::white, 4), dimmed(Colour::white, 2)};
    Random grain;
    pictures.galaxy_painted = true;
    for_top_half({pictures.galaxy.width / 2, pictures.galaxy.height / 2}, [&](Point at) {
        const Point flat = in_plane(at, 2);
        if (!within(flat, rim)) return;
        const int radius = length_of(flat);
        const int arm = (sine(2 * angle_of(flat.x, flat.y) + radius * winding) * min(radius, 14)).round();
        const int light = rim - radius + arm - grain.below(12);
        if (light >= 8) set_pair(pictures.galaxy, at, shades[min(light / 6 - 1, 5)]);
    });
}

[[gnu::noinline]] void paint_sun() {
    Random grain;
    paint_disc(grain);
    paint_corona();
    pictures.sun_painted = true;
}

// Only its sunlit edge shows, as a crescent of arcs. Short lines are much quicker than circles to mend when
// something crosses them.
[[gnu::cold]] void draw_planet(Canvas& canvas) {
    constexpr Colour shades[] = {dimmed(Colour::cyan, 4), dimmed(Colour::blue, 3), dimmed(Colour::blue, 5),
                                 dimmed(Colour::blue, 6), dimmed(Colour::blue, 7)};
    constexpr Angle first = degrees(198), last = degrees(271), step = degrees(6);
    const auto on_edge = [](Angle angle) { return planet_centre + (Vec2::unit(angle) * planet_radius).rounded(); };
    Point from = on_edge(first);
    for (Angle angle = first + step; angle < last; angle += step) {
        const Point to = on_edge(angle);
        Point depth;
        for (int arc = 1; const Colour shade : shades) {
            canvas.line(from + depth, to + depth, shade);
            depth = depth + Point{arc / 2, (arc + 1) / 2};
            ++arc;
        }
        from = to;
    }
}

}  // namespace

void draw_colour_sun(Canvas& canvas, Point centre, uint32_t frame) {
    constexpr int frames_per_phase = 6;
    if (Glow* glow = canvas.glow()) return draw_lit_sun(*glow, centre, frame);
    if (!pictures.sun_painted) paint_sun();
    canvas.sprite(pictures.suns[frame / frames_per_phase % sun_phases], centre);
}

void draw_faint_stars(Canvas& canvas, Rect area) {
    if (Glow* glow = canvas.glow()) return draw_stars(*glow, area);
    for (const Star& star : faint_stars)
        if (area.contains({star.x, star.y})) canvas.dot({star.x, star.y}, star.colour);
}

void draw_bright_stars(Canvas& canvas, Rect area, uint32_t frame) {
    constexpr int frames_per_twinkle = 32;
    constexpr int stagger = 27;
    for (const Star& star : bright_stars)
        if (area.contains({star.x, star.y}))
            canvas.sprite(twinkles[(frame += stagger) / frames_per_twinkle % 2], {star.x, star.y}, star.colour);
}

void draw_far_worlds(Canvas& canvas) {
    if (Glow* glow = canvas.glow()) return draw_lit_worlds(*glow);
    if (!pictures.galaxy_painted) paint_galaxy();
    canvas.sprite(pictures.galaxy, galaxy_centre);
    draw_planet(canvas);
}

}  // namespace spacewar
