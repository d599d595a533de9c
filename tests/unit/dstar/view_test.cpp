#include "games/dstar/view/view.h"

#include <algorithm>

#include "games/dstar/game.h"
#include "games/dstar/view/models.h"
#include "tests/unit/support/test.h"
#include "tests/unit/support/test_glow.h"

using namespace dstar;

namespace {

constexpr auto scenery = Space{}.scenery;

// The light in each pixel, row by row.
class Picture {
public:
    template <class Draw>
    Picture(bool glows, Draw draw) : light_(Canvas::width * Canvas::height) {
        if (glows) {
            TestGlowDisplay display;
            draw(display.canvas);
            display.present();
            light_ = display.screen.shown();
            return;
        }
        TestDisplay display;
        draw(display.canvas);
        display.present();
        std::copy_n(display.screen.memory().begin(), light_.size(), light_.begin());
    }

    int differences(const Picture& other, Rect rect) const {
        int count = 0;
        for (int y = rect.y; y < rect.bottom(); ++y) {
            const uint32_t* mine = light_.data() + y * Canvas::width;
            const uint32_t* theirs = other.light_.data() + y * Canvas::width;
            for (int x = rect.x, end = rect.right(); x < end; ++x) count += mine[x] != theirs[x] ? 1 : 0;
        }
        return count;
    }

private:
    std::vector<uint32_t> light_;
};

// A world that stands still, with the player's ship alone in it until others are added.
struct Still {
    explicit Still(const Pose& pose, bool holding_scores = false) {
        Controls controls;
        controls.hold(Move::scores, holding_scores);
        world->step(controls);
        while (world->battle.ships.size() > 1) world->battle.ships.pop_back();
        world->battle.events.clear();
        world->player().pose = pose;
    }

    Ship& add_ship(const Vec3& seen, Fighter fighter = Fighter::dart) {
        Ship ship;
        ship.tag = world->battle.ships.size();
        ship.fighter = fighter;
        ship.launch({world->player().pose.to_world(seen), Orientation::turned(degrees(40), degrees(30))});
        ship.shelter_frames = 0;
        world->battle.ships.push_back(ship);
        return world->battle.ships.back();
    }

    Picture picture(bool glows, int steps = 1, Points points = {}) const {
        const auto view = std::make_unique<View>(nullptr);
        for (; steps > 0; --steps) view->step(*world);
        return {glows, [&](Canvas& canvas) { view->draw(canvas, *world, points); }};
    }

    std::unique_ptr<World> world = std::make_unique<World>(Setup{}, false);
};

constexpr bool both_displays[] = {false, true};
constexpr Pose in_empty_space{{0, 0, 1500}};
constexpr Rect left_half{0, windscreen.y, 320, windscreen.height};
constexpr Rect right_half{480, windscreen.y, 320, windscreen.height};

// Of the details of one ship and one planet, as the eye wobbles to and fro along the z axis.
template <class Read>
int changes_while_wobbling(const Vec3& centre, Fixed distance, Fixed wobble, Read read) {
    Still still(Pose{});
    still.add_ship(centre);
    Details details;
    details.step(centre - Vec3{0, 0, distance}, still.world->battle);
    int changes = 0;
    for (int step = 0; step < 8; ++step) {
        const auto before = read(details);
        details.step(centre - Vec3{0, 0, distance + (step % 2 == 0 ? wobble : -wobble)}, still.world->battle);
        changes += read(details) != before ? 1 : 0;
    }
    return changes;
}

}  // namespace

