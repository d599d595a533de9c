#include <cmath>

#include "games/lib/vector/particles.h"
#include "games/lib/vector/stroke_font.h"
#include "tests/unit/support/test.h"
#include "tests/unit/support/test_glow.h"

namespace {

constexpr WrapWorld world(Canvas::area);
constexpr Offset square[] = {{-10, -10}, {10, -10}, {10, 10}, {-10, 10}, {-10, -10}};

template <class Draw>
TestScreen& show(TestDisplay& display, Draw draw) {
    draw(display.canvas);
    display.present();
    return display.screen;
}

// With glow, and nothing left over from an earlier picture.
template <class Draw>
TestGlowScreen& show(TestGlowDisplay& display, Draw draw) {
    display.present();
    draw(display.canvas);
    display.present();
    return display.screen;
}

// Across the screen, the mean place of the light in `rect`.
double middle_of_light(const TestGlowScreen& screen, Rect rect) {
    double moment = 0;
    for (int x = rect.x; x < rect.right(); ++x) moment += 1.0 * x * screen.light_in({x, rect.y, 1, rect.height});
    return moment / screen.light_in(rect);
}

}  // namespace

TEST_CASE("positions wrap into any rectangle") {
    constexpr WrapWorld inset({100, 50, 600, 500});
    CHECK(inset.wrapped({99, 550}) == Vec2{699, 50});
    CHECK(inset.wrapped({100 + 3 * 600, -1000}) == Vec2{100, 500});
    CHECK(inset.wrapped({400, 300}) == Vec2{400, 300});
}

TEST_CASE("the offset between two places is the shorter way round") {
    CHECK(world.offset({790, 10}, {10, 590}) == Vec2{20, -20});
    CHECK(world.offset({100, 100}, {300, 150}) == Vec2{200, 50});
    CHECK(world.within({799, 0}, {0, 599}, 2));
    CHECK_FALSE(world.within({799, 0}, {2, 599}, 2));
}

TEST_CASE("a swept collision agrees with moving in tiny steps") {
    constexpr int substeps = 256;
    Random random(1);
    const auto any = [&](int limit) {
        const Fixed x = random.fixed_between(-limit, limit);
        return Vec2{x, random.fixed_between(-limit, limit)};
    };
    int hits = 0;
    for (int trial = 0; trial < 1000; ++trial) {
        const Body a{world.wrapped(any(30)), any(40)};  // Round the corner, so most pairs straddle an edge.
        const Body b{world.wrapped(any(30)), any(10)};
        Fixed nearest = 1000;
        for (int step = 0; step <= substeps; ++step) {
            const Vec2 gap = world.offset(a.position, b.position) + (b.velocity - a.velocity) * step / substeps;
            nearest = min(nearest, gap.length());
        }
        if (abs(nearest - 9) < Fixed(0.05)) continue;
        hits += nearest < 9 ? 1 : 0;
        REQUIRE(world.collide(a, b, 9) == (nearest < 9));
    }
    CHECK(hits > 50);
}

TEST_CASE("things that do not move, or barely do, collide only if they touch") {
    CHECK(world.collide({{10, 10}, {}}, {{14, 10}, {}}, 5));
    CHECK_FALSE(world.collide({{10, 10}, {Fixed::from_raw(1), 0}}, {{14, 14}, {}}, 5));
}

TEST_CASE("an outline turns clockwise and scales") {
    constexpr Offset hook[] = {{0, 0}, {30, 0}, {30, 5}};
    TestDisplay display;
    TestScreen& screen = show(display, [&](Canvas& canvas) {
        draw_outline(canvas, hook, {{100, 100}, quarter_turn, 2}, Colour::white);
    });
    CHECK(screen.count_lit({100, 100, 1, 61}) == 61);
    CHECK(screen.count_lit({90, 160, 11, 1}) == 11);
    CHECK(screen.count_lit({0, 0, 200, 200}) == 71);
}

TEST_CASE("an outline on a corner shows whole, in four pieces") {
    TestDisplay display;
    TestScreen& screen = show(display, [&](Canvas& canvas) {
        draw_outline(canvas, world, square, {{797, 2}}, 15, Colour::white);
    });
    CHECK(screen.count_lit(Canvas::area) == 80);
    CHECK(screen.at({7, 592}) == Colour::white);
}

