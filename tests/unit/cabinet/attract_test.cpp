// A machine that is left to its visitors.
#include "cabinet/screens/attract_tune.h"
#include "tests/unit/machine/machine.h"

namespace {

struct Attract : Machine {
    // Within a whole round of attract mode, a bot or a record plays or does not.
    Machine& expect_attract(bool expected = true) {
        return then([&] { steps = 0; }).wait(20).then([this, expected] {
            CHECK((steps > 0 && !shows_player()) == expected);
        });
    }
    // A player's game would still be taking steps, but has no caption.
    bool shows_player() {
        return steps > 0 && screen.count_lit({0, Canvas::height - Font::height, Canvas::width, Font::height}) == 0;
    }
};

}  // namespace

TEST_CASE_FIXTURE(Attract, "fire starts the game on show without firing, and attract mode goes on after it") {
    for (const Key fire : (const Key[]){Key::space, Key::enter, Key::left_ctrl, Key::stick1_a}) {
        wait(10).then([&] { all_held = 0; }).down(fire).wait(1).up(fire).then([&] { CHECK(all_held == 0); });
        tap(Key::space).tap(Key::escape).type("ada\r");
        expect_attract().tap(Key::escape);
        CHECK(run("attract").starts_with("lan: score 10, rank "));
    }
}

TEST_CASE_FIXTURE(Attract, "wherever a visitor walks away, attract mode comes back and their score is kept") {
    type("attract\r").wait(1);
    std::string expected = "---10 ";
    SUBCASE("in play") { tap(Key::space, 2).wait(120); }
    SUBCASE("paused") { tap(Key::space, 2).tap(Key::p).wait(120); }
    SUBCASE("at game over") { tap(Key::space, 2).tap(Key::x).wait(63); }
    SUBCASE("in a game from the menu") { tap(Key::right).tap(Key::left).tap(Key::right).tap(Key::space, 3).wait(120); }
    SUBCASE("with no score") {
        expected = "";
        SUBCASE("in the menu") { tap(Key::stick1_left).wait(60); }
        SUBCASE("on a title card") { tap(Key::left).tap(Key::space).wait(60); }
        SUBCASE("in the key editor") { tap(Key::left).tap(Key::k).wait(60); }
        SUBCASE("at the prompt") { tap(Key::escape).wait(60); }
        SUBCASE("after typing nonsense") { tap(Key::z).type("\rhello\rabc").wait(60); }
    }
    expect_attract().boot();
    CHECK(table_on(disk) == expected);
}

TEST_CASE_FIXTURE(Attract, "a command gives the prompt back to its owner, whose paused game waits") {
    type("attract\r").tap(Key::escape).type("version\r").wait(200);
    expect_attract(false).type("menu\r").tap(Key::space, 2).tap(Key::p).wait(200);
    expect_attract(false).then([&] { CHECK(leaves == 0); }).boot();
}

TEST_CASE_FIXTURE(Attract, "STARTUP.TXT may restart the PC after a screen that someone ended") {
    disk.add("STARTUP TXT", "attract\nreboot\n");
    wait(2).tap(Key::escape).wait(1).boot();
    CHECK(restarted);
}

TEST_CASE(
    "the tune plays in each of the first three rounds, and again for a new visitor, but never when muted or off") {
    struct Listening : Machine {
        void sound_speaker(uint32_t hertz) override {
            tunes += hertz == attract_tune::c6 && last_hertz != hertz ? 1 : 0;  // It comes once in the melody.
            Machine::sound_speaker(last_hertz = hertz);
        }

        uint32_t last_hertz = 0;
        int tunes = 0;
    } pc;
    pc.games = {&toy_spec};
    pc.wait(5 * 36).then([&] { CHECK(pc.tunes == 3); });
    pc.tap(Key::space).wait(1).tap(Key::escape).wait(4).then([&] { CHECK((pc.tunes == 4 && pc.sounding)); });
    pc.tap(Key::escape).run("attract");  // Which checks that it is silent.

    pc.tunes = 0;
    pc.tap(Key::m).wait(42).tap(Key::escape).run("attract");
    pc.run("sound off");
    pc.wait(6).tap(Key::escape).run("attract");
    CHECK(pc.tunes == 0);
}
