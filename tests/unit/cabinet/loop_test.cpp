// The frame loop, its input and the network.
#include "cabinet/devices/network.h"
#include "cabinet/devices/sound.h"
#include "cabinet/pacer.h"
#include "tests/unit/machine/machine.h"

namespace {

struct Loop : Machine {
    // Plays for 30 seconds, counting only those.
    void play_a_while() {
        tap(Key::space).wait(2).then([&] { steps = draws = 0; }).wait(30 - 0.09).tap(Key::escape).run("toy");
    }
};

}  // namespace

TEST_CASE_FIXTURE(Loop, "a frame is three ticks, also while the tick counter wraps") {
    SUBCASE("from zero") {}
    SUBCASE("wrapping") { ticks = UINT32_MAX - 1000; }
    SUBCASE("changing sign") { ticks = INT32_MAX - 1000; }
    play_a_while();
    CHECK(abs(steps - 1000) <= 1);
    CHECK(draws == steps);
}

TEST_CASE_FIXTURE(Loop, "a slow picture costs pictures, not steps") {
    draw_ticks = 8;
    step_ticks = 1;
    play_a_while();
    CHECK(abs(steps - 1000) <= 4);
    CHECK(abs(draws - 250) <= 2);
}

TEST_CASE_FIXTURE(Loop, "a machine too slow even to step still draws and quits") {
    step_ticks = 5;
    draw_ticks = 40;
    play_a_while();
    CHECK(draws >= steps / (Pacer::skips_max + 1));
    CHECK(draws > 30);
}

TEST_CASE_FIXTURE(Loop, "a long stall is not caught up") {
    tap(Key::space).then([&] {
        steps = 0;
        ticks += 6000;
    });
    tap(Key::escape).run("toy");
    CHECK(steps <= 4);
}

TEST_CASE_FIXTURE(Loop, "a tap shorter than a frame counts, and a held key is pressed once") {
    tap(Key::space).tap(Key::left_ctrl, 3).down(Key::space).down(Key::space).down(Key::space);
    then([&] { CHECK(input.players[0] == Controls{.held = Controls::bit(Toy::fire)}); });
    CHECK(tap(Key::escape).run("toy wave=2") == "toy: score 40\n");
}

TEST_CASE_FIXTURE(Loop, "keys that arrive together each reach the screen that they were meant for") {
    type("\r ").type("\3");
    CHECK(run("toy wave=2") == "toy: score 10\n");
}

TEST_CASE_FIXTURE(Loop, "the Enter that typed the command neither starts a game nor stops a demo") {
    keys_held.set(Key::enter);
    CHECK(down(Key::enter).down(Key::enter).tap(Key::escape).run("toy") == "toy: score 0\n");
    CHECK(steps == 0);
    down(Key::enter).down(Key::enter).tap(Key::z).run("demo toy");
    CHECK(steps > 6);
}

TEST_CASE_FIXTURE(Loop,
                  "the key that starts a game does not fire, however long it is held, until it is pressed again") {
    for (const Key key : (const Key[]){Key::space, Key::stick1_a}) {
        all_held = 0;
        down(key).wait(1).down(key).up(key).then([&] { CHECK(all_held == 0); }).tap(key).tap(Key::escape);
        CHECK(run("toy wave=2") == "toy: score 10\n");
    }
}

TEST_CASE_FIXTURE(Loop, "Esc and Q leave from every screen with one line") {
    for (const Key key : (const Key[]){Key::escape, Key::q}) {
        type("y\r").run("scores clear");
        CHECK(tap(key).run("toy") == "toy: score 0\n");
        CHECK(tap(Key::enter).tap(key).run("toy") == "toy: score 0\n");
        CHECK(tap(Key::space, 2).tap(Key::p).tap(key, 2).run("toy") == "toy: score 10, rank 1 as ---\n");
        CHECK(tap(Key::space, 2).tap(Key::x).tap(key, 2).run("toy") == "toy: score 10, sunk, rank 2 as ---\n");
        CHECK(tap(Key::space).lose_with(10).tap(key).run("toy") == "toy: score 10, sunk, rank 3 as ---\n");
        CHECK(tap(Key::space).lose_with(0).tap(key).run("toy") == "toy: score 0, sunk\n");
    }
    CHECK(leaves == 10);
}

