// Whatever the canvas does to save time, the screen must equal a plain clear-and-redraw.
#include <cmath>

#include "games/lib/random.h"
#include "tests/unit/lib/plain_canvas.h"
#include "tests/unit/lib/random_scene.h"
#include "tests/unit/support/test.h"
#include "tests/unit/support/test_screen.h"

namespace {

constexpr TestScreen::Card cards[] = {
    {},
    {.window_bytes = 65536},
    {.pitch = 1024, .window_bytes = 32768},
    {.pitch = 808, .window_bytes = 4096},
    {.width = 640, .height = 480, .pitch = 640},
};

bool draws_exactly(const RandomScene& scene, TestDisplay& display, TestScreen::Card card) {
    PlainCanvas plain(card);
    scene.draw(plain);
    scene.draw(display.canvas);
    display.present();
    return plain.matches(display.screen);
}

struct PlanarDisplay {
    PlanarDisplay() { renderer->attach(*screen, test_font()); }

    bool draws_exactly(auto draw) {
        PlainCanvas plain(PlanarScreen::card);
        draw(plain);
        draw(renderer->canvas());
        renderer->present();
        return screen->mistakes(plain.pixels()) == 0;
    }

    std::unique_ptr<PlanarScreen> screen = std::make_unique<PlanarScreen>();
    std::unique_ptr<Renderer> renderer = std::make_unique<Renderer>();
};

}  // namespace

SOAK_CASE("random scenes leave exactly the pixels of a clear-and-redraw") {
    for (int seed = 0; seed < quick_or_soak(10, 1000); ++seed) {
        const TestScreen::Card card = cards[seed % 5];
        TestDisplay display(card);
        RandomScene scene(seed);
        for (int frame = 0; frame < 25; ++frame) {
            scene.resize(20 + seed % 7 * 15);
            scene.edit();
            display.screen.banks_selected.clear();
            REQUIRE_MESSAGE(draws_exactly(scene, display, card), "seed ", seed, ", frame ", frame);
            const auto& banks = display.screen.banks_selected;
            for (size_t at = 1; at < banks.size(); ++at) REQUIRE(banks[at - 1] < banks[at]);
        }
    }
}

SOAK_CASE("random scenes leave exactly those pixels in the planes of plain VGA too") {
    for (int seed = 0; seed < quick_or_soak(6, 100); ++seed) {
        PlanarDisplay display;
        RandomScene scene(seed);
        for (int frame = 0; frame < 15; ++frame) {
            scene.resize(30 + seed % 4 * 30);
            scene.edit();
            REQUIRE_MESSAGE(display.draws_exactly([&](auto& canvas) { scene.draw(canvas); }), "seed ", seed, ", frame ",
                            frame);
        }
    }
}

TEST_CASE("plain VGA recovers from scenes too big for the lists") {
    PlanarDisplay display;
    for (const int lines : {3, Canvas::width, 200, 3, 0}) {
        REQUIRE(display.draws_exactly([&](auto& canvas) {
            for (int x = 0; x < lines; ++x)
                canvas.line({x * 4 % 799, 0}, {x, Canvas::height - 1 - lines % 7}, Colour::red);
        }));
        if (lines == Canvas::width) CHECK_FALSE(display.renderer->limit_passed().empty());
    }
}

TEST_CASE("the longest lines are exact, and so are those that leave a bank and come back") {
    for (const TestScreen::Card card : {cards[1], cards[3]}) {
        TestDisplay display(card);
        for (int frame = 0; frame < 40; ++frame) {
            PlainCanvas plain(card);
            const auto draw = [&](auto& canvas) {
                for (int lean = frame; lean < Canvas::height; lean += 40) {
                    canvas.line({0, 0}, {lean, 599 - frame % 2}, Colour::red);
                    canvas.line({799, 0}, {799 - lean, 599 - frame % 2}, Colour::green);
                }
                // The first 64 KB end at 736, 81.
                canvas.line({700 + frame, 81 + frame % 3}, {790, 80 + frame % 2}, Colour::white);
            };
            draw(plain);
            draw(display.canvas);
            display.present();
            REQUIRE_MESSAGE(plain.matches(display.screen), "frame ", frame);
            display.present();
        }
    }
}

TEST_CASE("a backdrop is drawn only when its version changes, and the screen is the same as if it always were") {
    TestDisplay display(cards[1]);
    RandomScene back(1);
    RandomScene front(2);
    back.resize(60);
    Random random(3);
    uint32_t version = 0;
    int times_drawn = 0;
    constexpr int frames = 60;
    for (int frame = 0; frame < frames; ++frame) {
        front.resize(frame == 30 ? 3 * frame_items_max : 20);
        front.edit();
        if (random.chance(1, 8)) back.edit(), ++version;
        PlainCanvas plain(cards[1]);
        if (random.chance(9, 10)) {
            back.draw(plain);
            display.canvas.backdrop(version, [&] { back.draw(display.canvas), ++times_drawn; });
        }
        front.draw(plain);
        front.draw(display.canvas);
        display.present();
        REQUIRE_MESSAGE(plain.matches(display.screen), "frame ", frame);
    }
    CHECK(times_drawn < frames / 2);
}

