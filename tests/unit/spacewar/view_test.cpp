// What a player must be able to tell from the picture.
#include "games/spacewar/view/scenery.h"
#include "tests/unit/spacewar/setups.h"
#include "tests/unit/support/best_score.h"
#include "tests/unit/support/test_glow.h"

using namespace spacewar;

namespace {

struct Match {
    explicit Match(StringView options) : world(choose(options), 1) { view->players.best_score = 1; }  // No hint.

    void step(Controls first = {}) {
        world.step({{first, {}}});
        view->step(world);
    }

    TestScreen& picture() {
        view->draw(display.canvas, world);
        display.present();
        return display.screen;
    }

    Ship& ship(int side) { return world.arena().ships[side]; }

    World world;
    std::unique_ptr<View> view = std::make_unique<View>();
    TestDisplay display;
};

Rect around(Point at, int reach) {
    return Canvas::area.intersection({at.x - reach, at.y - reach, 2 * reach + 1, 2 * reach + 1});
}

// Of the label's pixels, and anything else that is as yellow.
int yellow_near(Match& match, int side, int reach) {
    const Rect near = around(match.ship(side).body.position.rounded(), reach);
    return match.picture().count(Colour::yellow, near.intersection(match.world.arena().rules.world.area()));
}

constexpr StringView both_rules[] = {"rules=classic mode=duel", "rules=3060 mode=duel asteroids=off"};

}  // namespace

TEST_CASE("the best score shows under either rules, from either side") {
    for (const StringView options : {"rules=classic", "rules=classic side=right", "rules=3060"})
        check_shows_best_score(spec, choose(options));
}

TEST_CASE("a label goes with its ship, whether it is a word or a player's name") {
    for (const StringView rules : both_rules) {
        for (const PlayerNames& names : {PlayerNames{}, PlayerNames{{PlayerName("ada"), PlayerName("grace")}}}) {
            CAPTURE(rules);
            Match match(rules);
            match.view->players.names = names;
            match.ship(0).body.velocity = {-2, 1};
            match.ship(1).body.velocity = {1, 3};
            const int whole[] = {yellow_near(match, 0, 44), yellow_near(match, 1, 44)};
            for (int frame = 0; frame < frames_in(1.3); ++frame) match.step();
            for (int side = 0; side < sides; ++side) {
                CHECK(whole[side] > 50);
                CHECK(yellow_near(match, side, 44) == whole[side]);
            }
        }
    }
}

TEST_CASE("a label stays whole at the arena's edges, and vanishes with its ship") {
    for (const StringView rules : both_rules) {
        CAPTURE(rules);
        Match match(rules);
        const Rect area = match.world.arena().rules.world.area();
        const int whole = yellow_near(match, 0, 70);
        for (const Point at : {Point{area.x, 300}, {area.right() - 1, 300}, {250, area.bottom() - 1}}) {
            match.ship(0).body.position = Vec2::at(at);
            CHECK(yellow_near(match, 0, 70) == whole);
        }
        match.ship(0).state = Ship::State::away;
        CHECK(yellow_near(match, 0, 70) == 0);
    }
}

TEST_CASE("a torpedo is much bigger than any star, in a colour that no star has") {
    for (const StringView rules : {"rules=classic mode=duel sun=off", "rules=3060 mode=duel sun=off asteroids=off"}) {
        for (uint8_t side = 0; side < sides; ++side) {
            CAPTURE(rules);
            constexpr Rect sky{290, 170, 220, 250};  // Between the ships, the banner and the far worlds.
            Match match(rules);
            match.step();
            Array<bool, named_colours> star_colours{};
            int biggest_star = 0;
            TestScreen& screen = match.picture();
            for (Point at{0, sky.y}; at.y < sky.bottom(); ++at.y) {
                for (at.x = sky.x; at.x < sky.right(); ++at.x) {
                    star_colours[static_cast<int>(dimmed(screen.at(at), 0))] = true;
                    if (screen.at(at) != Colour::black)
                        biggest_star = max(biggest_star, screen.count_lit(around(at, 2)));
                }
            }
            REQUIRE(biggest_star > 0);

            const Rect patch = around(Canvas::centre, 20);
            const int stars = screen.count_lit(patch);
            match.world.arena().torpedoes.push_back(
                {{sun_position, {match.world.arena().rules.gun.speed, 0}}, 9, side});
            CHECK(match.picture().count_lit(patch) - stars >= 2 * biggest_star);
            CHECK_FALSE(star_colours[static_cast<int>(dimmed(screen.at(Canvas::centre - Point{6, 0}), 0))]);
        }
    }
}

TEST_CASE("the far planet is cut by the screen's edges, and has nothing as solid as an asteroid") {
    TestDisplay display;
    draw_far_worlds(display.canvas);
    display.present();
    CHECK(display.screen.count_lit({Canvas::width - 1, 300, 1, 300}) > 0);
    CHECK(display.screen.count_lit({400, Canvas::height - 1, 400, 1}) > 0);
    constexpr int size = rock_radius;
    int fullest = 0;
    for (int y = 300; y + size <= Canvas::height; y += size / 2)
        for (int x = 400; x + size <= Canvas::width; x += size / 2)
            fullest = max(fullest, display.screen.count_lit({x, y, size, size}));
    CHECK(fullest < size * size * 2 / 3);
}

TEST_CASE("with glow, Classic's torpedo is blue and leaves an unbroken yellow trail, which fades") {
    Match match("rules=classic mode=duel sun=off stars=off");
    TestGlowDisplay display;
    const auto play = [&](int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            match.step();
            match.view->draw(display.canvas, match.world);
            display.present();
        }
    };
    match.world.arena().torpedoes.push_back({{{300, 300}, {5, 0}}});
    play(20);
    CHECK(display.screen.at({400, 304}).blue > 2 * display.screen.at({400, 304}).red);
    for (int x = 305; x < 380; ++x) {
        const Rgb trail = display.screen.at({x, 300});
        REQUIRE((trail.red > 60 && trail.green > 60 && trail.blue < trail.red));
    }
    play(frames_in(1.6));
    CHECK(display.screen.light_in({300, 290, 100, 20}) == 0);
}

TEST_CASE("with glow, the title's trails are gone soon after the title is") {
    TestGlowDisplay display;
    for (uint32_t frame = 0; frame < 20; ++frame) {
        if (frame < 14) draw_title(display.canvas, {}, frame);
        display.canvas.dot({10, 590}, Colour::white);  // An empty picture would clear the afterglow.
        display.present();
        if (frame == 13) CHECK(display.screen.light_in(GameSpec::title_art) > 0);
    }
    CHECK(display.screen.light_in(GameSpec::title_art) == 0);
}

TEST_CASE("only a player with no score yet is told how to get into orbit") {
    for (const uint32_t best : {0, 500}) {
        Match match("");
        match.view->players.best_score = best;
        for (int frame = 0; frame < frames_in(2); ++frame) match.step();
        CHECK((match.picture().count(Colour::yellow, {200, 535, 400, 16}) > 200) == (best == 0));
    }
}
