// Second editions, remembered options, names, and replays in the menu and in attract mode.
#include "cabinet/records/records.h"
#include "tests/unit/machine/machine.h"

namespace {

bool has(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }

const Edition modern(duel_spec, true);

struct Editions : Machine {
    Editions() { games = {&duel_spec, &solo_spec}; }

    void play(const std::string& line, int score, double seconds = 0) {
        tap(Key::enter).tap(Key::space, score / 10).wait(seconds).tap(Key::escape).type("ada\r").run(line);
    }
    Choices offered(const std::string& line) {
        wait(0.2).tap(Key::escape).run(line);
        return on_title;
    }
};

}  // namespace

TEST_CASE_FIXTURE(Editions, "a second edition has a table, a replay and a tile of its own") {
    play("joust", 10);
    play("joust rules=2000", 30);
    tap(Key::right)
        .tap(Key::enter)
        .tap(Key::enter)
        .tap(Key::space, 2)
        .tap(Key::escape)
        .type("bob\r")
        .tap(Key::escape)
        .run("menu");
    CHECK(table_on(disk, duel_spec) == "ADA10 ");
    CHECK(table_on(disk, modern) == "ADA30 BOB20 ");
    CHECK(has(run("scores"), "joust-2000"));
    CHECK(run("scores joust 2000") == run("scores JOUST-2000"));
    CHECK(has(wait(3).run("replay joust 2000"), "the best game, 30 by ADA"));
    CHECK(has(wait(3).run("replay joust"), "the best game, 10 by ADA"));
    CHECK(has(type("y\r").run("scores delete joust 2000 2"), "Erase rank 2 of joust-2000, 20 by BOB?"));
    type("y\r").run("scores clear");
    CHECK(table_on(disk, modern).empty());
}

TEST_CASE_FIXTURE(Editions, "each edition remembers what was chosen on its title card, over a restart") {
    tap(Key::tab).tap(Key::down, 2).tap(Key::right).tap(Key::escape).run("joust");
    boot();
    CHECK(offered("joust")[toy::wave_of_joust] == 2);
    CHECK(offered("joust 2000")[toy::wave_of_joust] == 1);
    CHECK(offered("joust colour=off")[toy::wave_of_joust] == 1);
    tap(Key::del).tap(Key::enter).tap(Key::escape).run("joust");
    CHECK(offered("joust")[toy::wave_of_joust] == 1);
}

TEST_CASE_FIXTURE(Editions, "of typed options, only those that leave a game ranked are remembered") {
    tap(Key::enter).tap(Key::escape).run("joust wave=3 colour=off");
    CHECK(offered("joust")[toy::wave_of_joust] == 1);
    CHECK_FALSE(offered("joust")[toy::colour]);
}

TEST_CASE_FIXTURE(Editions, "a visitor's game is ranked, whatever is remembered") {
    tap(Key::tab).tap(Key::down, 2).tap(Key::right).tap(Key::enter).tap(Key::escape).run("joust");
    wait(1).tap(Key::enter).tap(Key::space).tap(Key::escape, 3).run("attract");
    CHECK(table_on(disk, duel_spec) == "---10 ");
}

TEST_CASE_FIXTURE(Editions, "advanced options are reached by Tab, or by going past the last row") {
    const auto lit = [&] { return screen.count_lit({0, 322, Canvas::width, 228}); };
    int at_first = 0;
    wait(0.2).then([&] { at_first = lit(); }).tap(Key::down, 3).tap(Key::right);
    then([&] { CHECK(lit() > at_first * 1.2); }).tap(Key::escape).run("joust");
    CHECK(on_title[toy::wave_of_joust] == 2);
}

TEST_CASE_FIXTURE(Editions, "a duel takes names from its title card, keeps them, and ends on its winner") {
    tap(Key::down, 3).tap(Key::right).type("ada\r").tap(Key::down).tap(Key::right).type("mq 2\r").tap(Key::enter);
    tap(Key::s).tap(Key::x).wait(3.5).then([&] { CHECK(screen.count(Colour::yellow, {170, 150, 460, 60}) > 500); });
    tap(Key::escape).run("joust duel");
    CHECK((names_given[0] == "ADA" && names_given[1] == "MQ 2"));
    names_given = {};
    boot();
    tap(Key::enter).tap(Key::escape).run("joust duel");
    CHECK((names_given[0] == "ADA" && names_given[1] == "MQ 2"));
    tap(Key::enter).tap(Key::escape).run("joust foe=none");
    CHECK(setup.player_name.empty());
}

TEST_CASE_FIXTURE(Editions, "attract mode plays the record in place of the bot, and passes over empty tables") {
    play("joust", 30, 4);
    wait(8).then([&] { CHECK((bot_steps == 0 && score_drawn == 30)); });
    wait(3).then([&] { CHECK(screen.count(Colour::yellow, Canvas::area) == 0), steps = 0; });
    // After its table: the second edition's title, its bot's short game, and at once the next title.
    wait(5 + 6 + 1.5 + 6 + 1).then([&] { CHECK(bot_steps > 51); }).tap(Key::escape).run("attract");
}

TEST_CASE_FIXTURE(Editions, "a replay starts from the menu and from score cards") {
    play("joust", 30, 1);
    const auto expect_replay = [&](uint32_t score) {
        then([&] { score_drawn = 0; }).wait(0.5).then([=, this] { CHECK(score_drawn == score); }).tap(Key::escape);
    };
    tap(Key::r), expect_replay(30);
    tap(Key::stick1_b).tap(Key::stick1_up), expect_replay(30);
    tap(Key::enter).tap(Key::enter).tap(Key::enter).lose_with(20).wait(1).tap(Key::enter).wait(0.5).tap(Key::r),
        expect_replay(20);
    CHECK(tap(Key::escape, 2).run("menu") == "joust: score 20, sunk, rank 2 as ADA\n");
}

TEST_CASE_FIXTURE(Editions, "a replay winds back to just where it was, and still ends as recorded") {
    std::string name = "solo";
    SUBCASE("from a copy") {}
    SUBCASE("from the start, with no room for copies") { name = "huge", games = {&huge_spec}; }
    tap(Key::enter);
    for (int shot = 0; shot < 40; ++shot) tap(Key::space).wait(0.9);
    tap(Key::escape).type("ada\r").run(name);

    int age = 0;
    wait(35).tap(Key::p).then([&] { age = age_drawn, steps = 0; }).tap(Key::left).wait(0.5).then([&] {
        CHECK(age_drawn == age - frames_in(10));
        CHECK((steps < frames_in(10)) == (name == "solo"));
    });
    tap(Key::home).then([&] { CHECK(age_drawn == 0); }).tap(Key::p).wait(44);
    CHECK(has(run("replay " + name), "score 400, replayed to state"));
}