TEST_CASE("what is drawn of a thing does not depend on what else is in view") {
    for (const bool glows : both_displays) {
        Still still(Pose{iron_planet.centre - Vec3{-400, 0, 900}});
        still.add_ship({-90, 60, 300});
        still.add_ship({-300, -170, 600}, Fighter::crab);
        still.add_ship({-600, 400, 1000});
        const Picture quiet = still.picture(glows);

        while (!still.world->battle.ships.full()) {
            const int count = still.world->battle.ships.size();
            Ship& ship = still.add_ship({130, 6 * count - 70, 190 + count});
            while (!ship.missiles.full()) ship.missiles.push_back({1, ship.pose.position, {0, 1, 0}});
            if (count % 4 == 0) still.world->battle.explode(ship);
        }
        const Picture crowded = still.picture(glows);
        CHECK(crowded.differences(quiet, right_half) > 1000);
        CHECK(crowded.differences(quiet, left_half) == 0);
    }
}

TEST_CASE("detail does not flicker at any distance") {
    int thresholds = 0;
    for (int distance = 100; distance < 1300; distance += 10) {
        const int changes =
            changes_while_wobbling({}, distance, 20, [](const Details& details) { return details.of_ship(1); });
        REQUIRE(changes <= 1);
        thresholds += changes;
    }
    CHECK(thresholds > 0);
    for (int distance = 240; distance < 600; distance += 2)
        REQUIRE(changes_while_wobbling(iron_planet.centre, distance, 3,
                                       [](const Details& details) { return details.nearness_of_planet(0); }) <= 1);
}

TEST_CASE("a ship keeps its detail when another leaves the game") {
    Still still(Pose{});
    still.add_ship({0, 0, 1200});
    Ship& ship = still.add_ship({0, 0, Details::fine_ship_range - 10});
    Details details;
    details.step({}, still.world->battle);
    ship.pose.position.z += 30;
    still.world->battle.ships.erase(1);
    details.step({}, still.world->battle);
    CHECK(details.of_ship(1) == Detail::fine);
}

TEST_CASE("a ship is drawn however near it is, and far off it is a dot") {
    for (const bool glows : both_displays) {
        const Picture empty = Still(in_empty_space).picture(glows);
        for (const int distance : {20, 50, 300, 800, 1200}) {
            Still still(in_empty_space);
            still.add_ship({distance / 4, 0, distance}, distance % 100 == 0 ? Fighter::dart : Fighter::crab);
            const Picture picture = still.picture(glows);
            INFO("distance ", distance);
            if (distance < Details::coarse_ship_range) CHECK(picture.differences(empty, windscreen) > 60);
            else if (!glows) CHECK(picture.differences(empty, windscreen) == 9);
        }
    }
}

TEST_CASE("even a ship's sketch is more than a triangle or a bow-tie") {
    for (const Fighter fighter : {Fighter::dart, Fighter::crab}) {
        size_t lines = 0;
        for (const solid::Part& part : model_of(fighter).sketch.parts()) lines += part.edges.size();
        CHECK(lines >= 8);
    }
}

TEST_CASE("a planet has lines across its face from every side, far off and when it fills the view") {
    TestDisplay display;
    Random random(1);
    for (int trial = 0; trial < 64; ++trial) {
        const size_t index = trial % Space::planets;
        constexpr Fixed ranges[] = {1.08, 1.25, 1.5, 1.9, 2.2, 3, 5, 9};
        const Fixed range = ranges[trial / Space::planets % 8];
        const Vec3 ahead = random_direction(random);
        const Pose camera{scenery[index].centre - ahead * (scenery[index].radius * range), Orientation::looking(ahead)};
        Details details;
        details.step(camera.position, Battle{});
        solid::View view(display.canvas, windscreen_lens);
        draw_planet(view, camera.orientation, camera.to_local(scenery[index].centre), Planet::in({}, index),
                    details.nearness_of_planet(index));
        display.present();

        // A square that lies inside the rim.
        const int half = (Fixed(windscreen_lens.focal_length()) / range * 2 / 3).floor();
        const Rect face =
            windscreen.intersection({Canvas::centre.x - half, windscreen.centre().y - half, 2 * half, 2 * half});
        INFO("trial ", trial);
        CHECK(display.screen.count_lit(face) > face.height);
    }
}

