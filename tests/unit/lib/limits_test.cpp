// No limit of drawing is silent: what is asked for is either drawn as usual, or reported.
#include "games/lib/solid/view.h"
#include "games/lib/vector/particles.h"
#include "games/lib/vector/stroke_font.h"
#include "tests/unit/lib/plain_canvas.h"
#include "tests/unit/support/test.h"

namespace {

constexpr TestScreen::Card cards[] = {{}, {.width = 640, .height = 480, .pitch = 640}};
constexpr Offset square[] = {{-10, -10}, {10, -10}, {10, 10}, {-10, 10}, {-10, -10}};
constexpr Bitmap<2, 1> pair{{"##"}};

// Also checks that the report lasts only for its frame.
std::string limit_passed_by(auto draw) {
    TestDisplay display;
    draw(display.canvas);
    display.present();
    const StringView limit = display.renderer->limit_passed();
    display.present();
    display.present();
    CHECK(display.renderer->limit_passed().empty());
    return {limit.begin(), limit.end()};
}

bool reports(const char* words, auto draw) { return limit_passed_by(draw).find(words) != std::string::npos; }

void draw_dots(Canvas& canvas, int count) {
    for (int dot = 0; dot < count; ++dot) canvas.dot({dot % 200 * 4, dot / 200 * 4}, Colour::white);
}

}  // namespace

TEST_CASE("a backdrop may have as many items as a frame") {
    constexpr int dots = frame_items_max - 3;
    TestDisplay display;
    int times_drawn = 0;
    for (int frame = 0; frame < 4; ++frame) {
        display.canvas.backdrop(1, [&] { draw_dots(display.canvas, dots), ++times_drawn; });
        if (frame < 3) display.canvas.fill({frame * 10, 30, 50, 50}, Colour::red);
        display.present();
    }
    CHECK(times_drawn == 1);
    CHECK(display.renderer->limit_passed().empty());
    CHECK(display.screen.count_lit(Canvas::area) == dots);
}

