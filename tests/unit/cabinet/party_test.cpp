// A party and a kiosk, from the players' side.
#include "cabinet/records/saves.h"
#include "tests/unit/machine/machine.h"

namespace {

bool has(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }

struct Night : Machine {
    Night() { games = {&solo_spec, &duel_spec}; }

    // The games are solo, joust and joust 2000. It leaves solo on, and joust's duels if they are wanted.
    Machine& choose_games(bool duels, int limit = 0) {
        tap(Key::up).tap(Key::enter).tap(Key::down).tap(Key::right, duels ? 0 : 1).tap(Key::down).tap(Key::right);
        return tap(Key::down).tap(Key::right, limit).tap(Key::down).tap(Key::enter);
    }
    // To play leads by way of the title card.
    Machine& pick(int row) { return wait(1.1).tap(Key::down, row).tap(Key::enter, row == 0 ? 2 : 1); }
    Machine& take_turn(int score) { return pick(0).lose_with(score); }
    // The one on the right has Space.
    Machine& duel(Key winners_key) { return pick(0).tap(winners_key).tap(Key::x).wait(3.5).tap(Key::enter); }
};

}  // namespace

TEST_CASE_FIXTURE(Night, "three players play a round for scores and a bracket, and the best game is shown") {
    std::vector<uint32_t> seeds;
    choose_games(true);
    for (const int score : {20, 50, 10}) take_turn(score).then([&] { seeds.push_back(setup.seed); });
    wait(1.1).tap(Key::enter);
    duel(Key::space).then([&] { CHECK((names_given[0] == "cy" && names_given[1] == "bob")); });
    duel(Key::s).then([&] { CHECK((names_given[0] == "ada" && names_given[1] == "cy")); });
    then([&] { steps = 0; }).wait(12).then([&] { CHECK((steps > 0 && score_drawn == 50)); }).tap(Key::enter);
    const std::string said = run("party ada bob cy");
    CHECK(has(said, "solo: score 50, sunk, rank 1 as BOB (bob)\n"));
    CHECK(has(said, "party: won by bob and cy, with 4 points\n"));
    CHECK(seeds == std::vector<uint32_t>(3, seeds[0]));
    CHECK(table_on(disk, solo_spec) == "BOB50 ADA20 CY 10 ");
    CHECK(saves::record("party").empty());
    CHECK_FALSE((saves::store().lists_replay("party-a") || saves::store().lists_replay("party-b")));
}

TEST_CASE_FIXTURE(Night, "a party goes on after a power cut, with its best game") {
    type("party ada bob\r").wait(1);
    choose_games(false);
    take_turn(30).boot();

    type("party\r").wait(1).tap(Key::enter);
    take_turn(10).boot();

    type("party\r").wait(1).tap(Key::enter).wait(1.1).tap(Key::r).wait(4).then([&] { CHECK(score_drawn == 30); });
    CHECK(has(tap(Key::enter).boot(), "party: won by ada, with 2 points\n"));
}

TEST_CASE_FIXTURE(Night, "a player can skip or drop out, and the last one left has won") {
    choose_games(true);
    pick(1);
    take_turn(10);
    pick(2).tap(Key::enter);  // Cy thinks better of it.
    pick(2).tap(Key::down).tap(Key::enter);
    wait(1.1).tap(Key::enter);
    pick(2).tap(Key::down).tap(Key::enter).wait(1.1).tap(Key::enter);
    CHECK(has(run("party ada bob cy"), "party: won by ada, with 2 points\n"));
}

TEST_CASE_FIXTURE(Night, "a turn ends when its time is up, or on Esc, and its score counts") {
    choose_games(false, 1);
    pick(0).tap(Key::space, 2).then([&] { steps = 0; }).wait(70).then([&] { CHECK(abs(steps - 1994) < 5); });
    pick(0).tap(Key::space).tap(Key::escape).wait(3.5).tap(Key::enter);
    CHECK(has(run("party ada bob"), "party: won by ada"));
    CHECK(table_on(disk, solo_spec) == "ADA20 BOB10 ");
}

TEST_CASE_FIXTURE(Night, "nobody may hand their turn to the autopilot") {
    games = {&lan_spec};
    tap(Key::up).tap(Key::enter).tap(Key::up).tap(Key::enter);
    pick(0);
    tap(Key::space).tap(Key::f1, 3).tap(Key::escape, 3).run("party ada bob");
    CHECK(all_pressed == Controls::bit(Toy::fire));
}

