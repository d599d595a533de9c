// A program at the far end of COM1, as the browser page is.
#include "cabinet/records/saves.h"
#include "tests/unit/machine/machine.h"

namespace {

std::string message(const std::string& text) { return "\x1B_" + text + "\x1B\\"; }

struct Remote : Machine {
    Remote() {
        games = {&toy_spec, &lan_spec, &solo_spec, &duel_spec};
        ask("connect");
    }

    Remote& ask(const std::string& request) {
        type(message(request));
        return *this;
    }
    bool said(const std::string& text) const { return printed.find(text) != std::string::npos; }
    void expect_on_disk(const std::string& scores, Edition game = toy_spec) {
        then([=, this] { CHECK(table_on(disk, game) == scores); });
    }
};

}  // namespace

TEST_CASE_FIXTURE(Machine, "a terminal that has not connected is sent no message, and cannot make a request") {
    type(message("run version")).type("toy\r").tap(Key::enter).tap(Key::escape).boot();
    CHECK(printed.find("\x1B_") == std::string::npos);
    CHECK(printed.find("version") == std::string::npos);
    CHECK(printed.find("toy: score 0") != std::string::npos);
}

TEST_CASE_FIXTURE(Remote, "a remote command replaces a half-typed line, and takes no key that is typed meanwhile") {
    type("sysi" + message("run version") + "a").tap(Key::enter).boot();
    CHECK(said("\nPhosphor "));
    CHECK_FALSE(said("unknown"));
    CHECK_FALSE(said("CPU"));
}

TEST_CASE_FIXTURE(Remote, "a request that is too long or never ends does nothing, and the keys still work") {
    ask("run version" + std::string(300, ' ')).type("\x1B_run version").type("keymap\r").boot();
    CHECK_FALSE(said("version"));
    CHECK(said("keymap: us"));
}

TEST_CASE_FIXTURE(Remote, "a remote command gets out of anything") {
    for (const char* command :
         {"toy", "menu", "attract", "kiosk", "demo toy", "party ada bob", "keys toy", "save reset", "solo players=2"}) {
        CAPTURE(command);
        ask("connect").type(std::string(command) + "\r").tap(Key::space);
        ask("run keymap").wait(1).boot();
        CHECK(said("keymap: us"));
    }
}

TEST_CASE_FIXTURE(Remote, "the game that a remote command ends keeps its score") {
    type("toy\r").tap(Key::enter).tap(Key::space, 2);
    ask("run lan").expect_on_disk("---20 ");
    boot();
    CHECK(said("_keys lan "));
}

TEST_CASE_FIXTURE(Remote, "a pause puts the score so far on the disk, and the game goes on to replace it") {
    type("toy wave=1 --seed 7\r").tap(Key::enter).tap(Key::space, 2);
    ask("pause").ask("pause").expect_on_disk("---20 ");
    then([&] { steps = 0; }).wait(1).then([&] { CHECK((steps == 0 && replay_on(disk) == 20)); });
    tap(Key::p).lose_with(10);
    expect_on_disk("---30 ");
    type("ada\r").wait(1.1).tap(Key::escape).type("replay toy\r").wait(8).boot();
    CHECK(said(message("game toy seed=7")));
    CHECK(said(message("screen paused") + message("kept ")));
    CHECK(said("score 30, sunk, replayed to state"));
}

TEST_CASE_FIXTURE(Remote, "a pause keeps both scores of two players") {
    lives = 2;
    type("solo players=2\r").tap(Key::enter).wait(1.1).tap(Key::enter).tap(Key::space).tap(Key::x).wait(0.5);
    ask("pause").expect_on_disk("---10 ", solo_spec);
    wait(1.1).tap(Key::enter).tap(Key::space, 2);
    ask("pause").expect_on_disk("---20 ---10 ", solo_spec);
    boot();
}

TEST_CASE_FIXTURE(Remote, "a pause keeps the score of a party's turn") {
    games = {&solo_spec};
    type("party ada bob\r");
    for (const Key key : {Key::up, Key::enter, Key::down, Key::down, Key::enter}) tap(key);
    wait(1.1).tap(Key::enter, 2).tap(Key::space, 3);
    ask("pause").expect_on_disk("---30 ", solo_spec);
    tap(Key::p).lose_with(10);
    expect_on_disk("ADA40 ", solo_spec);
    boot();
}

TEST_CASE_FIXTURE(Remote, "a game that was paused remotely lets a player join, but other traffic cannot play it away") {
    type("lan\r").tap(Key::enter).wait(20);
    ask("pause").then([&] { steps = 0; }).wait(1).then([&] { CHECK(steps == 0); });
    SUBCASE("a player") {
        then([&] { has_company = true; }).then([&] { receive_datagram(); }).wait(1);
        ask("pause").then([&] { steps = 0; }).wait(1).then([&] { CHECK(steps > 30); });
    }
    SUBCASE("other traffic") {
        for (int datagram = 0; datagram < 200; ++datagram) then([&] { receive_datagram(); });
        then([&] { CHECK((steps > 0 && steps < frames_in(2.5))); });
    }
    boot();
}

TEST_CASE_FIXTURE(Remote, "another disk is read only once play has stopped") {
    type("toy\r").tap(Key::enter).tap(Key::space);
    ask("merge").wait(1).then([&] { CHECK_FALSE(said(message("disk"))); }).tap(Key::p).boot();
    CHECK(said(message("disk") + message("read ")));
}

TEST_CASE_FIXTURE(Remote, "loading a disk forgets what it lacks, and merging does not") {
    TestDisk erased = TestDisk::phosphor();
    type("toy\r").tap(Key::enter).lose_with(10).tap(Key::escape).then([&] { drive = &erased; });
    bool merges = true;
    SUBCASE("merge") {}
    SUBCASE("load") { merges = false; }
    ask(merges ? "merge" : "load").boot();
    CHECK(table() == (merges ? "---10 " : ""));
    CHECK(replay_on(erased) == (merges ? 10 : 0));
}

TEST_CASE_FIXTURE(Remote, "the options of a remote command are not remembered, as typed ones are") {
    ask("run toy stars=off").tap(Key::escape).then([] { CHECK(saves::record("options.toy").empty()); });
    type("toy stars=off\r").tap(Key::escape).boot();
    CHECK_FALSE(saves::record("options.toy").empty());
}

TEST_CASE_FIXTURE(Remote, "skipped pictures are reported, and glow is given up on request") {
    can_glow = true;
    type("toy\r").tap(Key::enter).wait(2).then([&] { CHECK_FALSE(said(message("skipped"))); });
    then([&] { draw_ticks = 5; }).wait(0.5).then([&] { draw_ticks = 0; }).then([&] { CHECK(glow_screen != nullptr); });
    ask("plain").wait(0.2).boot();
    CHECK(said(message("skipped")));
    CHECK(glow_screen == nullptr);
}
