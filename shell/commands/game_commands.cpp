#include "shell/commands/game_commands.h"

#include "cabinet/cabinet.h"
#include "cabinet/devices/keys.h"
#include "cabinet/devices/network.h"
#include "cabinet/options.h"
#include "games/catalogue.h"
#include "kernel/platform.h"
#include "shell/commands/listings.h"
#include "shell/commands/spelling.h"
#include "shell/console/console.h"

namespace {

void print_line(StringView line) { console::write_line(line); }

auto* hide_console() {
    console::hide();
    return print_line;
}

Error play(const GameSpec& game, Arguments arguments, const Choices& choices, cabinet::Origin origin) {
    const auto parsed =
        parse_game_arguments(game, arguments, {.seed = platform::timestamp(), .choices = choices, .has_network = true});
    TRY(parsed.error());
    if (origin == cabinet::Origin::shortcut && game.networked.holds(parsed->setup.choices) && !network::find_card())
        console::print("{}: there is no network card, so nobody can join", game.shortcut.name);
    ShellStage stage;
    cabinet::play(stage, game, parsed->setup, origin);
    return no_error;
}

}  // namespace

constinit StageHistory stage_history;

ShellStage::ShellStage() : Stage(hide_console()) {}

ShellStage::~ShellStage() {
    stage_history = {stage_history.touched || was_touched(), attract_was_on};
    keys::discard_game_keys();
}

ErrorOr<const GameSpec*> game_named(StringView word) {
    if (const GameSpec* game = find_game(word)) return game;
    Spelling spelling(word);
    offer_games({}, spelling);
    return spelling.unknown("game", "'games' lists them");
}

ErrorOr<Games> games_named(Arguments arguments) {
    if (arguments.empty()) return all_games();
    const auto named = game_named(arguments[0]);
    TRY(named.error());
    return Games{find_if(all_games(), [&](const GameSpec* game) { return game == *named; }), 1};
}

void offer_games(Arguments before, Completions& completions) {
    if (!before.empty()) return;
    for (const GameSpec* game : all_games()) completions.offer(game->name);
}

ErrorOr<Edition> take_edition(Arguments& arguments) {
    for (size_t words = min(arguments.size(), 2U); words > 0; --words) {
        const auto name = format(words == 1 ? "{}" : "{}-{}", arguments[0], arguments[words - 1]);
        if (const Optional<Edition> edition = Edition::find(name)) {
            arguments = arguments.subspan(words);
            return *edition;
        }
    }
    Spelling spelling(arguments[0]);
    offer_editions({}, spelling);
    return spelling.unknown("game", "'games' lists them");
}

void offer_editions(Arguments before, Completions& completions) {
    for (size_t at = 0; before.empty() && at < Edition::count(); ++at) completions.offer(Edition::at(at).name());
}

// A command with options means just those, so that a script always gets the same game.
Error run_game_command(Arguments words) {
    const Edition edition = *take_edition(words);
    const Choices choices = words.empty() ? cabinet::remembered_choices(edition) : edition.choices();
    return play(edition.game(), words, choices, cabinet::Origin::prompt);
}

const GameSpec* find_shortcut(StringView name) {
    for (const GameSpec* game : all_games())
        if (equal_ignoring_case(game->shortcut.name, name)) return game;
    return nullptr;
}

Error run_shortcut(const GameSpec& game, Arguments arguments) {
    Choices choices;
    game.shortcut.preset.choose_in(choices);
    return play(game, arguments, choices, cabinet::Origin::shortcut);
}

void print_game_help(const GameSpec& game) {
    const bool networked = game.has_network_play();
    console::write_line(format("{}{}{} [--seed N]", game.name, cabinet::options_of(game).empty() ? "" : " [OPTION...]",
                               networked ? " [ADDRESS] [name=TEXT]" : ""),
                        Colour::white);
    console::write_line(game.summary);
    print_options(game);
    print_keys(game);
    console::print("P pauses, M mutes and Esc quits. 'keys {}' changes the rest.", game.name);
}