TEST_CASE("the canvas reports each limit that costs time or loses a shape") {
    CHECK(limit_passed_by([](Canvas& canvas) { draw_dots(canvas, 2046); }).empty());
    CHECK(reports("over 2,046 items", [](Canvas& canvas) { draw_dots(canvas, 2047); }));
    const auto lines = [](int count) {
        return [=](Canvas& canvas) {
            for (int x = 0; x < count; ++x) canvas.line({x, 0}, {x, 499}, Colour::red);
        };
    };
    CHECK(limit_passed_by(lines(30)).empty());
    CHECK(reports("over 15,000 pixels", lines(70)));
    CHECK(reports("backdrop is not", [](Canvas& canvas) { draw_dots(canvas, 1), canvas.backdrop(1, [] {}); }));
    CHECK(reports("radius", [](Canvas& canvas) { canvas.disc({}, Canvas::coordinate_max + 1, Colour::red); }));
    CHECK(reports("256 corners", [](Canvas& canvas) { canvas.polygon(std::vector<Point>(257), Colour::red); }));
    CHECK(reports("corner beyond", [](Canvas& canvas) { canvas.polygon(square, {0, -16'380}, Colour::red); }));
}

TEST_CASE("so many boxes may come and go that they are sent in two rounds, or the whole screen is") {
    TestDisplay display({.window_bytes = 65536});
    const auto draw_boxes = [&](int count, int top) {
        for (int box = 0; box < count; ++box)
            display.canvas.fill({box % 100 * 8, top + box / 100 * 8, 5, 5}, Colour::red);
        display.present();
        CHECK(display.screen.count_lit(Canvas::area) == count * 25);
        return display.renderer->limit_passed();
    };
    CHECK(draw_boxes(2000, 0).empty());
    CHECK(draw_boxes(2000, 300) == "too many things changed, so the whole screen is sent");
}

TEST_CASE("the vector and solid libraries report theirs") {
    const auto sparks = [](int count) {
        return [=](Canvas& canvas) {
            Particles particles;
            particles.burst({{400, 300}, {}}, {.count = count});
            particles.step();
            particles.draw(canvas);
        };
    };
    CHECK(limit_passed_by(sparks(160)).empty());
    CHECK(reports("over 160 particles", sparks(161)));

    const auto spheres = [](int count, Fixed distance) {
        return [=](Canvas& canvas) {
            solid::View view(canvas, {Canvas::area, 9});
            for (int index = 0; index < count; ++index)
                view.sphere({{index % 20 * 20 - 300, index / 20 * 20, distance}, 8}, Colour::red);
        };
    };
    CHECK(limit_passed_by(spheres(3, 1000)).empty());
    CHECK(reports("hide nothing", spheres(200, 1000)));
    CHECK(reports("over 15,000 away", spheres(1, 15'001)));
    CHECK(reports("an arc", [](Canvas& canvas) {
        solid::View(canvas, {Canvas::area, 9})
            .arc({{0, 0, 100}, {9000, 0, 0}, {0, 9000, 0}}, 0, half_turn, 8, Colour::red);
    }));
}

TEST_CASE("nothing far off the canvas wraps round onto it") {
    for (const TestScreen::Card card : cards) {
        TestDisplay display(card);
        Canvas& canvas = display.canvas;
        for (const Point at : {Point{65'636, 100}, Point{100, -65'436}, Point{82'020, 82'020}, Point{1 << 29, 100}}) {
            canvas.dot(at, Colour::white);
            canvas.line(at, at + Point{9, 9}, Colour::white);
            canvas.figure(square, at, Colour::white);
            canvas.sprite(pair, at, Colour::white);
            canvas.text("a", at, Colour::white);
            canvas.disc(at, 9, Colour::white);
        }
        display.present();
        CHECK(display.screen.count_lit({0, 0, card.width, card.height}) == 0);
    }
}

TEST_CASE("a line may come from as far off as it likes") {
    constexpr Point from{-400'000'000, -200'000'000 + 100};
    constexpr Point to{400'000'000, 200'000'000 + 100};
    PlainCanvas plain({});
    plain.line({0, 100}, {799, 499}, Colour::red);
    TestDisplay display;
    display.canvas.line(from, to, Colour::red);
    display.present();
    CHECK(plain.matches(display.screen));

    solid::View(display.canvas, {Canvas::area, 9}).backdrop_line(from, to, Colour::red);
    display.present();
    CHECK(display.screen.count_lit(Canvas::area) == Canvas::width);
}

TEST_CASE("a sprite is drawn afresh however many times it changed") {
    TestDisplay display;
    const auto picture = std::make_unique<Pixmap<63, 65>>();
    for (const Colour colour : {Colour::red, Colour::blue}) {
        for (int pixel = 0; pixel < 63 * 65; ++pixel) picture->set(pixel % 63, pixel / 63, colour);
        display.canvas.sprite(*picture, Canvas::centre);
        display.present();
        CHECK(display.screen.count(colour, Canvas::area) == 63 * 65);
    }
}

TEST_CASE("outlines and lettering may be any size, and an outline may have any number of points") {
    TestDisplay display;
    std::vector<Offset> laps;
    for (int point = 0; point < 41; ++point) laps.push_back(square[point % 4]);
    draw_outline(display.canvas, laps, {{400, 300}, quarter_turn, 25}, Colour::red);
    stroke_text(display.canvas, "L", {200, 100}, {.height = 300});
    display.present();
    CHECK(display.screen.count(Colour::red, Canvas::area) == 4 * 500);
    CHECK(display.screen.count(Colour::white, Canvas::area) == 300 + 200 + 1);

    Particles wreckage;
    wreckage.shatter(laps, {{400, 300}, 0, 25}, {}, {.frames = 60});
    wreckage.draw(display.canvas);
    display.present();
    CHECK(display.screen.count_lit(Canvas::area) == 4 * 500);
}

TEST_CASE("dimness and tints stop at their ends") {
    CHECK(dimmed(Colour::red, 9) == dimmed(Colour::red, dimness_max));
    CHECK(dimmed(Colour::red, -1) == Colour::red);
    TestDisplay display;
    display.canvas.tint({Colour::white, Tint::full + 3});
    display.present();
    CHECK(display.screen.palette.at(0).red == 255);
}
