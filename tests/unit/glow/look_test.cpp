// What each kind of thing looks like with glow.
#include "tests/unit/support/test.h"
#include "tests/unit/support/test_glow.h"

namespace {

constexpr Bitmap<4, 4> block{{"####", "####", "####", "####"}};
constexpr int white_light = 3 * 255;

struct Look : TestGlowDisplay {
    using TestGlowDisplay::TestGlowDisplay;

    int light(int x, int y) const { return screen.light_at({x, y}); }
    int all_light() const { return screen.light_in({0, 0, screen.mode().size.x, screen.mode().size.y}); }
    bool is(Point at, Rgb colour) const {
        const Rgb found = screen.at(at);
        return found.red == colour.red && found.green == colour.green && found.blue == colour.blue;
    }

    Glow& glow = *canvas.glow();
};

}  // namespace

TEST_CASE_FIXTURE(Look, "a beam has a hot core, a halo that fades away on both sides, and brighter ends") {
    canvas.line({100, 200}, {300, 200}, Colour::red);
    present();
    CHECK(screen.at({200, 200}).red == 255);
    CHECK(screen.at({200, 200}).green > rgb_of(Colour::red).green + 50);
    for (const int side : {-1, 1}) {
        for (int away = 2; away <= 8; away += 2)
            CHECK(light(200, 200 + side * away) < light(200, 200 + side * (away - 2)));
        CHECK(screen.at({200, 200 + side * 5}).red > 30);
        CHECK(light(200, 200 + side * 17) == 0);
    }

    const int with_bright_ends = light(300, 201);
    present();
    glow.beam(FinePoint::middle_of({100, 200}), FinePoint::middle_of({301, 200}), Colour::red, 100, Ends::plain);
    present();
    CHECK(light(300, 201) < with_bright_ends);
}

TEST_CASE_FIXTURE(Look, "beams add where they cross, and never wrap round to dark") {
    glow.beam({1608, 3208}, {4808, 3208}, Colour::red, 35);
    glow.beam({3208, 1608}, {3208, 4808}, Colour::blue, 35);
    for (int beam = 0; beam < 300; ++beam) canvas.line({500, 300 - beam / 10}, {560, 300 + beam / 10}, Colour::orange);
    present();
    CHECK(light(200, 200) >= light(150, 200) + light(200, 150) - 6);
    CHECK(light(530, 300) == white_light);
}

TEST_CASE_FIXTURE(Look, "a beam glides between pixels, and gives much the same light at any slope") {
    glow.afterglow({.frames = 0});
    int last_balance = -1000;
    for (int sixteenths = 0; sixteenths < 16; sixteenths += 2) {
        glow.afterglow({.frames = 0});
        glow.beam({1600, 3208 + sixteenths}, {4800, 3208 + sixteenths}, Colour::white, 35);
        present();
        CHECK(light(200, 201) - light(200, 200) > last_balance);
        last_balance = light(200, 201) - light(200, 200);
    }
    std::vector<int> lights;
    for (const Point way : {Point{200, 0}, {0, 200}, {141, 141}, {160, -120}, {-56, 192}}) {
        present();
        canvas.line({400, 300}, Point{400, 300} + way, Colour::green);
        present();
        lights.push_back(all_light());
        CHECK(lights.back() == doctest::Approx(lights[0]).epsilon(0.12));
    }
}

TEST_CASE_FIXTURE(Look, "what moves leaves an afterglow for a few frames, and what stays leaves none") {
    canvas.line({100, 100}, {200, 100}, Colour::green);
    present();
    int frames = 0;
    for (int before = light(150, 100); frames == 0 || renderer->fading(); before = light(150, 100), ++frames) {
        canvas.line({100, 300}, {200, 300}, Colour::green);
        present();
        REQUIRE(light(150, 100) < before);
    }
    CHECK(frames >= 3);
    CHECK(frames <= 4);
    CHECK(light(150, 100) == 0);
}

TEST_CASE_FIXTURE(Look, "an afterglow may be long and of another colour, and an empty frame ends it at once") {
    glow.afterglow({.frames = 40, .strength = 40, .colour = Colour::yellow});
    canvas.line({100, 100}, {200, 100}, Colour::blue);
    present();
    for (int frame = 0; frame < 20; ++frame) {
        canvas.dot({0, 0}, Colour::grey);
        present();
    }
    CHECK(screen.at({150, 100}).red > 2 * screen.at({150, 100}).blue);
    present();
    CHECK(all_light() == 0);
}

TEST_CASE_FIXTURE(Look, "text, fills and outlines are exactly as on the plain display") {
    TestDisplay plain;
    for (Canvas* each : {&canvas, &plain.canvas}) {
        each->fill({20, 30, 300, 100}, Colour::dark_blue);
        each->outline({10, 20, 400, 200}, Colour::yellow);
        each->text("Crisp", {-3, 50}, Colour::white, 3);
        each->text("at the edge", {750, 590}, dimmed(Colour::cyan, 2));
        const Point corners[] = {{500, 100}, {700, 130}, {560, 300}, {690, 280}};
        each->polygon(corners, Colour::magenta);
        each->line({30, 120}, {300, 120}, Colour::black);
        each->dot({100, 110}, Colour::black, 3);
    }
    present();
    plain.present();
    int wrong = 0;
    for (int y = 0; y < Canvas::height; ++y)
        for (int x = 0; x < Canvas::width; ++x) wrong += is({x, y}, rgb_of(plain.screen.at({x, y}))) ? 0 : 1;
    CHECK(wrong == 0);
}