TEST_CASE_FIXTURE(Night, "a drawn duel is played again, from another seed") {
    uint32_t seed = 0;
    tap(Key::up).tap(Key::enter).tap(Key::left).tap(Key::down, 2).tap(Key::right).tap(Key::up, 3).tap(Key::enter);
    duel(Key::z).then([&] { seed = setup.seed; });
    duel(Key::s).then([&] { CHECK(setup.seed != seed); }).wait(1.1).tap(Key::enter);
    CHECK(has(run("party ada bob"), "party: won by ada"));
}

TEST_CASE_FIXTURE(Night, "a party needs nothing but a joystick") {
    const auto turn = [&](int shots) {
        wait(1.1).tap(Key::stick1_a, 2).tap(Key::stick1_a, shots).tap(Key::stick1_down).wait(2.5);
    };
    tap(Key::stick1_down).tap(Key::stick1_a);
    tap(Key::stick1_a).tap(Key::stick1_up).tap(Key::stick1_a, 3);  // P1 becomes Q1.
    tap(Key::stick1_a).tap(Key::stick1_a, 3);
    tap(Key::stick1_down).tap(Key::stick1_a);
    tap(Key::stick1_down).tap(Key::stick1_left).tap(Key::stick1_down).tap(Key::stick1_right);
    tap(Key::stick1_down, 2).tap(Key::stick1_a);
    turn(2), turn(1);
    wait(1.1).tap(Key::stick1_a);
    turn(1), turn(3);
    wait(1.1).tap(Key::stick1_a).tap(Key::escape);
    CHECK(has(run("menu"), "party: won by Q1, with 4 points\n"));
}

TEST_CASE_FIXTURE(Night, "names that will not do are refused") {
    CHECK(run("party ada ADA") == "two players cannot both be 'ADA'\n");
    CHECK(run("party a b c d e f g h i") == "a party has at most 8 players\n");
    CHECK(has(run("party thirteenchars"), "1 to 12 ASCII characters"));
    tap(Key::up).tap(Key::enter, 2).tap(Key::escape);
    CHECK(run("party ada").empty());
    CHECK(saves::record("party").empty());
}

TEST_CASE_FIXTURE(Night, "nothing that a guest presses leaves a kiosk, or changes its keys") {
    Random random(7);
    const Key keys[] = {Key::escape, Key::escape, Key::q,        Key::k,        Key::enter, Key::space,
                        Key::left,   Key::down,   Key::s,        Key::r,        Key::p,     Key::del,
                        Key::x,      Key::up,     Key::stick1_b, Key::backspace};
    type("kiosk\r").wait(1);
    for (int press = 0; press < 1500; ++press) {
        tap(keys[random.below(std::size(keys))]);
        if (press % 100 == 0) then([&] { ctrl_alt_del = true; }).type("\x03scores clear\ry\r");
    }
    const std::string said = boot();
    CHECK_FALSE(has(said.substr(said.find("kiosk")), "phosphor>"));
    CHECK_FALSE(restarted);
    CHECK(saves::record("keys.solo").empty());
    CHECK(leaves > 10);
}

TEST_CASE_FIXTURE(Night, "every screen of a kiosk that is left alone goes back to attract mode") {
    type("kiosk\r").wait(1).tap(Key::escape);
    SUBCASE("the menu") {}
    SUBCASE("a title card") { tap(Key::enter); }
    SUBCASE("a pause") { tap(Key::enter, 2).tap(Key::p); }
    SUBCASE("between two players' turns") { tap(Key::enter).tap(Key::down).tap(Key::right).tap(Key::enter); }
    SUBCASE("a name") { tap(Key::p).tap(Key::enter); }
    SUBCASE("a party's turn") {
        tap(Key::p).tap(Key::enter, 4).tap(Key::down).tap(Key::enter).tap(Key::up).tap(Key::enter);
    }
    SUBCASE("a paused replay") {
        tap(Key::enter, 2).lose_with(10).wait(1).tap(Key::enter).wait(0.5).tap(Key::r).tap(Key::p);
    }
    wait(58).then([&] { bot_steps = 0; }).wait(1).then([&] { CHECK(bot_steps == 0); });
    wait(30).then([&] { CHECK(bot_steps > 0); }).boot();
}
