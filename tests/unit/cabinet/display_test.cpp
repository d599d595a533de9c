// Choosing between plain and glow.
#include "cabinet/devices/display.h"
#include "tests/unit/machine/machine.h"

namespace {

struct FastPc : Machine {
    FastPc() { can_glow = true; }

    // Says whether it was glowing at the end.
    bool play_for(double seconds) {
        bool glowing = false;
        tap(Key::space).wait(seconds).then([&] { glowing = glow_screen != nullptr; }).tap(Key::escape).run("toy");
        return glowing;
    }
};

}  // namespace

TEST_CASE_FIXTURE(FastPc, "glow is the default, and a choice lasts to the next boot") {
    CHECK(dialogue("display\r") == "display|display: glow (auto)|");
    CHECK(dialogue("display PLAIN\r") == "display PLAIN|display: plain (chosen)|");
    CHECK(glow_screen == nullptr);
    CHECK(dialogue("display\r") == "display|display: plain (chosen)|");
    CHECK(glow_screen == nullptr);
    CHECK(dialogue("display glwo\r") == "display glwo|unknown display 'glwo'; did you mean 'glow'?|");
    CHECK(dialogue("display glow\r") == "display glow|display: glow (chosen)|");
    bool shown = false;
    for (int index = 0; index < 37; ++index) shown = shown || row(index) == "display: glow (chosen)";
    CHECK(shown);
}

TEST_CASE_FIXTURE(FastPc, "a machine that cannot glow says why, and a floppy keeps its choice for one that can") {
    dialogue("display glow\r");
    can_glow = false;
    CHECK(dialogue("display\r") == "display|display: plain (glow was chosen): glow needs 11 MB of memory|");
    can_glow = true;
    CHECK(dialogue("display\r") == "display|display: glow (chosen)|");

    dialogue("display plain\r");
    can_glow = false;
    CHECK(dialogue("display glow\rdisplay\r") ==
          "display glow|display: glow needs 11 MB of memory|$display|display: plain (chosen)|");
}

TEST_CASE_FIXTURE(FastPc, "a machine that is too slow falls back in the middle of a game, until it is asked again") {
    run("display auto");
    draw_ticks = 8;
    CHECK_FALSE(play_for(5));
    CHECK(abs(steps + get_ready_frames - 5 * 33) < 15);
    CHECK(run("display") == "display: plain (auto): glow could not keep 33 frames a second\n");
    CHECK(run("display auto") == "display: glow (auto)\n");
}

TEST_CASE_FIXTURE(FastPc, "glow stays on if it was chosen, if it just keeps up, or through a few long stalls") {
    run("display auto");
    SUBCASE("chosen") { run("display glow"), draw_ticks = 8; }
    SUBCASE("just") { draw_ticks = 2; }
    SUBCASE("stalls") {
        for (int stall = 0; stall < 5; ++stall) {
            CHECK(display::keep_up(60 * platform::timestamp_hertz));
        }
    }
    CHECK(play_for(10));
}

TEST_CASE_FIXTURE(Machine, "a game is told the best score of its table, unless it is unranked") {
    tap(Key::space).lose_with(30).tap(Key::enter).tap(Key::escape).run("toy");
    tap(Key::space).tap(Key::escape).run("toy");
    CHECK(setup.best_score == 30);
    tap(Key::space).tap(Key::escape).run("toy wave=2");
    CHECK(setup.best_score == 0);
}