TEST_CASE_FIXTURE(Loop, "a game may take Q, and its reports are only ever text") {
    tap(Key::space).tap(Key::q).tap(Key::escape).run("lan");
    CHECK(printed == "lan: bell?\nlan: score 0\n");
}

TEST_CASE_FIXTURE(Loop, "a limit of drawing that a game passes is logged once") {
    radius = Canvas::coordinate_max + 1;
    CHECK(tap(Key::space).wait(1).tap(Key::escape).run("toy") ==
          "limit: a radius is over 16,383, so the shape is not drawn\ntoy: score 0\n");
}

TEST_CASE_FIXTURE(Loop, "a pause is silent and neither steps nor draws, and M mutes") {
    tap(Key::space).wait(2).tap(Key::p).then([&] { steps = draws = 0; }).wait(5).then([&] {
        CHECK(steps + draws == 0);
        CHECK_FALSE(sounding);
    });
    tap(Key::p).then([&] { CHECK(sounding); });
    tap(Key::m).then([&] { CHECK_FALSE(sounding); }).tap(Key::escape).run("toy");
    CHECK(sound::muted());
}

TEST_CASE_FIXTURE(Loop, "a network game gets its port, cannot pause, is not recorded, and says goodbye") {
    tap(Key::space).tap(Key::escape).run("toy");
    CHECK(network_starts == 0);
    REQUIRE(!network::store_settings({{{0x0A000001}, {0xFFFFFF00}, {}}}));
    tap(Key::space).wait(1).then([&] { receive_datagram(); });
    tap(Key::p).tap(Key::space).tap(Key::escape).run("toy join 10.0.0.2 name=Ada");
    CHECK(printed == "toy: score 10\n");
    CHECK(setup.has_network);
    CHECK(setup.peer == IpAddress{0x0A000002});
    CHECK(setup.player_name == "Ada");
    CHECK(datagrams_received == 1);
    CHECK(input.link.address == IpAddress{0x0A000001});
    CHECK(datagrams_sent == 1);
    CHECK(run("replay").find("toy: score 0, replayed") != std::string::npos);
}

TEST_CASE_FIXTURE(Loop, "with no card a network game is a local one") {
    has_card = false;
    CHECK(tap(Key::space, 2).tap(Key::p).tap(Key::space).tap(Key::escape, 2).run("lan").starts_with("lan: score 10"));
    CHECK_FALSE(setup.has_network);
    CHECK(datagrams_sent == 0);
    CHECK(replay_on(disk, lan_spec) == 10);
}

TEST_CASE_FIXTURE(Loop, "bots keep off the network unless asked, and out of the tables") {
    wait(5).tap(Key::z).run("demo lan --seed 7");
    CHECK(setup.seed == 8);
    wait(40).tap(Key::z).run("attract");
    CHECK(leaves > 4);
    CHECK(network_starts + disk.sectors_written.size() == 0);
    CHECK(run("scores toy").find("no scores yet") != std::string::npos);
    for (const char* line : (const char*[]){"demo lan --lan", "demo lan 10.0.0.2", "demo toy host"}) {
        network::stop();
        tap(Key::z).run(line);
    }
    CHECK(network_starts == 3);
}

TEST_CASE_FIXTURE(Loop, "a game's shortcut starts it at once, with its own default, and plays it once") {
    CHECK(tap(Key::space).tap(Key::x).wait(2).run("TOY-LATE") == "toy: score 10, sunk\n");
    CHECK(setup.choices[toy::wave] == 3);
    tap(Key::escape).run("toy-late wave=4");
    CHECK(setup.choices[toy::wave] == 4);
    CHECK(run("help toy-late") == "usage: toy-late\nStart late.\n");
}

TEST_CASE_FIXTURE(Loop, "bench times every frame of its recording") {
    step_ticks = draw_ticks = 1;
    CHECK(run("bench toy").find("toy              51     20.00     20.00  ") != std::string::npos);
    CHECK(printed.find("not as recorded") == std::string::npos);
    CHECK(tap(Key::escape).run("bench").ends_with("bench stopped\n"));
}
