#include "games/lib/solid/shader.h"

#include "tests/unit/solid/reference.h"
#include "tests/unit/support/test.h"
#include "tests/unit/support/test_glow.h"

using namespace solid;

namespace {

constexpr Lens lens{Canvas::area, 9};
constexpr Vec3 from_the_right{1, 0, 0};

constexpr Vec3 half_front[] = {{4, -4, -8}, {4, 4, -8}, {4, -4, 0}, {4, 4, 0}};
constexpr Vec3 half_back[] = {{4, -4, 0}, {4, 4, 0}, {4, -4, 8}, {4, 4, 8}};
constexpr Part bar_parts[] = {symmetric<half_front>, symmetric<half_back>};
constexpr Model bar{bar_parts};
constexpr Finish red_then_blue[] = {{{255, 0, 0}}, {{0, 0, 255}}};

}  // namespace

TEST_CASE("a model's nearer part covers its farther one, from either end") {
    TestGlowDisplay display;
    for (const Angle yaw : {Angle(0), half_turn}) {
        Shader(*display.canvas.glow(), lens, from_the_right)
            .model(bar, {{0, 0, 60}, Orientation::turned(yaw)}, red_then_blue);
        display.present();
        const Rgb seen = display.screen.at(Canvas::centre);
        CHECK((seen.red > seen.blue) == (yaw == 0));
    }
}

TEST_CASE("the face towards the light is the brighter") {
    TestGlowDisplay display;
    const Pose corner_on{{0, 0, 40}, Orientation::turned(degrees(45))};
    for (const int side : {-1, 1}) {
        Shader(*display.canvas.glow(), lens, from_the_right * side).part(bar_parts[0], corner_on, red_then_blue[0]);
        display.present();
        const int left = display.screen.at({310, 300}).red;
        const int right = display.screen.at({400, 300}).red;
        CHECK((right - left) * side > 40);
    }
}

TEST_CASE("a surface's gradient follows its shading, whichever way its corners run") {
    TestGlowDisplay display;
    for (const int side : {-1, 1}) {
        const Vec3 corners[] = {
            {-100 * side, -100, 512}, {100 * side, -100, 512}, {100 * side, 100, 512}, {-100 * side, 100, 512}};
        Shader(*display.canvas.glow(), lens, {}).surface(corners, {{0, 0, 512}, Vec3{1, 1, 0} / 200, {}, {200, 0, 0}});
        display.present();
        for (const Point at : {Point{-50, 0}, Point{50, 0}, Point{0, 80}, Point{90, 90}, Point{-60, 90}})
            CHECK(abs(display.screen.at(Canvas::centre + Point{at.x, -at.y}).red - max(at.x + at.y, 0)) <= 4);
    }
}

TEST_CASE("a floor that passes behind the camera fills the view up to its horizon") {
    TestGlowDisplay display;
    const Vec3 floor[] = {{-9000, -10, -9000}, {9000, -10, -9000}, {9000, -10, 9000}, {-9000, -10, 9000}};
    Shader(*display.canvas.glow(), lens, {}).surface(floor, Shading::flat({100, 0, 0}));
    display.present();
    CHECK(display.screen.light_in({0, 0, 800, 300}) == 0);
    CHECK(display.screen.light_in({0, 302, 800, 298}) == 100 * 800 * 298);
}

TEST_CASE("shading overflows nothing, wherever a model is") {
    TestGlowDisplay display;
    Random random(3);
    for (int trial = 0; trial < 3000; ++trial) {
        const Pose pose{random_vector(random, 2 << trial % 13), random_orientation(random)};
        Shader(*display.canvas.glow(), lens, from_the_right).model(bar, pose, red_then_blue);
        if (trial % 100 != 99) continue;
        display.present();
        REQUIRE(display.renderer->limit_passed().empty());
    }
}

TEST_CASE("with glow, a line moves by less than a pixel") {
    TestGlowDisplay display;
    const auto light_beside = [&](Fixed x) {
        for (int frame = 0; frame < 6; ++frame) {  // Until the last one's afterglow has gone.
            View(display.canvas, lens).line({x, -50, 512}, {x, 50, 512}, dimmed(Colour::green, 5));
            display.present();
        }
        return display.screen.light_at(Canvas::centre + Point{1, 0});
    };
    CHECK(light_beside(0.4) > light_beside(0));
}