TEST_CASE("nothing is drawn through the scoreboard") {
    constexpr Rect table{215, 225, 370, 70};
    for (const bool glows : both_displays) {
        Still busy(Pose{iron_planet.centre - Vec3{0, 0, 700}}, true);
        Still quiet(in_empty_space, true);
        for (const int side : {-1, 1}) {
            busy.add_ship({side * 30, 0, 150}).firing = true;
            quiet.add_ship({0, 0, -500});
        }
        const Picture picture = busy.picture(glows, 10);
        const Picture other = quiet.picture(glows, 10);
        CHECK(picture.differences(other, windscreen) > 1000);
        // With glow, a halo beside it may just tinge its edge.
        CHECK(picture.differences(other, {table.x + 12, table.y + 8, table.width - 24, table.height - 16}) == 0);
    }
}

TEST_CASE("the best score shows, until the score passes it") {
    constexpr Rect top_strip{0, 0, Canvas::width, windscreen.y};
    const auto picture = [](uint32_t best) {
        Setup setup;
        setup.best_score = best;
        const Dstar game(setup);
        return Picture(false, [&](Canvas& canvas) { game.draw(canvas); });
    };
    CHECK(picture(1200).differences(picture(3400), top_strip) > 0);
    const Still still(in_empty_space);
    CHECK(still.picture(false, 1, {500, 100}).differences(still.picture(false, 1, {500, 500}), top_strip) == 0);
}

TEST_CASE("a hit is marked on the side that it came from, further out if that was astern") {
    for (const bool glows : both_displays) {
        for (const Vec3 from : {Vec3{-300, 0, 100}, Vec3{300, 0, 100}, Vec3{-300, 0, -100}}) {
            Still still(in_empty_space);
            Ship& player = still.world->player();
            const Tag shooter = still.add_ship(from).tag;
            const Picture before = still.picture(glows);
            player.shelter_frames = 0;
            still.world->battle.take_hit(player, shooter, {player.tag, 0, 10});
            const Picture after = still.picture(glows);
            const int x = Canvas::centre.x + (from.x < 0 ? -1 : 1) * (from.z > 0 ? 110 : 275);
            const int marked = after.differences(before, {x - 50, 200, 100, 120});
            CHECK(marked > 100);
            CHECK(marked == after.differences(before, windscreen));
        }
    }
}

TEST_CASE("a missile's hit comes from where the missile was, and not from its owner") {
    Still still(in_empty_space);
    Ship& player = still.world->player();
    player.shelter_frames = 0;
    Ship& owner = still.add_ship({-500, 0, 0});
    owner.laser_damage = 1;
    owner.missiles.push_back({1, player.pose.position + Vec3{20, 0, 0}, {-1, 0, 0}, player.tag});
    still.world->battle.fly(owner, {});
    REQUIRE(player.just_hit());
    CHECK(player.hit_from.x > 0);
}

SOAK_CASE("with glow, no place or fight overflows anything or passes a limit") {
    TestGlowDisplay display;
    Random random(2);
    for (int trial = 0; trial < quick_or_soak(24, 2000); ++trial) {
        const Sphere& near = scenery[trial % scenery.size()];
        const Vec3 at = near.centre + random_direction(random) * (near.radius + (1 << trial % 12) - 2);
        Still still({at, Orientation::looking((near.centre - at).unit() + random_direction(random))});
        for (int ship = 0; ship < 4; ++ship) {
            Ship& added = still.add_ship(random_direction(random) * (4 << 2 * ship), Fighter(ship % 2));
            added.firing = true;
            if (ship == trial % 4) still.world->battle.explode(added);
        }
        const auto view = std::make_unique<View>(nullptr);
        for (int step = 0; step <= trial % 30; ++step, still.world->battle.events.clear()) view->step(*still.world);
        view->draw(display.canvas, *still.world, {});
        display.present();
        REQUIRE(display.renderer->limit_passed().empty());
    }
}
