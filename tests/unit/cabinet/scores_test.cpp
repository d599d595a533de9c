// From the end of a game to the disk: when a score is saved, whose it is, and which replay goes with it.
#include "cabinet/devices/sound.h"
#include "cabinet/records/score_table.h"
#include "tests/unit/machine/machine.h"

namespace {

bool has(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }

struct Scores : Machine {
    void play(int score, const std::string& initials, const std::string& game = "toy") {
        tap(Key::enter).tap(Key::space, score / 10).tap(Key::escape).type(initials + "\r").run(game);
    }
    Machine& expect_on_disk(const std::string& expected, uint32_t replay, const GameSpec& game = toy_spec) {
        return then([=, this, &game] {
            CHECK(table_on(disk, game) == expected);
            CHECK(replay_on(disk, game) == replay);
        });
    }
    std::string answer(const std::string& line, const std::string& reply) { return type(reply + "\r").run(line); }
};

ScoreEntry entry(uint32_t score, uint16_t stamp = 0, Initials initials = {}) { return {initials, score, stamp}; }

std::vector<uint8_t> bytes_of(const ScoreTable& table) {
    uint8_t buffer[255];
    ByteWriter writer(buffer);
    table.write(writer);
    return {writer.written().begin(), writer.written().end()};
}

std::vector<uint8_t> table_of(std::initializer_list<ScoreEntry> entries) {
    ScoreTable table;
    for (const ScoreEntry& each : entries) table.enter(each);
    return bytes_of(table);
}

std::vector<uint8_t> merged(Bytes before, Bytes in_memory, Bytes on_disk) {
    uint8_t buffer[255];
    return {buffer, buffer + merge_score_tables(before, in_memory, on_disk, buffer)};
}

}  // namespace

TEST_CASE("a table keeps the best ten, and the older of equal scores first") {
    ScoreTable table;
    CHECK_FALSE(table.place_for(0));
    for (uint32_t score = 1; score <= 12; ++score) table.enter(entry(score));
    CHECK(table.entries()[9].score == 3);
    CHECK_FALSE(table.place_for(3));
    CHECK(table.place_for(3, entry(3)) == 9);
    CHECK(table.place_for(12) == 1);

    std::vector<uint8_t> saved = bytes_of(table);
    saved[0] = '\a';
    saved.pop_back();
    const ScoreTable damaged(saved);
    CHECK(damaged.entries().size() == 9);
    CHECK(damaged.entries()[0].initials.text() == "-AA");
}

TEST_CASE("merging tables keeps each game once, signed if either copy is, unless it was deleted") {
    const ScoreEntry signed_game = entry(50, 1);
    const ScoreEntry unsigned_game = entry(50, 1, unsigned_initials);
    CHECK(merged({}, table_of({signed_game, entry(50, 3)}), table_of({signed_game, entry(70, 2)})) ==
          table_of({entry(70, 2), signed_game, entry(50, 3)}));
    CHECK(merged({}, table_of({signed_game}), table_of({unsigned_game})) == table_of({signed_game}));
    CHECK(merged({}, table_of({unsigned_game}), table_of({signed_game})) == table_of({signed_game}));
    CHECK(merged(table_of({signed_game}), {}, table_of({signed_game, entry(70, 2)})) == table_of({entry(70, 2)}));
}

TEST_CASE_FIXTURE(Scores, "a score and its replay are on the disk before any screen waits, and signing updates it") {
    tap(Key::enter).tap(Key::space, 3).tap(Key::x);
    expect_on_disk("---30 ", 30).wait(2.5).type("ada");
    expect_on_disk("---30 ", 30).tap(Key::enter);
    expect_on_disk("ADA30 ", 30).tap(Key::enter).tap(Key::space, 5).tap(Key::escape);
    expect_on_disk("---50 ADA30 ", 50).type("bob\r");
    CHECK(run("toy") == "toy: score 50, rank 1 as BOB\n");
    CHECK(table_on(disk) == "BOB50 ADA30 ");
}

TEST_CASE_FIXTURE(Scores, "nothing but a confirmation signs a score") {
    play(50, "ada");
    tap(Key::enter).tap(Key::space, 2);
    SUBCASE("Esc twice") { tap(Key::escape, 2); }
    SUBCASE("Q twice") { tap(Key::q, 2); }
    SUBCASE("Esc at game over") { tap(Key::x).tap(Key::escape, 2); }
    SUBCASE("Esc after typing") { tap(Key::escape).type("bob").tap(Key::escape); }
    SUBCASE("walking away") { tap(Key::escape).type("bob").wait(30); }
    SUBCASE("Ctrl-Alt-Del in play") {
        then([&] { ctrl_alt_del = true; });
    }
    SUBCASE("Ctrl-Alt-Del after typing") {
        tap(Key::escape).type("bob").then([&] { ctrl_alt_del = true; });
    }
    CHECK(run("toy").ends_with(", rank 2 as ---\n"));
    CHECK(table_on(disk) == "ADA50 ---20 ");
}

