// Drawing only what changed must give the same picture as drawing everything.
#include "games/lib/random.h"
#include "tests/unit/support/test.h"
#include "tests/unit/support/test_glow.h"

namespace {

constexpr Bitmap<5, 3> sprite{{"#.#.#", ".###.", "##.##"}};
constexpr auto pixmap = [] {
    Pixmap<40, 6> picture;
    for (int at = 0; at < 200; ++at) picture.set(at % 40, at / 40, static_cast<Colour>(at % 19));
    return picture;
}();

// Each thing comes from its own seed. Most lie on the canvas, and some reach far beyond it.
void draw_thing(Canvas& canvas, uint32_t seed) {
    Random random(seed);
    const auto near = [&](int reach) {
        return FinePoint{random.between(-reach, reach), random.between(-reach, reach)};
    };
    const auto any_rgb = [&] { return Rgb{uint8_t(random.next()), uint8_t(random.next()), uint8_t(random.next())}; };
    const int size = random.chance(1, 20) ? 200'000 : 1 << random.between(1, 12);
    const FinePoint at = FinePoint::corner_of(Canvas::centre) + near(6600);
    const FinePoint other = at + near(size);
    const auto colour = static_cast<Colour>(random.below(random.chance(1, 2) ? named_colours : palette_size));
    const int amount = random.below(140);
    const Paint paints[] = {Paint::flat(any_rgb()), Paint::linear(at.point(), any_rgb(), other.point(), {}),
                            Paint::radial(other.point(), any_rgb(), size / 16, {})};
    const Paint paint = paints[random.below(3)].with_opacity(2 * amount);
    const Rect rect{at.point().x, at.point().y, amount, size / 32};
    const FinePoint corners[] = {at, other, at + near(size), at + near(size), at + near(size)};
    Glow& glow = *canvas.glow();
    switch (random.below(13)) {
        case 0: return canvas.line(at.point(), other.point(), colour);
        case 1: return glow.beam(at, other, colour, amount, Ends::plain);
        case 2: return glow.beam(at, {at.x, other.y}, colour, amount);
        case 3: return glow.spot(at, colour, size % 7, amount);
        case 4: return canvas.circle(at.point(), size / 16, colour);
        case 5: return glow.fill(rect, paint);
        case 6: return glow.surface(corners, paint);
        case 7: return glow.disc(at, min(size, 3000), paint);
        case 8: return glow.haze(at, {size / 16, amount}, any_rgb());
        case 9: return canvas.text("Text", at.point(), colour, 1 + amount % 4);
        case 10: return canvas.sprite(sprite, at.point(), colour, 1 + amount % Canvas::scale_max);
        case 11: return canvas.sprite(pixmap, at.point());
        default:
            return canvas.clip(random.chance(1, 3) ? Rect{at.point().x - 300, at.point().y - 300, 600, 600}
                                                   : Canvas::area);
    }
}

class Scene {
public:
    explicit Scene(uint32_t seed) : random_(seed), things_(random_.between(1, 40)) {
        for (uint32_t& thing : things_) thing = random_.next();
    }

    void change() {
        for (int changes = random_.below(4); changes > 0; --changes) {
            uint32_t& thing = things_[random_.below(things_.size())];
            if (random_.chance(1, 4)) exchange_values(thing, things_[0]);
            else thing = random_.next();
        }
        tint_ = {Colour::red, random_.chance(1, 12) ? random_.below(Tint::full + 1) : tint_.strength / 8};
    }

    void show_on(TestGlowDisplay& display, Afterglow afterglow) const {
        display.canvas.glow()->afterglow(afterglow);
        for (const uint32_t thing : things_) draw_thing(display.canvas, thing);
        display.canvas.tint(tint_);
        display.present();
    }

private:
    Random random_;
    std::vector<uint32_t> things_;
    Tint tint_;
};

}  // namespace

SOAK_CASE("random scenes look the same drawn by their changes as drawn afresh") {
    constexpr int widths[] = {800, 800, 1066, 1440};
    for (int seed = 0; seed < quick_or_soak(8, 400); ++seed) {
        CAPTURE(seed);
        const Point size{widths[seed % 4], widths[seed % 4] * 3 / 4};
        TestGlowDisplay kept({.size = size});
        TestGlowDisplay fresh({.size = size, .pages = 1});
        Scene scene(seed);
        for (int frame = 0; frame < 12; ++frame, scene.change()) {
            CAPTURE(frame);
            scene.show_on(kept, {.frames = 0});
            fresh.renderer->attach(fresh.screen, test_font());
            scene.show_on(fresh, {.frames = 0});
            REQUIRE((kept.screen.shown() == fresh.screen.shown()));
        }
    }
}

SOAK_CASE("with an afterglow, two pages look like one, and the page that is showing is never written") {
    for (int seed = 0; seed < quick_or_soak(3, 200); ++seed) {
        CAPTURE(seed);
        TestGlowDisplay two;
        TestGlowDisplay one({.pages = 1});
        Scene scene(1000 + seed);
        for (int frame = 0; frame < 20; ++frame, scene.change()) {
            const std::vector<uint32_t>& showing = two.screen.shown();
            const std::vector<uint32_t> before = showing;  // NOLINT(performance-unnecessary-copy-initialization)
            scene.show_on(two, {});
            scene.show_on(one, {});
            REQUIRE((showing == before));
            REQUIRE((two.screen.shown() == one.screen.shown()));
        }
    }
}
