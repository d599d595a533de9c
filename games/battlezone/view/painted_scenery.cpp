// The panorama on the glow display.
#include "games/battlezone/view/painter.h"
#include "games/lib/random.h"

namespace battlezone {

namespace {

constexpr int unit = FinePoint::unit;

constexpr int sky_height = 200;  // Above this it is black.
constexpr int lowest_pass = 16;  // The ridge hides all that is below this.
constexpr int far_base = 32;     // The far range hides all that is below this.
constexpr Rgb low_sky{10, 66, 72};
constexpr Rgb mist{4, 40, 31};  // At the foot of the ridge.

class Scenery {
public:
    Scenery(Glow& glow, const Panorama& panorama, uint32_t frame)
        : glow_(glow), panorama_(panorama), frame_(frame), crater_(panorama.nearest(Panorama::crater)) {}

    void paint() {
        const Point moon = panorama_.nearest(Panorama::moon);
        sky(moon);
        range(true);
        range(false);
        // Light comes last, since hiding it behind the mountains would be slow.
        haze(at(moon + Point{10, -4}), 48, 48, {26, 44, 44});
        if (!panorama_.shows(crater_, 200)) return;
        plume();
        lava();
    }

private:
    FinePoint at(Point place) const {
        const Point fine = panorama_.finely(place);
        return {fine.x, fine.y};
    }
    FinePoint by_crater(Point sixteenths) const {
        return at(crater_) +
               FinePoint{sixteenths.x * panorama_.scale() / unit, -sixteenths.y * panorama_.scale() / unit};
    }
    // From 0 up to `height` and back, once in 65,536 / `rate` frames.
    int swell(int rate, int phase, int height) const {
        return ((sine(frame_ * rate + phase) + 1) * height).floor() / 2;
    }

    void haze(FinePoint centre, int across, int up, Rgb colour) {
        glow_.haze(centre, {across * panorama_.scale() / unit, up * panorama_.scale() / unit}, colour);
    }

    // Level bands, from a height on the strip down to the horizon.
    Paint gradient(int top, Rgb above, Rgb below) const {
        return Paint::linear({0, at({0, top}).point().y}, above, {0, at({}).point().y}, below);
    }

    void sky(Point moon) {
        const Paint air = gradient(sky_height, {}, low_sky);
        glow_.fill({0, air.from.y, Canvas::width, at({0, far_base}).point().y - air.from.y}, air);

        constexpr int star_spacing = 16;
        for (int column = panorama_.left() / star_spacing; column <= panorama_.right() / star_spacing; ++column) {
            Random random(column % (Panorama::circumference / star_spacing));
            const int height = random.between(100, 340);
            const int magnitude = random.below(star_spacing);
            glow_.spot(at({column * star_spacing + magnitude, height}), Colour::white, magnitude < 2 ? 2 : 1,
                       42 - magnitude * 2);
        }

        // The night side is a second disc, a little smaller, in front of the first.
        const int radius = Panorama::moon_radius * panorama_.scale();
        glow_.disc(at(moon), radius, Paint::flat({214, 240, 226}));
        glow_.disc(at(moon + Point{-8, 3}), radius * 15 / 16, air);
    }

    // The far range is a stretch of the ridge without the volcano, at half the size, round and round.
    static Point far_summit(int column) {
        constexpr int first = 50;
        constexpr int repeat = Panorama::columns / 2;
        const int borrowed = first + (column + first) % repeat;
        const Point summit = Panorama::summit(borrowed);
        return {(summit.x + (column - borrowed) * Panorama::column_width) / 2, far_base + summit.y * 2 / 3};
    }

