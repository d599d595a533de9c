#include "cabinet/cabinet.h"
#include "cabinet/records/records.h"
#include "games/catalogue.h"
#include "shell/commands/game_commands.h"
#include "shell/commands/listings.h"
#include "shell/commands/words.h"

namespace {

constexpr StringView reset_word = "reset";

Error games_command(Arguments /*arguments*/) {
    print_games();
    return no_error;
}

Error demo_command(Arguments arguments) {
    if (arguments.empty()) return fail("demo needs a game; 'games' lists them");
    const auto game = game_named(arguments[0]);
    TRY(game.error());
    auto parsed = parse_game_arguments(**game, arguments.subspan(1), {platform::timestamp()});
    TRY(parsed.error());
    if (!parsed->asks_for_network && !parsed->network_option.empty())
        return fail("{} needs --lan in a demo", parsed->network_option);
    parsed->setup.has_network = parsed->asks_for_network;
    ShellStage stage;
    cabinet::demo(stage, **game, parsed->setup);
    return no_error;
}

void complete_demo(Arguments before, Completions& completions) {
    if (before.empty()) return offer_games(before, completions);
    if (const GameSpec* game = find_game(before[0])) offer_game_arguments(*game, completions);
}

Error menu_command(Arguments /*arguments*/) {
    ShellStage stage;
    cabinet::menu(stage);
    return no_error;
}

Error attract_command(Arguments /*arguments*/) {
    ShellStage stage;
    size_t on_show = 0;
    const Tap tap = cabinet::attract(stage, on_show);
    if (tap.horizontal() != 0 || tap.vertical() != 0 || is_stick_key(tap.key)) cabinet::menu(stage, on_show);
    return no_error;
}

Error bench_command(Arguments arguments) {
    const auto games = games_named(arguments);
    TRY(games.error());
    ShellStage stage;
    cabinet::bench(stage, *games);
    return no_error;
}

Error replay_command(Arguments arguments) {
    const auto games = games_named(arguments);
    TRY(games.error());
    const auto replay = arguments.empty() ? cabinet::last_replay() : cabinet::best_replay(*(*games)[0]);
    TRY(replay.error());
    ShellStage stage;
    return cabinet::watch(stage, *replay);
}

Error change_keys(const GameSpec& game, bool reset) {
    if (reset) {
        TRY(records::keep(Bindings(game)));
        return saves::write();
    }
    ShellStage stage;
    return cabinet::edit_keys(stage, game);
}

Error keys_command(Arguments arguments) {
    const auto games = games_named(arguments);
    TRY(games.error());
    if (arguments.size() == 2 && !equal_ignoring_case(arguments[1], reset_word))
        return fail("only '{}' may follow the game, not '{}'", reset_word, shortened(arguments[1]));
    const Error error = arguments.empty() ? no_error : change_keys(*(*games)[0], arguments.size() == 2);
    for (const GameSpec* game : *games) print_keys(*game);
    return error;
}

void complete_keys(Arguments before, Completions& completions) {
    offer_games(before, completions);
    if (before.size() == 1) completions.offer(reset_word);
}

constexpr Command commands[] = {
    {"games", "", "List the games", "Type a game's name to play it, or 'help GAME' for its keys and options.", 0,
     games_command},
    {"menu", "", "Pick a game with the arrows or a joystick", "After a minute without a key, attract mode starts.", 0,
     menu_command},
    {"demo", "GAME [OPTION...] [--seed N]", "Watch the bot play until a key is pressed",
     "The options are the game's own. The same seed gives the same games.\n"
     "A demo stays off the network unless it is given an address or --lan.",
     SIZE_MAX, demo_command, complete_demo},
    {"attract", "", "Cycle title cards, bots and score tables",
     "Fire plays the game on show, and an arrow opens the menu. Other keys but M end\n"
     "it, and it comes back after a minute unless a command is run.",
     0, attract_command},
    {"scores", "[clear|delete] [GAME]", "Show the top tens, or erase from them",
     "'scores clear [GAME]' empties a table, or all of them; 'scores delete GAME RANK'\n"
     "erases one score. Both ask first, and take the replay with its score.\n"
     "A title card says (unranked) when its options keep a game out of the table.",
     3, scores_command, complete_scores},
    {"replay", "[GAME]", "Watch the last game again, or a game's best",
     "P pauses, Right or F goes faster, Left goes slower and Esc stops.", 1, replay_command, offer_games},
    {"keys", "[GAME [reset]]", "Show the keys, or change a game's",
     "'keys GAME' changes them by pressing keys; 'reset' restores the defaults.", 2, keys_command, complete_keys},
    {"bench", "[GAME]", "Time the games on this machine",
     "Plays a fixed recording of each game flat out, timed by the PIT. Esc stops it.", 1, bench_command, offer_games},
};

}  // namespace

constinit const Span<const Command> arcade_commands = commands;
