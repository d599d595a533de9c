// Arguments, title card, keys, menu and replays, as a player meets them.
#include "cabinet/records/saves.h"
#include "shell/commands/game_arguments.h"
#include "tests/unit/machine/machine.h"

namespace {

using Screens = Machine;

std::string words_of(const Choices& choices) {
    std::string words;
    for (const AnyOption* option : toy_spec.options) words.append(toString(choices.word(*option)).c_str()).append(" ");
    return words;
}

}  // namespace

TEST_CASE_FIXTURE(Screens, "options are taken by name or by a value alone, in any case") {
    tap(Key::z).run("demo toy WAVE=3 Alone stars=OFF --seed=4294967295");
    CHECK(words_of(setup.choices) == "alone 3 off on ");
    CHECK(setup.seed == UINT32_MAX);
    tap(Key::z).run("demo toy --wave 2 -stars=off --alone seed 7");
    CHECK(words_of(setup.choices) == "alone 2 off on ");
    CHECK(setup.seed == 7);
}

TEST_CASE_FIXTURE(Screens, "each mistake gets one line that names it, and nothing starts") {
    const char* const mistakes[][2] = {
        {"toy wav=2", "unknown option 'wav'; did you mean 'wave'?"},
        {"toy hots", "unknown option 'hots'; did you mean 'host'?"},
        {"toy =", "unknown option ''; 'help toy' lists them"},
        {"toy wave=5", "wave cannot be '5'; it takes 1..4"},
        {"toy 2", "say what '2' is for, as in wave=2"},
        {"toy sound=off stars=off", "stars does nothing with sound=off"},
        {"toy join stars=off", "stars is for the host to choose, not with mode=join"},
        {"toy join --seed 1", "--seed is for the host to choose, not with mode=join"},
        {"toy host 10.0.0.2", "an address needs mode=join"},
        {"toy -2", "unknown option '-2'; 'help toy' lists them"},
        {"toy stars", "stars needs a value: stars=on|off"},
        {"toy off", "'off' could be for several options; say which, as in stars=off"},
        {"toy host alone", "mode cannot be both host and alone"},
        {"toy host wave=2", "wave needs mode=alone"},
        {"toy 10.0.0.2", "an address needs mode=join"},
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
    const Machine machine;
    Random random(1);
    int accepted = 0;
    for (int round = quick_or_soak(5000, 500000); round > 0; --round) {
        std::vector<std::string> texts(random.below(4));
        std::vector<StringView> words;
        for (std::string& text : texts) {
            for (int count = random.between(1, 3); count > 0; --count) text += pieces[random.below(std::size(pieces))];
            words.emplace_back(text.data(), text.size());
        }
        const auto parsed = parse_game_arguments(round % 2 == 0 ? toy_spec : lan_spec, words, {});
        REQUIRE(parsed.error().message().empty() == parsed.has_value());
        REQUIRE(!parsed.error().message().find('\n'));
        if (!parsed) continue;
        accepted += words.empty() ? 0 : 1;
        REQUIRE(!words_of(parsed->setup.choices).empty());
    }
    CHECK(accepted > 50);
}

TEST_CASE_FIXTURE(Screens, "the title card's arrows change the options that apply, once Down has gone to them") {
    tap(Key::right).tap(Key::up).tap(Key::left).tap(Key::down);
    tap(Key::down).tap(Key::left).tap(Key::up).tap(Key::right).tap(Key::down).tap(Key::right);
    tap(Key::enter).tap(Key::escape).run("toy");
    CHECK(words_of(setup.choices) == "host 4 off on ");
}

TEST_CASE_FIXTURE(Screens, "with no card, network play is refused at the prompt and passed over on the title card") {
    has_card = false;
    for (const char* line : (const char*[]){"toy host", "toy join 10.0.0.2", "demo lan --lan"})
        CHECK(run(line).ends_with(": no network card found; network play needs one\n"));
    tap(Key::down).tap(Key::right).tap(Key::escape).run("toy");
    CHECK(on_title[toy::mode] == 0);
}

TEST_CASE_FIXTURE(Screens, "a joystick alone picks a game, plays, signs and gets back to the menu") {
    tap(Key::stick1_right, 2).tap(Key::stick1_a, 4).tap(Key::stick1_down).wait(2.5);
    tap(Key::stick1_up).tap(Key::stick1_a).down(Key::stick1_up).wait(1).up(Key::stick1_up).tap(Key::stick1_a, 2);
    tap(Key::stick1_b, 2).then([&] { CHECK(printed.starts_with("toy: score 20")); }).tap(Key::escape).run("menu");
    CHECK(table() == "BJA20 ");
}

TEST_CASE_FIXTURE(Screens, "the menu points to the games on its other pages") {
    const auto signs = [&](bool left, bool right) {
        return [=, this] {
            CHECK((screen.count(Colour::yellow, {0, 532, 200, 32}) > 0) == left);
            CHECK((screen.count(Colour::yellow, {600, 532, 200, 32}) > 0) == right);
        };
    };
    games.assign(6, &toy_spec);
    then(signs(false, false)).tap(Key::escape).run("menu");
    games.push_back(&lan_spec);
    then(signs(false, true)).tap(Key::right, 6).then(signs(true, false)).tap(Key::escape).run("menu");
}

TEST_CASE_FIXTURE(Screens, "left alone, a finished game stays unsigned and the menu goes into attract mode") {
    tap(Key::space, 2).lose_with(10).wait(30 + 30).then([&] { CHECK(bot_steps == 0); });
    wait(8).then([&] { CHECK(bot_steps > 0); }).tap(Key::escape, 2).run("menu");
    CHECK(table() == "---10 ");
}

TEST_CASE_FIXTURE(Screens, "keys are changed by pressing them, and then work the game") {
    tap(Key::enter).tap(Key::p).tap(Key::stick1_a).tap(Key::q).tap(Key::right).tap(Key::del).tap(Key::escape);
    CHECK(run("keys toy").find("fire: Q ") != std::string::npos);
    CHECK_FALSE(disk.sectors_written.empty());
    CHECK(tap(Key::space, 2).tap(Key::left_ctrl).tap(Key::q, 2).tap(Key::escape).run("toy wave=2") ==
          "toy: score 20\n");
    CHECK(run("keys toy reset").find("fire: Space or Left Ctrl") != std::string::npos);
    CHECK(saves::record("keys.toy").empty());
}

TEST_CASE_FIXTURE(Screens, "a key that clashes is swapped only when pressed twice") {
    tap(Key::enter).tap(Key::x).tap(Key::escape, 2).run("keys toy");
    CHECK(disk.sectors_written.empty());
    tap(Key::enter).tap(Key::x, 2).tap(Key::escape).run("keys toy");
    CHECK(printed == "Keys for toy\n  fire: X or Left Ctrl     give up: Space\n");
}

TEST_CASE_FIXTURE(Screens, "a replay pauses, hurries, ends as the game did, and enters no table") {
    tap(Key::space).wait(20).lose_with(30).tap(Key::escape).run("toy");
    const int frames = steps;
    tap(Key::p).then([&] { steps = 0; }).wait(1).then([&] { CHECK(steps == 0); }).tap(Key::right, 3).tap(Key::p);
    CHECK(run("replay toy")
              .starts_with("toy: replaying the best game, 30 by ---\ntoy: score 30, sunk, replayed to state "));
    CHECK(steps > frames - 5);
    CHECK(tap(Key::escape).run("replay") == "toy: replaying the last game\ntoy: score 0, replay stopped\n");
    CHECK(table() == "---30 ");

    disk.save_byte(2 * SaveFile::slot_bytes + 20) ^= 1;
    boot();
    CHECK(run("replay toy") == "cannot replay toy: the saved recording is damaged\n");
}
