// Arguments, title card, scores, keys, menu and replays, as a player meets them.
#include <algorithm>

#include "games/lib/random.h"
#include "shell/cabinet/cabinet.h"
#include "shell/cabinet/game_arguments.h"
#include "shell/cabinet/records.h"
#include "tests/unit/cabinet/test_arcade.h"

namespace {

struct Screens : TestArcade {
    static std::string table() {
        const ScoreTable scores = records::scores(toy_spec);
        std::string text;
        for (const ScoreEntry& entry : scores.entries())
            text += std::string(entry.initials.letters.data(), Initials::length) + std::to_string(entry.score) + ' ';
        return text;
    }
};

ScoreEntry entry(uint32_t score, uint16_t stamp = 0) { return {{}, score, stamp}; }

std::vector<uint8_t> bytes_of(const ScoreTable& table) {
    uint8_t buffer[255];
    ByteWriter writer(buffer);
    table.write(writer);
    return {writer.written().begin(), writer.written().end()};
}

}  // namespace

TEST_CASE_FIXTURE(Screens, "options are taken by name or by a value alone, in any case") {
    tap(Key::z).run("demo toy WAVE=3 Alone stars=OFF --seed=4294967295");
    CHECK(setup.choices == Choices{{0, 2, 1, 0}});
    CHECK(setup.seed == UINT32_MAX);
    tap(Key::z).run("demo toy --wave 2 -stars=off --alone seed 7");
    CHECK(setup.choices == Choices{{0, 1, 1, 0}});
    CHECK(setup.seed == 7);
}

TEST_CASE_FIXTURE(Screens, "each mistake gets one line that names it, and nothing starts") {
    const char* const mistakes[][2] = {
        {"toy wav=2", "unknown option 'wav'; did you mean 'wave'?"},
        {"toy hots", "unknown option 'hots'; did you mean 'host'?"},
        {"toy =", "unknown option ''; 'help toy' lists them"},
        {"toy wave=5", "wave cannot be '5'; it takes 1..4"},
        {"toy -2", "unknown option '-2'; 'help toy' lists them"},
        {"toy stars", "stars needs a value: stars=on|off"},
        {"toy off", "'off' could be for several options; say which, as in stars=off"},
        {"toy host alone", "mode cannot be both host and alone"},
        {"toy host wave=2", "wave needs mode=alone"},
        {"toy 10.0.0.2", "an address needs mode=host"},
        {"lan 10.0.0.256", "'10.0.0.256' is not an address such as 192.168.1.20"},
        {"lan 10.0.0.1 10.0.0.2", "'10.0.0.2' is a second address; lan takes one"},
        {"lan name=thirteenchars", "name takes 1 to 12 ASCII characters, not 'thirteenchars'"},
        {"demo", "demo needs a game; 'games' lists them"},
        {"demo tyo", "unknown game 'tyo'; did you mean 'toy'?"},
        {"demo toy --seed", "--seed needs a number after it"},
        {"demo toy --seed 4294967296", "--seed takes a number from 0 to 4294967295, not '4294967296'"},
        {"keys toy rest", "only 'reset' may follow the game, not 'rest'"},
        {"replay toy", "cannot replay toy: no ranked game of it has been recorded yet"},
    };
    for (const auto& [line, complaint] : mistakes) {
        CHECK(run(line) == std::string(complaint) + '\n');
        CHECK_FALSE(succeeded);
    }
}

SOAK_CASE("any words give a setup in range, or else exactly one line") {
    const char* const pieces[] = {"mode", "wave", "stars", "name", "=",  "=",    "--seed", "--lan", "host",       "on",
                                  "4",    "0",    ".",     "1.2",  "\a", "\xff", "",       "-",     "99999999999"};
    TestArcade arcade;
    Random random(1);
    int accepted = 0;
    for (int round = quick_or_soak(5000, 500000); round > 0; --round) {
        std::vector<std::string> texts(random.below(4));
        std::vector<StringView> words;
        for (std::string& text : texts) {
            for (int count = random.between(1, 3); count > 0; --count) text += pieces[random.below(std::size(pieces))];
            words.emplace_back(text.data(), text.size());
        }
        arcade.printed.clear();
        const auto parsed = parse_game_arguments(round % 2 == 0 ? toy_spec : lan_spec, words, 0);
        REQUIRE(std::count(arcade.printed.begin(), arcade.printed.end(), '\n') == (parsed ? 0 : 1));
        if (!parsed) continue;
        accepted += words.empty() ? 0 : 1;
        for (size_t option = 0; option < toy_spec.options.size(); ++option)
            REQUIRE(parsed->setup.choices[option] < toy_spec.options[option].values.size());
    }
    CHECK(accepted > 50);
}

TEST_CASE_FIXTURE(Screens, "the title card's arrows change the options that apply, once Down has gone to them") {
    tap(Key::right).tap(Key::up).tap(Key::left).tap(Key::down);
    tap(Key::down).tap(Key::left).tap(Key::up).tap(Key::right).tap(Key::down).tap(Key::right);
    tap(Key::enter).tap(Key::escape).run("toy");
    CHECK(setup.choices == Choices{{1, 3, 1, 0}});
}

TEST_CASE_FIXTURE(Screens, "initials are typed, saved before the next game, and used again on quitting") {
    tap(Key::space).lose_with(30).tap(Key::m).tap(Key::q).tap(Key::z).tap(Key::backspace).tap(Key::enter);
    then([&] { CHECK(disk_writes == 1); }).tap(Key::space).tap(Key::space, 5).tap(Key::escape);
    CHECK(run("toy") == "toy: score 50, rank 1 as MQ \n");
    tap(Key::space).lose_with(10).tap(Key::z).tap(Key::escape).run("toy");
    CHECK(table() == "MQ 50 MQ 30 Z  10 ");
    CHECK_FALSE(muted);
    CHECK(run("scores toy").find(" 2  MQ       30") != std::string::npos);
}