TEST_CASE_FIXTURE(Scores, "initials can be corrected, and Enter alone confirms the last ones") {
    tap(Key::space).lose_with(30).tap(Key::m).tap(Key::q).tap(Key::z).tap(Key::backspace).tap(Key::enter);
    tap(Key::space).tap(Key::space, 5).tap(Key::escape).tap(Key::enter).run("toy");
    CHECK(table() == "MQ 50 MQ 30 ");
    CHECK_FALSE(sound::muted());
    CHECK(has(run("scores toy"), " 2  MQ       30"));
}

TEST_CASE_FIXTURE(Scores, "a button hammered through game over neither signs nor starts a game, until it rests") {
    for (const Key key : (const Key[]){Key::space, Key::enter, Key::stick1_a}) {
        for (const std::string options : (const char*[]){"", " sound=off"}) {
            leaves = 0;
            tap(Key::enter).tap(Key::space).tap(Key::x);
            for (int count = 0; count < 40; ++count) tap(key).wait(count % 2 == 0 ? 0.1 : 0.6);
            tap(Key::escape).run("toy" + options);
            CHECK(leaves == 1);
        }
    }
    CHECK(table() == "---10 ---10 ---10 ");
    tap(Key::enter).tap(Key::space, 2).tap(Key::x).tap(Key::space, 40).wait(1.1).tap(Key::space, 9).tap(Key::escape);
    CHECK(run("toy") == "toy: score 20, sunk, rank 1 as AAA\n");
}

TEST_CASE_FIXTURE(Scores, "a game's Q, still being pressed, does not skip its initials") {
    tap(Key::enter).tap(Key::space).tap(Key::x).tap(Key::q, 40).type("ada\r").tap(Key::escape).run("lan");
    CHECK(table(lan_spec) == "ADA10 ");
}

TEST_CASE_FIXTURE(Scores, "an autopilot unranks a game, but not by one slip") {
    CHECK(tap(Key::enter).tap(Key::f1).tap(Key::space, 3).tap(Key::escape).run("lan") ==
          "lan: score 30, flown by the autopilot\n");
    tap(Key::enter).tap(Key::space, 3).tap(Key::f1, 2).tap(Key::escape).run("lan");
    CHECK(table(lan_spec) == "");
    all_pressed = 0;
    tap(Key::enter).tap(Key::space, 2).tap(Key::f1).wait(3).tap(Key::f1).tap(Key::escape, 2).run("lan");
    CHECK(all_pressed == Controls::bit(Toy::fire));
    CHECK(table(lan_spec) == "---20 ");
    CHECK(has(wait(1).run("replay lan"), "replayed to state"));
}

TEST_CASE_FIXTURE(Scores, "when other players join, the score so far is saved, and it ends as one entry") {
    tap(Key::enter).tap(Key::space, 3).then([&] { has_company = true; });
    expect_on_disk("---30 ", 30, lan_spec).tap(Key::p).tap(Key::space, 2).then([&] { has_company = false; });
    tap(Key::space).tap(Key::p).tap(Key::space).tap(Key::escape).type("ada\r");
    CHECK(run("lan") == "lan: score 60, rank 1 as ADA\n");
    CHECK(table_on(disk, lan_spec) == "ADA60 ");
    CHECK(run("replay lan").starts_with("lan: replaying the best game, 60 by ADA\nlan: score 40, replayed to state "));
    CHECK(printed.ends_with("\n20 more came from other players.\n"));
}

TEST_CASE_FIXTURE(Scores, "only options that affect the rank keep a game out of the table") {
    tap(Key::space, 2).tap(Key::q).run("toy sound=off");
    tap(Key::space, 3).tap(Key::q, 2).run("toy stars=off");
    CHECK(table() == "---20 ");
}

TEST_CASE_FIXTURE(Scores, "a score that could not be written is kept, and the line's advice saves it") {
    disk.write_status = disk_error::write_protected;
    play(10, "ada");
    CHECK(printed == "toy: score 10, rank 1 as ADA, not saved: the disk is write-protected; 'save' tries again\n");
    disk.write_status = no_error;
    run("save");
    CHECK(table_on(disk) == "ADA10 ");

    disk.image[disk.save.entry] = '\xE5';
    play(20, "bob");
    CHECK(printed.ends_with("not saved: the disk has no SAVE.DAT; 'save reset' makes one\n"));
    CHECK(answer("save reset", "y").ends_with("are saved.\n"));
    CHECK(table_on(disk) == "BOB20 ADA10 ");
    CHECK(replay_on(disk) == 20);
}