TEST_CASE("a sprite that takes a step and passes in front of something is sent whole") {
    TestDisplay display;
    for (const bool in_front : {false, true}) {
        PlainCanvas plain({});
        const auto draw = [&](auto& canvas) {
            if (!in_front) canvas.sprite(arrow, {100, 100}, Colour::red, 3);
            canvas.fill({90, 90, 20, 20}, Colour::blue);
            if (in_front) canvas.sprite(arrow, {103, 100}, Colour::red, 3);
        };
        draw(plain);
        draw(display.canvas);
        display.present();
        CHECK(plain.matches(display.screen));
    }
}

TEST_CASE("scenes too big for the lists are drawn exactly, and so are the frames after them") {
    for (const TestScreen::Card card : {cards[0], cards[1]}) {
        TestDisplay display(card);
        RandomScene scene(card.window_bytes);
        for (const int count : {50, frame_items_max * 4, frame_items_max * 2, 50, 50, 0}) {
            scene.resize(count);
            REQUIRE_MESSAGE(draws_exactly(scene, display, card), count, " things");
        }
    }
}

TEST_CASE("a frame of more line pixels than can be noted is drawn exactly") {
    TestDisplay display;
    for (const int lines : {Canvas::width, 3}) {
        for (int x = 0; x < lines; ++x) display.canvas.line({x, 0}, {x, Canvas::height - 1}, Colour::red);
        display.present();
        CHECK(display.screen.count(Colour::red, Canvas::area) == lines * Canvas::height);
    }
}

TEST_CASE("what has stood still for two frames is not sent again") {
    TestDisplay display({.window_bytes = 65536});
    const auto draw = [&](int dots) {
        for (int dot = 0; dot < dots; ++dot) display.canvas.dot({dot * 3, 5}, Colour::white);
        display.canvas.text("still", {100, 500}, Colour::green);
        display.canvas.line({0, 300}, {799, 400}, Colour::red);
        display.present();
    };
    draw(10);
    draw(10);
    display.screen.banks_selected.clear();
    for (const int dots : {10, 40, 2}) draw(dots);
    CHECK(display.screen.banks_selected == std::vector{0});
}

TEST_CASE("a line has one pixel for each step of its longer side, within half a pixel of the true line") {
    TestDisplay display;
    Random random(3);
    for (int round = 0; round < 200; ++round) {
        const int reach = round % 2 == 0 ? 6 : 90;
        const Point from{100, 100};
        const Point span{random.between(-reach, reach), random.between(-reach, reach)};
        display.canvas.line(from, from + span, Colour::white);
        display.present();
        const int steps = max(abs(span.x), abs(span.y));
        REQUIRE(display.screen.count_lit({0, 0, 200, 200}) == steps + 1);
        for (int step = 0; step <= steps; ++step) {
            const double along = steps == 0 ? 0 : 1.0 * step / steps;
            const auto near = [&](double nudge) {
                return display.screen.at(from + Point{int(std::lround(span.x * along + nudge)),
                                                      int(std::lround(span.y * along + nudge))}) == Colour::white;
            };
            REQUIRE((near(0.01) || near(-0.01)));
        }
    }
}

TEST_CASE("clipped lines keep to the true line, from far off the canvas") {
    Point from{-16'000, -8'000 + 100};
    Point to{16'000, 8'000 + 100};
    REQUIRE(clip_line(Canvas::area, from, to));
    CHECK(from == Point{0, 100});
    CHECK(to == Point{799, 499});

    Point past_corner[] = {{-50, 20}, {20, -50}};
    CHECK_FALSE(clip_line(Canvas::area, past_corner[0], past_corner[1]));
}

TEST_CASE("a clip limits dots, lines and fills until the frame ends") {
    TestDisplay display;
    const Rect window{100, 100, 50, 40};
    display.canvas.clip(window);
    display.canvas.fill(Canvas::area, Colour::blue);
    display.canvas.line({0, 0}, {599, 599}, Colour::red);
    display.canvas.dot({99, 100}, Colour::red);
    display.present();
    CHECK(display.screen.count_lit(Canvas::area) == 50 * 40);
    CHECK(display.screen.count(Colour::red, window) == 40);

    display.canvas.outline({0, 0, 10, 10}, Colour::red);
    display.present();
    CHECK(display.screen.count_lit(Canvas::area) == 36);
}

TEST_CASE("a tint changes the palette for one frame") {
    TestDisplay display;
    display.canvas.tint({Colour::white, Tint::full});
    display.present();
    CHECK(display.screen.palette.at(0).red == 255);
    display.present();
    CHECK(display.screen.palette.at(0).red == 0);
}
