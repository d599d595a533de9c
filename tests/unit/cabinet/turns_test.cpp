// players=2, and getting ready.
#include "tests/unit/machine/machine.h"

namespace {

struct Turns : Machine {
    Turns() {
        games = {&solo_spec, &huge_spec, &duel_spec};
        lives = 2;
    }
    // From the card that announces a player, to the loss of a life.
    Machine& take_turn(int score) { return wait(1.1).tap(Key::enter).tap(Key::space, score / 10).tap(Key::x); }
    Machine& expect_world(uint32_t score) {
        return wait(0.2).then([=, this] { CHECK(score_drawn == score); });
    }
};

}  // namespace

TEST_CASE_FIXTURE(Turns, "two players change places at each lost life, each with a world, a score and initials") {
    tap(Key::enter);
    take_turn(10);
    expect_world(0);
    take_turn(30);
    expect_world(10);
    take_turn(10).wait(2.5).then([&] { CHECK(table_on(disk, solo_spec) == "---30 ---20 "); });
    expect_world(30);
    take_turn(20).wait(3.5).type("ada\r").type("bob\r").wait(1.1).tap(Key::escape);
    CHECK(run("solo players=2") ==
          "solo: score 20, sunk, rank 2 as ADA (player 1)\nsolo: score 50, sunk, rank 1 as BOB (player 2)\n");
    CHECK(table_on(disk, solo_spec) == "BOB50 ADA20 ");
    wait(5);
    CHECK(run("replay solo").find("score 50, sunk, replayed to state") != std::string::npos);
}

TEST_CASE_FIXTURE(Turns, "the first player's replay is as sound as the second's") {
    tap(Key::enter);
    take_turn(40);
    take_turn(10);
    take_turn(10).wait(2.5);
    take_turn(10).wait(3.5).tap(Key::escape, 2).run("solo players=2");
    wait(5);
    CHECK(run("replay solo").find("score 50, sunk, replayed to state") != std::string::npos);
}

TEST_CASE_FIXTURE(Turns, "however two players leave, both scores are kept") {
    tap(Key::enter);
    take_turn(10);
    wait(1.1).tap(Key::enter).tap(Key::space, 2);
    SUBCASE("in play") {}
    SUBCASE("between turns") { tap(Key::x).wait(0.5); }
    tap(Key::escape).then([&] { CHECK(table_on(disk, solo_spec) == "---20 ---10 "); });
    tap(Key::escape).type("bob\r").run("solo players=2");
    CHECK(table_on(disk, solo_spec) == "BOB20 ---10 ");
}

TEST_CASE_FIXTURE(Turns,
                  "fire does not start the other player's turn at once, but an eager player is not kept waiting") {
    tap(Key::enter);
    take_turn(10).wait(0.2).then([&] { steps = 0; }).tap(Key::space, 4).then([&] { CHECK(steps == 0); });
    tap(Key::space, 6).then([&] { CHECK(steps > 0); }).tap(Key::escape, 3).run("solo players=2");
}

TEST_CASE_FIXTURE(Turns, "a game with no room for two worlds is played by whole turns") {
    tap(Key::enter);
    take_turn(10).wait(0.2).tap(Key::space).tap(Key::x).wait(2.5);
    take_turn(30).wait(0.2).tap(Key::x).wait(3.5).tap(Key::escape, 2).run("huge players=2");
    CHECK(table_on(disk, huge_spec) == "---30 ---20 ");
}

TEST_CASE_FIXTURE(Turns, "players is on the title card, and is refused where it means nothing") {
    tap(Key::down).tap(Key::right).tap(Key::enter).wait(0.2).tap(Key::escape);
    CHECK(run("solo") == "solo: score 0 (player 1)\nsolo: score 0 (player 2)\n");
    CHECK(run("solo players=3") == "players cannot be '3'; it takes 1|2\n");
    CHECK(run("demo solo players=2") == "a demo has only one player\n");
    CHECK(run("joust players=2") == "two players of joust play at once: use foe=duel\n");
}

TEST_CASE_FIXTURE(Turns, "a game waits a moment before its first step, unless one of its keys is pressed") {
    tap(Key::enter).wait(0.8).then([&] { CHECK((steps == 0 && draws > 0)); });
    wait(0.6).then([&] { CHECK(steps > 0); }).tap(Key::escape).run("solo");
    tap(Key::enter).tap(Key::space).tap(Key::escape, 2);
    CHECK(run("solo") == "solo: score 10, rank 1 as ---\n");
}