TEST_CASE_FIXTURE(Scores, "a replay follows its score to a new disk, and through a merge either way") {
    TestDisk blank = TestDisk::phosphor();
    play(10, "bob");
    play(70, "bob", "lan");
    TestDisk bobs = disk;
    disk = blank;
    boot();
    play(40, "ada");
    boot();

    drive = &blank;
    run("save");
    CHECK(replay_on(blank) == 40);
    drive = &bobs;
    run("save merge");
    CHECK(replay_on(bobs) == 40);
    drive = &disk;
    run("save merge");
    CHECK(table_on(disk) == "ADA40 BOB10 ");
    CHECK(replay_on(disk, lan_spec) == 70);
}

TEST_CASE_FIXTURE(Scores, "of equal scores from one seed, the first keeps its rank and its replay") {
    play(20, "ada", "toy --seed 1");
    play(20, "bob", "toy --seed 1");
    CHECK(table() == "ADA20 BOB20 ");
    CHECK(run("replay toy").starts_with("toy: replaying the best game, 20 by ADA\n"));
    answer("scores delete toy 2", "y");
    CHECK(replay_on(disk) == 20);
}

TEST_CASE_FIXTURE(Scores, "a game too long to record says so, and a lesser replay is not called the best") {
    play(10, "ada");
    mouse_shaken = true;
    tap(Key::enter).tap(Key::space, 5).wait(30 * 60).tap(Key::escape).type("bob\r");
    CHECK(run("toy") == "toy: score 50, rank 1 as BOB, too long to keep as a replay\n");
    CHECK(run("replay") == "cannot replay toy: the last game was too long to record\n");
    CHECK(run("replay toy").starts_with("toy: replaying rank 2, 10 by ADA; the games above it have no replay\n"));
}

TEST_CASE_FIXTURE(Scores, "scores are erased only on a yes, with their replays, and settings stay") {
    play(30, "ada");
    play(20, "bob");
    play(10, "cy", "lan");
    run("keymap uk");
    for (const char* line : (const char*[]){"scores clear", "scores clear toy", "scores delete toy 1"})
        CHECK(answer(line, "n").ends_with("Nothing was erased.\n"));
    CHECK(answer("scores DELETE toy 1", "y").starts_with("Erase rank 1 of toy, 30 by ADA, and its replay? (y/n) "));
    CHECK(table_on(disk) == "BOB20 ");
    CHECK(replay_on(disk) == 0);
    CHECK(run("replay toy") == "cannot replay toy: none of its scores has a replay\n");
    answer("scores clear toy", "yes");
    CHECK(table_on(disk) + table_on(disk, lan_spec) == "CY 10 ");
    answer("scores clear", "Y");
    boot();
    CHECK(table(lan_spec) == "");
    CHECK(replay_on(disk, lan_spec) == 0);
    CHECK(run("keymap") == "keymap: uk\n");
}

TEST_CASE_FIXTURE(Scores, "a mistake in erasing is named, and nothing is asked") {
    play(30, "ada");
    const char* const mistakes[][2] = {
        {"scores delete", "say which score; usage: scores delete GAME RANK"},
        {"scores delete toy 0", "toy has no rank '0'; its last is 1"},
        {"scores delete toy 2", "toy has no rank '2'; its last is 1"},
        {"scores delete toy first", "toy has no rank 'first'; its last is 1"},
        {"scores delete lan 1", "lan has no scores"},
        {"scores clear tyo", "unknown game 'tyo'; did you mean 'toy'?"},
        {"scores clear toy 1", "unexpected '1'; usage: scores clear [GAME]"},
        {"scores clera", "unknown game 'clera'; did you mean 'clear'?"},
        {"scores toy clear", "unexpected 'clear'; usage: scores [GAME], or see 'help scores'"},
    };
    for (const auto& [line, complaint] : mistakes) CHECK(run(line) == std::string(complaint) + '\n');
}

TEST_CASE_FIXTURE(Scores, "Ctrl-Alt-Del keeps a changed key, and then restarts") {
    type("keys toy\r").tap(Key::enter).tap(Key::j).then([&] { ctrl_alt_del = true; }).wait(1).boot();
    CHECK(restarted);
    CHECK(has(type("keys\r").boot(), "fire: J"));
}
