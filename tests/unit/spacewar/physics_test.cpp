#include "games/spacewar/view/star_table.h"
#include "tests/unit/spacewar/setups.h"

namespace spacewar {
namespace {

double distance_from_sun(const Body& body) { return real((body.position - sun_position).length()); }

// Follows the body for whole turns round the sun, and returns its least and greatest distances.
Array<double, 2> orbit(const Rules& rules, Body body, int turns) {
    Array<double, 2> range{{1000, 0}};
    for (long swept = 0; swept < turns * 2L * half_turn;) {
        const Angle before = (body.position - sun_position).angle();
        ASSERT(!fall(rules, body));
        swept += abs(turn_between(before, (body.position - sun_position).angle()));
        range = {{min(range[0], distance_from_sun(body)), max(range[1], distance_from_sun(body))}};
    }
    return range;
}

TEST_CASE("a circular orbit keeps its radius within 5% over 20 turns") {
    for (const char* options :
         {"", "pace=original", "gravity=quarter", "pace=original gravity=quarter", "rules=3060"}) {
        for (const int radius : {40, 64, 150, 280}) {
            CAPTURE(std::string(options));
            CAPTURE(radius);
            const Rules rules = rules_for(choose(options));
            const Vec2 start = sun_position + Vec2{radius, 0};
            const auto range = orbit(rules, {start, orbital_velocity(rules.sun, start)}, 20);
            CHECK(range[0] > radius * 0.95);
            CHECK(range[1] < radius * 1.05);
        }
    }
}

TEST_CASE("gravity falls off as the square of distance") {
    const Sun sun = rules_for({}).sun;
    const double near = real(pull(sun, sun_position - Vec2{30, 40}).length());
    CHECK(near == doctest::Approx(real(sun.mass) / 2500).scale(0).epsilon(0.01));
    CHECK(near / real(pull(sun, sun_position + Vec2{0, 200}).length()) == doctest::Approx(16).epsilon(0.01));
}

TEST_CASE("a slingshot whips the ship round, and returns it to the height it fell from") {
    const Rules rules = rules_for({});
    const Vec2 start = sun_position + Vec2{220, 0};
    Body body{start, orbital_velocity(rules.sun, start) * Fixed(0.33)};
    const auto range = orbit(rules, body, 5);
    CHECK(range[0] < 16);
    CHECK(range[1] == doctest::Approx(220).epsilon(0.05));
    const Fixed slowest = body.velocity.length();
    while (distance_from_sun(body) > 20) fall(rules, body);
    CHECK(body.velocity.length() > slowest * 10);
}

TEST_CASE("a pass through the sun's centre overflows nothing") {
    for (const char* options : {"", "pace=original", "rules=3060"}) {
        const Rules rules = rules_for(choose(options));
        CHECK(pull(rules.sun, sun_position) == Vec2{});
        for (const Fixed speed : {Fixed(0), Fixed(1), rules.engine.speed_max}) {
            Body body{sun_position - Vec2{50, 0}, {speed, 0}};
            bool touched = false;
            Fixed fastest;
            for (int frame = 0; frame < 600; ++frame) {
                touched |= fall(rules, body);
                fastest = max(fastest, body.velocity.length());
            }
            CHECK(touched);
            CHECK(fastest < rules.engine.speed_max * 2);
        }
    }
}

TEST_CASE("at the original pace an idle ship falls for 17 seconds, and comes out at the corner") {
    Arena arena = arena_for("pace=original");
    while (!happened(arena, Event::Kind::returned, 0)) run(arena, 1);
    CHECK(arena.frame * frame_milliseconds / 1000.0 == doctest::Approx(17).epsilon(0.03));
    CHECK(arena.ships[0].body.position == Vec2{100, 0});
    CHECK(arena.ships[0].body.velocity == Vec2{});
}

TEST_CASE("at the original pace the CBS opening clears the sun and comes round in about 40 seconds") {
    Arena arena = arena_for("pace=original");
    arena.ships[0].heading = degrees(-135);
    run(arena, frames_in(3), pressing(Move::thrust));
    Body body = arena.ships[0].body;
    CHECK(orbit(arena.rules, body, 1)[0] == doctest::Approx(18).epsilon(0.25));
    for (int frame = 0; frame < frames_in(40); ++frame) fall(arena.rules, body);
    CHECK((body.position - arena.ships[0].body.position).shorter_than(25));
}

TEST_CASE("a bounce keeps momentum, and does nothing to things already parting") {
    const WrapWorld world(Canvas::area);
    Body a{{795, 100}, {2, 0}};
    Body b{{5, 100}, {-1, 0}};
    CHECK(bounce(world, a, b, 20, 0.5));
    CHECK(a.velocity == Vec2{-1, 0});
    CHECK(b.velocity == Vec2{2, 0});
    CHECK_FALSE(bounce(world, a, b, 20, 0.5));
}

template <int Size>
int lit_pixels(const Pixmap<Size, Size>& picture) {
    int lit = 0;
    for (int at = 0; at < Size * Size; ++at) lit += picture.at(at % Size, at / Size) != Colour::black;
    return lit;
}

// A convex shape is lit in one run in every row and every column.
template <int Size>
int holes(const Pixmap<Size, Size>& picture) {
    int found = 0;
    for (int line = 0; line < 2 * Size; ++line) {
        int runs = 0;
        bool was_lit = false;
        for (int at = 0; at < Size; ++at) {
            const bool lit = (line < Size ? picture.at(at, line) : picture.at(line - Size, at)) != Colour::black;
            runs += lit && !was_lit;
            was_lit = lit;
        }
        found += max(0, runs - 1);
    }
    return found;
}

TEST_CASE("every rotation of a solid sprite is free of holes, and keeps its area") {
    Texture solid;
    __builtin_memset(solid.texels, static_cast<int>(Colour::red), sizeof solid.texels);
    for (int step = 0; step < 256; ++step) {
        CAPTURE(step);
        Pixmap<48, 48> whole;
        rotate(solid, step * 256, false, whole);
        CHECK(holes(whole) == 0);
        CHECK(lit_pixels(whole) == doctest::Approx(32 * 32).epsilon(0.02));
        Sprite cropped;
        rotate(solid, step * 256, false, cropped);
        CHECK(holes(cropped) == 0);
    }
}

template <class AnyRotations>
void check_uncropped(const Texture& texture) {
    const auto rotations = std::make_unique<AnyRotations>();
    for (int step = 0; step < rotation_steps; ++step) {
        Pixmap<48, 48> whole;
        rotate(texture, step * rotation_step, true, whole);
        CHECK(lit_pixels(rotations->at(texture, step * rotation_step, true)) == lit_pixels(whole));
    }
}

TEST_CASE("no rotation crops a ship or an asteroid, and only thrust frames have a flame") {
    for (const Texture& texture : rock_textures) check_uncropped<RockRotations>(texture);
    for (const Texture& texture : ship_textures) check_uncropped<ShipRotations>(texture);
    for (const Texture& texture : ship_textures) {
        Sprite coasting;
        Sprite burning;
        rotate(texture, quarter_turn, false, coasting);
        rotate(texture, quarter_turn, true, burning);
        CHECK(lit_pixels(burning) > lit_pixels(coasting) + 20);
        CHECK(coasting.at(16, 26) != Colour::black);  // The nose, pointing down.
    }
}

TEST_CASE("the sky has Sirius where it belongs") {
    constexpr int column = sky_columns * (24 - 6.7525) / 24;
    constexpr int row = 300 + 16.716 * 600 / 45;
    const auto is_sirius = [](const Star& star) {
        return abs(star.column - column) <= 1 && abs(star.row - row) <= 1 && star.faintness == 0;
    };
    CHECK(count_if(star_table, is_sirius) == 1);
}

}  // namespace
}  // namespace spacewar
