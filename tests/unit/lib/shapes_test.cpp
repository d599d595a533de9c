// Small shapes among other things are in canvas_test.cpp's random scenes.
#include "tests/unit/lib/plain_canvas.h"
#include "tests/unit/support/test.h"

namespace {

constexpr TestScreen::Card cards[] = {{.pitch = 808, .window_bytes = 4096},
                                      {.width = 640, .height = 480, .pitch = 640}};
constexpr Point bow_tie[] = {{100, 100}, {300, 200}, {300, 100}, {100, 200}};

void check_against_plain(TestDisplay& display, TestScreen::Card card, auto draw) {
    PlainCanvas plain(card);
    draw(plain);
    draw(display.canvas);
    display.present();
    REQUIRE(plain.matches(display.screen));
}

}  // namespace

TEST_CASE("circles and discs are exact at every size, from one pixel to far bigger than the screen") {
    for (const TestScreen::Card card : cards) {
        TestDisplay display(card);
        for (const int radius : {-1, 0, 1, 2, 3, 24, 299, 2000, Canvas::coordinate_max}) {
            CAPTURE(radius);
            check_against_plain(display, card, [&](auto& canvas) {
                canvas.disc({300 - radius * 3 / 5, 200 - radius * 4 / 5}, radius, Colour::blue);
                canvas.circle({400, 290 + radius}, radius, Colour::white);
            });
        }
    }
}

TEST_CASE("polygons are exact when they cross themselves, have no area, or reach far off the screen") {
    constexpr int far = Canvas::coordinate_max;
    const std::vector<std::vector<Point>> polygons = {{},
                                                      {{5, 5}},
                                                      {{5, 5}, {90, 70}},
                                                      {{-far, -far}, {far, far}, {-far, far}},
                                                      {{far, -far}, {-far, 900}, {far, 0}},
                                                      {bow_tie, bow_tie + 4}};
    for (const TestScreen::Card card : cards) {
        TestDisplay display(card);
        for (const auto& corners : polygons)
            check_against_plain(display, card, [&](auto& canvas) { canvas.polygon(corners, Colour::red); });
    }
}

TEST_CASE("two triangles that share a side make just their rectangle") {
    constexpr Point upper[] = {{10, 20}, {47, 20}, {47, 49}};
    constexpr Point lower[] = {{10, 20}, {47, 49}, {10, 49}};
    TestDisplay display;
    int lit = 0;
    for (const Span<const Point> triangle : {Span(upper), Span(lower)}) {
        display.canvas.polygon(triangle, Colour::red);
        display.present();
        lit += display.screen.count_lit(Canvas::area);
    }
    CHECK(lit == 37 * 29);
    display.canvas.polygon(upper, Colour::red);
    display.canvas.polygon(lower, Colour::red);
    display.present();
    CHECK(display.screen.count_lit({10, 20, 37, 29}) == 37 * 29);
}

TEST_CASE("a clip cuts the shapes where it cuts a fill, and changes nothing inside") {
    constexpr Rect window{151, 113, 97, 71};
    const auto draw = [](Canvas& canvas) {
        canvas.polygon(bow_tie, Colour::red);
        canvas.disc({150, 120}, 30, Colour::blue);
        canvas.circle({220, 160}, 45, Colour::white);
    };
    for (const TestScreen::Card card : cards) {
        PlainCanvas mask(card);
        mask.fill(window, Colour::white);
        TestDisplay display(card);
        draw(display.canvas);
        display.present();
        std::vector<uint8_t> wanted = display.screen.memory();
        for (size_t at = 0; at < mask.pixels().size(); ++at) wanted[at] *= mask.pixels()[at] != 0 ? 1 : 0;

        display.canvas.clip(window);
        draw(display.canvas);
        display.canvas.clip({});
        display.canvas.disc({0, 0}, 9, Colour::red);
        display.present();
        CHECK((display.screen.memory() == wanted));
    }
}