TEST_CASE_FIXTURE(Look, "a sprite keeps its edges, and has a gentle bloom") {
    canvas.sprite(block, {200, 200}, Colour::blue, 6);
    present();
    CHECK(screen.at({211, 200}).blue == 255);
    CHECK(screen.at({212, 200}).blue > 15);
    CHECK(screen.at({212, 200}).blue < 255 / 2);
    CHECK(light(230, 200) == 0);
}

TEST_CASE_FIXTURE(Look, "a panel hides the beams, halos and afterglow behind it") {
    for (int frame = 0; frame < 3; ++frame) {
        canvas.line({100, 200 + 5 * frame}, {700, 200}, Colour::white);
        glow.haze(FinePoint::middle_of({400, 200}), {200, 100}, {200, 100, 0});
        canvas.fill({300, 150, 200, 100}, Colour::black);
        present();
    }
    CHECK(screen.light_in({316, 166, 168, 68}) == 0);
    CHECK(light(280, 220) > 0);
}

TEST_CASE_FIXTURE(Look, "a tint flashes and fades everything") {
    const auto show = [&](Tint tint) {
        canvas.line({100, 200}, {300, 200}, Colour::green);
        canvas.fill({400, 400, 10, 10}, Colour::white);
        canvas.tint(tint);
        present();
        return all_light();
    };
    const int untinted = show({});
    CHECK(show({Colour::black, Tint::full / 2}) == doctest::Approx(untinted / 2.0).epsilon(0.12));
    CHECK(show({Colour::black, Tint::full}) == 0);
    CHECK(show({Colour::white, Tint::full}) >= 3 * 254 * Canvas::width * Canvas::height);
    CHECK(show({}) == untinted);
}

TEST_CASE_FIXTURE(Look, "surfaces have gradients and may be translucent, and a disc has a smooth rim") {
    glow.fill({0, 0, 300, 100}, Paint::linear({50, 0}, {200, 0, 0}, {250, 0}, {0, 0, 200}));
    glow.fill({0, 50, 40, 10}, Paint::flat({0, 200, 0}).with_opacity(50));
    glow.disc(FinePoint::corner_of({400, 300}), 100 * FinePoint::unit,
              Paint::radial({400, 300}, {255, 255, 255}, 200, {}));
    glow.disc(FinePoint::corner_of({650, 300}), 40 * FinePoint::unit, Paint::flat({255, 0, 0}));
    present();
    CHECK(is({10, 10}, {200, 0, 0}));
    CHECK(is({290, 10}, {0, 0, 200}));
    CHECK(abs(screen.at({150, 10}).red - 100) <= 3);
    CHECK(is({10, 55}, {100, 100, 0}));
    CHECK(abs(screen.at({400, 380}).green - 255 * 84 / 100) <= 3);
    CHECK(screen.light_in({600, 250, 100, 100}) == doctest::Approx(255 * 3.1416 * 40 * 40).epsilon(0.005));
    CHECK(light(650 + 28, 300 + 27) > 20);
    CHECK(light(650 + 28, 300 + 28) < 235);
}

TEST_CASE("the picture is the same in either order of colours, at any pitch, and at any size") {
    const auto draw = [](Look& look) {
        look.canvas.line({100, 100}, {700, 500}, Colour::orange);
        look.canvas.circle({400, 300}, 150, Colour::cyan);
        look.canvas.sprite(block, {100, 500}, Colour::magenta, 8);
        look.canvas.fill({600, 50, 200, 50}, Colour::red);
        look.present();
    };
    Look usual;
    draw(usual);
    for (const int width : {800, 1024, 1066, 1440, 2880}) {
        CAPTURE(width);
        Look other({.size = {width, width * 3 / 4}, .padding = 7, .order = {0, 8, 16}});
        draw(other);
        const double area = width * width / (800.0 * 800.0);
        CHECK(other.all_light() == doctest::Approx(usual.all_light() * area).epsilon(width == 800 ? 1e-9 : 0.25));
        CHECK(other.is({width - 1, width * 75 / 800}, rgb_of(Colour::red)));
        CHECK(other.screen.at({width * 550 / 800, width * 300 / 800}).blue > 200);
    }
}

TEST_CASE_FIXTURE(Look, "a frame past a limit says which, and the next is whole") {
    for (int dot = 0; dot < 17'000; ++dot) canvas.dot({dot % 800, dot / 800}, Colour::grey);
    present();
    CHECK(renderer->limit_passed() == "over 16,384 lines and dots in a frame, so the rest are not drawn");
    glow.disc({INT32_MAX, 0}, 5, {});
    present();
    CHECK(renderer->limit_passed() == "a surface or haze reaches beyond 16,383, so it is not drawn");
    canvas.dot({5, 5}, Colour::grey);
    present();
    CHECK(renderer->limit_passed().empty());
    CHECK(light(5, 5) > 0);
}

TEST_CASE("a small letter's stroke has the same weight wherever it falls, at a scale that is not whole") {
    static Font font;
    for (auto& row : font.glyphs['|']) row = 0b00011000;
    Look look({.size = {1064, 798}}, font);
    for (int letter = 0; letter < 12; ++letter) look.canvas.text("|", {100 + 31 * letter, 100}, Colour::white);
    look.present();
    const int two_dots = 2 * 133 * look.light(138, 143) / 100;
    for (int letter = 0; letter < 12; ++letter) {
        const int weight = look.screen.light_in({(100 + 31 * letter) * 133 / 100, 143, 12, 1});
        CHECK(weight == doctest::Approx(two_dots).epsilon(0.08));
    }
}
