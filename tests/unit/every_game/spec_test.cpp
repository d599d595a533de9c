// What the shell and the cabinet take for granted of every game's declaration.
#include <set>
#include <string>

#include "games/catalogue.h"
#include "tests/unit/every_game/random_play.h"
#include "tests/unit/support/test.h"
#include "tests/unit/support/test_screen.h"

namespace {

constexpr Key cabinets_keys[] = {Key::escape, Key::p, Key::m, Key::pause};

// Fit to be typed as one word.
bool is_word(StringView text) {
    const auto unfit = [](char c) { return !is_printable(c) || c == ' ' || c == '=' || c != to_lower(c); };
    return !text.empty() && count_if(text, unfit) == 0;
}

bool is_new(std::set<std::string>& seen, StringView text) { return seen.emplace(text.data(), text.size()).second; }

bool is_sound(const GameSpec& spec, When condition) {
    return condition.option == nullptr || count_if(spec.options, [&](auto* it) { return it == condition.option; }) == 1;
}

// A stick or a mouse has too few buttons to go round, so those may be shared.
void check_keys(const GameSpec& spec, const Choices& choices) {
    KeySet taken;
    for (const Key key : cabinets_keys) taken.set(key);
    for (const Action& action : spec.actions) {
        for (const Key key : action.keys) {
            if (key == Key::none || !action.applies.holds(choices)) continue;
            REQUIRE_MESSAGE(!taken.contains(key), toString(key_name(key)),
                            " is taken, by another action or the cabinet");
            taken.set(key);
        }
    }
}

void check_action(const GameSpec& spec, const Action& action) {
    CAPTURE(action.name);
    CHECK((action.player < players_max && is_sound(spec, action.applies)));
    CHECK(action.keys[0] != Key::none);
    for (const Key key : action.keys) CHECK((!is_stick_key(key) && !is_mouse_button(key)));
    CHECK((action.stick == Key::none || is_stick_key(action.stick)));
    CHECK((action.mouse == Key::none || is_mouse_button(action.mouse)));
}

void check_shown_within(TestDisplay& display, Rect bounds) {
    CAPTURE(bounds.width);
    display.present();
    const int lit = display.screen.count_lit(bounds);
    REQUIRE(lit > 0);
    REQUIRE(display.screen.count_lit(Canvas::area) == lit);
}

}  // namespace

TEST_CASE("names, summaries and options keep to their limits") {
    std::set<std::string> games;
    REQUIRE(!all_games().empty());
    for (const GameSpec* spec : all_games()) {
        CAPTURE(spec->name);
        CHECK((is_word(spec->name) && spec->name.size() <= 15 && is_new(games, spec->name)));
        CHECK((!spec->summary.empty() && spec->summary.size() <= 60));
        CHECK((is_sound(*spec, spec->networked) && is_sound(*spec, spec->guest)));
        CHECK((spec->udp_port != 0) == spec->has_network_play());
        std::set<std::string> names;
        for (const AnyOption* option : spec->options) {
            CAPTURE(option->name);
            CHECK((is_word(option->name) && is_new(names, option->name) && !option->help.empty()));
            for (const When condition : {option->applies, option->unless[0], option->unless[1]})
                CHECK(is_sound(*spec, condition));
            std::set<std::string> words;
            for (const auto& value : option->values) CHECK((is_word(value.word) && is_new(words, value.word)));
            CHECK(words.size() >= 2);
        }
    }
}

TEST_CASE("no choice of options makes two default keys clash") {
    Random random(1);
    for (const GameSpec* spec : all_games()) {
        CAPTURE(spec->name);
        for (const Action& action : spec->actions) check_action(*spec, action);
        for (int round = 0; round < 100; ++round) check_keys(*spec, random_choices(*spec, random));
    }
}

SOAK_CASE("title art and emblems stay inside their rectangles") {
    constexpr Point size = GameSpec::emblem_size;
    constexpr Rect emblem{Canvas::centre.x - size.x / 2, Canvas::centre.y - size.y / 2, size.x, size.y};
    Random random(2);
    for (const GameSpec* spec : all_games()) {
        CAPTURE(spec->name);
        TestDisplay display;
        for (int round = 0; round < quick_or_soak(12, 1000); ++round) {
            const uint32_t frame = random.next() >> (round % 4 == 0 ? 8 : 20);  // Up to six days.
            CAPTURE(frame);
            spec->draw_title(display.canvas, random_choices(*spec, random), frame);
            check_shown_within(display, GameSpec::title_art);
            spec->draw_emblem(display.canvas, Canvas::centre, frame);
            check_shown_within(display, emblem);
        }
    }
}