TEST_CASE("particles spread, die in time, and never pass their capacity") {
    Particles particles;
    particles.burst({{400, 300}, {}}, {.count = 1000, .speed = 4, .frames = 20});
    CHECK(particles.size() == Particles::capacity);
    for (int frame = 0; frame < 9; ++frame) particles.step();
    CHECK(particles.size() == Particles::capacity);

    TestDisplay display;
    TestScreen& screen = show(display, [&](Canvas& canvas) { particles.draw(canvas); });
    CHECK(screen.count_lit({360, 260, 80, 80}) > 120);
    CHECK(screen.count_lit({395, 295, 10, 10}) == 0);

    for (int frame = 9; frame < 20; ++frame) particles.step();
    CHECK(particles.size() == 0);
}

TEST_CASE("wreckage starts as the outline and drifts outwards") {
    Particles particles;
    particles.shatter(square, {{100, 100}}, {}, {.speed = 3, .frames = 60});
    CHECK(particles.size() == 4);
    TestDisplay display;
    const auto lit_nearby = [&] {
        return show(display, [&](Canvas& canvas) { particles.draw(canvas); }).count_lit({90, 90, 21, 21});
    };
    CHECK(lit_nearby() == 80);
    for (int frame = 0; frame < 20; ++frame) particles.step();
    CHECK(lit_nearby() == 0);
}

TEST_CASE("every printable character has a glyph that stays in its cell") {
    TestDisplay display;
    for (char character = '!'; character <= '~'; ++character) {
        CAPTURE(character);
        TestScreen& screen = show(display, [&](Canvas& canvas) { stroke_text(canvas, {&character, 1}, {10, 10}, {}); });
        const int in_cell = screen.count_lit({10, 10, 13, 22});
        CHECK(in_cell > 0);
        CHECK(in_cell == screen.count_lit({0, 0, 50, 50}));
    }
}

TEST_CASE("small letters are capitals, and other bytes are question marks") {
    TestDisplay odd;
    TestDisplay plain;
    show(odd, [](Canvas& canvas) { stroke_text(canvas, "az\n\xE9", {10, 10}, {}); });
    show(plain, [](Canvas& canvas) { stroke_text(canvas, "AZ??", {10, 10}, {}); });
    CHECK((odd.screen.memory() == plain.screen.memory()));
}

TEST_CASE("text is aligned by its width") {
    constexpr int width = 12 + 5 + 12;
    TestDisplay display;
    for (const Align align : {Align::left, Align::centre, Align::right}) {
        const int left = 100 - width * static_cast<int>(align) / 2;
        TestScreen& screen = show(display, [&](Canvas& canvas) {
            stroke_text(canvas, "HH", {100, 10}, {.align = align});
        });
        CHECK(screen.at({left, 10}) == Colour::white);
        CHECK(screen.at({left + width, 10}) == Colour::white);
    }
}

TEST_CASE("with glow, outlines and particles glide between the pixels") {
    TestGlowDisplay display;
    const auto check_glides = [&](auto draw_at) {
        double last = 0;
        for (int quarter = 0; quarter <= 4; ++quarter) {
            const Vec2 at{100 + Fixed(quarter) / 4, 100};
            const double middle =
                middle_of_light(show(display, [&](Canvas& canvas) { draw_at(canvas, at); }), {60, 60, 80, 80});
            if (quarter != 0) CHECK(std::abs(middle - last - 0.25) < 0.2);
            last = middle;
        }
    };
    check_glides([](Canvas& canvas, Vec2 at) { draw_outline(canvas, square, {at}, Colour::white); });
    check_glides([](Canvas& canvas, Vec2 at) { draw_outline(canvas, world, square, {at}, 15, Colour::white); });
    check_glides([](Canvas& canvas, Vec2 at) {
        Particles particles;
        particles.add({at, {}}, 20, Colour::white);
        particles.draw(canvas);
    });
}

TEST_CASE("with glow, small lettering keeps dark gaps between its strokes") {
    TestGlowDisplay display;
    const TestGlowScreen& screen = show(display, [](Canvas& canvas) { stroke_text(canvas, "BEB", {100, 100}, {12}); });
    CHECK(screen.light_at({115, 106}) > 400);
    CHECK(screen.light_at({115, 103}) < 150);
}

TEST_CASE("a flare shows only with glow, and dies away") {
    Particles particles;
    particles.flare({{100, 100}, {}}, 60, Colour::orange);
    const auto draw = [&](Canvas& canvas) { particles.draw(canvas); };
    TestDisplay plain;
    CHECK(show(plain, draw).count_lit(Canvas::area) == 0);
    TestGlowDisplay glowing;
    const int at_first = show(glowing, draw).light_at({120, 100});
    for (int frame = 0; frame < 6; ++frame) particles.step();
    CHECK(show(glowing, draw).light_at({120, 100}) < at_first / 2);
    for (int frame = 0; frame < 6; ++frame) particles.step();
    CHECK(particles.size() == 0);
}