    [[gnu::noinline]] void range(bool far) {
        const int width = Panorama::column_width >> (far ? 1 : 0);
        const int first = panorama_.left() / width - 2;
        const size_t count = (panorama_.right() - panorama_.left()) / width + 6;
        Array<FinePoint, 80> corners;
        const int foot = at({0, far ? lowest_pass : 0}).y;
        corners[count + 1] = {-Canvas::width * unit, foot};
        corners[count] = {2 * Canvas::width * unit, foot};
        for (size_t index = 0; index < count; ++index)
            corners[index] = at(far ? far_summit(first + index) : Panorama::summit(first + index));
        glow_.surface({corners.data(), count + 2}, far ? Paint::flat({3, 27, 31}) : gradient(60, {0, 10, 9}, mist));

        for (const FinePoint* peak = &corners[1]; peak != &corners[count - 1]; ++peak) {
            // A spur runs down from each peak, and the slope to the right of it catches the light.
            const int drop = foot - peak->y;
            if (!far && peak->y < peak[1].y) {
                const FinePoint bend =
                    *peak + FinePoint{(peak[-1].x + peak[1].x - 2 * peak->x) / 3 - drop / 12, drop / 3};
                const FinePoint slope[] = {*peak, peak[1], {peak[1].x + drop / 8, foot - drop / 6}, bend};
                glow_.surface(slope, gradient(110, {8, 62, 40}, mist));
                glow_.beam(*peak, bend, Colour::green, 14, Ends::plain);
            }
            glow_.beam(peak[-1], *peak, Colour::green, far ? 12 : 42, Ends::plain);
        }
    }

    // Smoke, lit from below.
    void plume() {
        constexpr int puffs = 6;
        constexpr int puff_frames = 200;
        for (int puff = 0; puff < puffs; ++puff) {
            const int age = (frame_ + puff * puff_frames / puffs) % puff_frames;
            const int size = 20 + age / 8;
            const Rgb colour = blend({110, 36, 10}, {44, 40, 44}, age, puff_frames / 2);
            haze(by_crater({age * age / 30 + swell(300, puff * 24000, 2 * age), age * 6}), size + age / 8, size,
                 blend({}, colour, min(age * 4, puff_frames - age), puff_frames * 3 / 4));
        }
    }

    void lava() {
        constexpr int streams = 5;
        constexpr int bends = 9;
        for (int stream = 0; stream < streams; ++stream) {
            Random random(stream);
            const int side = stream - streams / 2;
            Point from = crater_ + Point{side * 9, abs(side) * 3};
            for (int bend = 0; bend < bends - abs(side) - stream % 2 * 2; ++bend) {
                const Point to = from + Point{side * (bend + 4) / 3 + random.between(-5, 5), -10};
                glow_.beam(at(from), at(to), bend < 3 ? Colour::orange : Colour::red,
                           max(40, 76 - bend * 9) + swell(900, stream * 20000 - bend * 9000, 24), Ends::plain);
                from = to;
            }
        }
        haze(at(crater_), 56, 50, blend({100, 26, 4}, {190, 70, 14}, swell(1024, 0, 100)));
        haze(at(crater_ + Point{0, 4}), 28, 14, {255, 170, 60});

        constexpr int rocks = 32;
        constexpr Colour cooling[] = {Colour::yellow, Colour::orange, Colour::orange, Colour::red};
        for (int index = 0; index < rocks; ++index) {
            const Panorama::Rock rock = Panorama::rock(index, frame_);
            const Colour colour = cooling[rock.age / (Panorama::flight_frames / 4)];
            const FinePoint head = by_crater(rock.flown(rock.age));
            const int brightness = 128 - rock.age * 3 / 2;
            glow_.beam(by_crater(rock.flown(max(rock.age - 4, 0))), head, colour, brightness / 3, Ends::plain);
            glow_.spot(head, colour, 1, brightness);
        }
    }

    Glow& glow_;
    const Panorama& panorama_;
    uint32_t frame_;
    Point crater_;
};

}  // namespace

void paint_scenery(Glow& glow, const Panorama& panorama, uint32_t frame) { Scenery(glow, panorama, frame).paint(); }

}  // namespace battlezone