TEST_CASE_FIXTURE(Screens, "a score that could not be written is kept, and the line says why") {
    disk_problem = "the disk is write-protected";
    CHECK(tap(Key::space, 2).tap(Key::q).run("toy") ==
          "toy: score 10, rank 1 as AAA, not saved: the disk is write-protected; 'save' tries again\n");
    CHECK(table() == "AAA10 ");
}

TEST_CASE_FIXTURE(Screens, "only options that affect the rank keep a game out of the table") {
    tap(Key::space, 2).tap(Key::q).run("toy sound=off");
    tap(Key::space, 3).tap(Key::q).run("toy stars=off");
    CHECK(table() == "AAA20 ");
}

TEST_CASE_FIXTURE(Screens, "a joystick alone picks a game, plays, signs and gets back to the menu") {
    tap(Key::stick1_right, 2).tap(Key::stick1_a, 4).tap(Key::stick1_down).wait(2.5);
    tap(Key::stick1_up).tap(Key::stick1_a).down(Key::stick1_up).wait(1).up(Key::stick1_up).tap(Key::stick1_a, 2);
    tap(Key::stick1_b, 2).then([&] { CHECK(printed.starts_with("toy: score 20")); }).tap(Key::escape).run("menu");
    CHECK(table() == "BJA20 ");
}

TEST_CASE_FIXTURE(Screens, "left alone, a finished game is signed and the menu goes into attract mode") {
    tap(Key::space, 2).lose_with(10).then([&] { steps = 0; }).wait(30 + 30 + 60 + 60).then([&] { CHECK(steps == 0); });
    wait(8).then([&] { CHECK(steps > 0); }).tap(Key::space).tap(Key::escape).run("menu");
    CHECK(table() == "AAA10 ");
}

TEST_CASE("a table keeps the best ten, and the older of equal scores first") {
    ScoreTable table;
    CHECK_FALSE(table.place_for(0));
    for (uint32_t score = 1; score <= 12; ++score) table.enter(entry(score));
    CHECK(table.entries()[9].score == 3);
    CHECK_FALSE(table.place_for(3));
    CHECK(table.place_for(12) == 1);

    std::vector<uint8_t> saved = bytes_of(table);
    saved[0] = '\a';
    saved.pop_back();
    const ScoreTable damaged(saved);
    CHECK(damaged.entries().size() == 9);
    CHECK(damaged.entries()[0].initials.text() == "-AA");
}

TEST_CASE("merging tables keeps each game once") {
    ScoreTable on_disk;
    on_disk.enter(entry(50, 1));
    ScoreTable in_memory = on_disk;
    on_disk.enter(entry(70, 2));
    in_memory.enter(entry(50, 3));
    uint8_t buffer[255];
    const ScoreTable merged({buffer, merge_score_tables(bytes_of(in_memory), bytes_of(on_disk), buffer)});
    CHECK(merged.entries().size() == 3);
    CHECK(merged.place_of(entry(50, 3)) == 2);
}

TEST_CASE_FIXTURE(Screens, "keys are changed by pressing them, and then work the game") {
    tap(Key::enter).tap(Key::p).tap(Key::stick1_a).tap(Key::q).tap(Key::right).tap(Key::del).tap(Key::escape);
    CHECK(run("keys toy").find("fire: Q ") != std::string::npos);
    CHECK(disk_writes == 1);
    CHECK(tap(Key::space, 2).tap(Key::left_ctrl).tap(Key::q, 2).tap(Key::escape).run("toy 2") == "toy: score 20\n");
    CHECK(run("keys toy reset").find("fire: Space or Left Ctrl") != std::string::npos);
    CHECK(records["keys.toy"].empty());
}

TEST_CASE_FIXTURE(Screens, "a key that clashes is swapped only when pressed twice") {
    tap(Key::enter).tap(Key::x).tap(Key::escape, 2).run("keys toy");
    CHECK(disk_writes == 0);
    tap(Key::enter).tap(Key::x, 2).tap(Key::escape).run("keys toy");
    CHECK(printed == "Keys for toy\n  fire: X or Left Ctrl     give up: Space\n");
}

TEST_CASE_FIXTURE(Screens, "a replay pauses, hurries, ends as the game did, and enters no table") {
    tap(Key::space).wait(20).lose_with(30).tap(Key::escape).run("toy");
    const int frames = steps;
    tap(Key::p).then([&] { steps = 0; }).wait(1).then([&] { CHECK(steps == 0); }).tap(Key::right, 3).tap(Key::p);
    CHECK(run("replay toy").starts_with("toy: score 30, sunk, replayed to state "));
    CHECK(steps > frames - 5);
    CHECK(tap(Key::escape).run("replay") == "toy: score 0, replay stopped\n");
    CHECK(table() == "AAA30 ");

    replays["toy"][20] ^= 1;
    CHECK(run("replay toy") == "cannot replay toy: it is damaged\n");
}

TEST_CASE_FIXTURE(Screens, "a game too long to record keeps its score") {
    tap(Key::space).tap(Key::space, 9000).tap(Key::escape).run("toy");
    CHECK(table() == "AAA90000 ");
    CHECK(replays.empty());
    CHECK(run("replay") == "cannot replay toy: the last game was too long to record\n");
}
