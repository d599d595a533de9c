#include "cabinet/cabinet.h"
#include "cabinet/options.h"
#include "cabinet/party/party.h"
#include "cabinet/records/records.h"
#include "games/catalogue.h"
#include "kernel/platform.h"
#include "shell/commands/game_commands.h"
#include "shell/commands/listings.h"
#include "shell/commands/startup.h"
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
    if (cabinet::players_taking_turns(**game, parsed->setup.choices) > 1) return fail("a demo has only one player");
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

// A restart would lead a guest to the prompt, unless STARTUP.TXT comes straight back here.
Error kiosk_command(Arguments /*arguments*/) {
    ShellStage stage;
    for (cabinet::kiosk(stage); !startup::is_running() && !remote::has_command(); cabinet::kiosk(stage))
        platform::forget_restart();
    return no_error;
}

Error party_command(Arguments arguments) {
    FixedVector<PlayerName, Party::players_max> names;
    for (const StringView word : arguments) {
        TRY(check_player_name(word));
        if (find_if(names, [&](const PlayerName& name) { return equal_ignoring_case(name, word); }) != nullptr)
            return fail("two players cannot both be '{}'", word);
        if (!names.try_push_back(word)) return fail("a party has at most {} players", names.capacity());
    }
    ShellStage stage;
    cabinet::party(stage, names);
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
    const bool named = !arguments.empty();
    const auto edition = named ? take_edition(arguments) : ErrorOr(Edition());
    TRY(edition.error());
    if (!arguments.empty()) return fail("unexpected '{}'; usage: replay [GAME]", shortened(arguments[0]));
    const auto replay = named ? cabinet::best_replay(*edition) : cabinet::last_replay();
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
    {"party", "[NAME...]", "Hold a tournament for 2 to 8 players",
     "Everyone plays the same games from the same seeds, or duels in a bracket. It is\n"
     "saved after every turn, and 'party' goes on with one that is not over.",
     SIZE_MAX, party_command},
    {"kiosk", "", "Lock the machine into attract mode and the menu",
     "Only a reset leaves it. Put it in STARTUP.TXT to keep it, and hold Esc at boot\n"
     "to get the prompt back.",
     0, kiosk_command},
    {"demo", "GAME [OPTION...] [--seed N]", "Watch the bot play until a key is pressed",
     "The options are the game's own. The same seed gives the same games.\n"
     "A demo stays off the network unless it is given an address or --lan.",
     SIZE_MAX, demo_command, complete_demo},
    {"attract", "", "Cycle title cards, best games and score tables",
     "Fire plays the game on show, and an arrow opens the menu. Other keys but M end\n"
     "it, and it comes back after a minute unless a command is run.",
     0, attract_command},
    {"scores", "[clear|delete] [GAME]", "Show the top tens, or erase from them",
     "'scores clear [GAME]' empties a table, or all of them; 'scores delete GAME RANK'\n"
     "erases one score. Both ask first, and take the replay with its score.\n"
     "A title card says (unranked) when its options keep a game out of the table.",
     4, scores_command, complete_scores},
    {"replay", "[GAME]", "Watch the last game again, or a game's best",
     "P pauses, Right or F goes faster, Left goes slower and Esc stops. At normal\n"
     "speed Left winds back ten seconds, and Home to the start.",
     2, replay_command, offer_editions},
    {"keys", "[GAME [reset]]", "Show the keys, or change a game's",
     "'keys GAME' changes them by pressing keys; 'reset' restores the defaults.", 2, keys_command, complete_keys},
    {"bench", "[GAME]", "Time the games on this machine",
     "Plays a fixed recording of each game flat out, and times it. Esc stops it.", 1, bench_command, offer_games},
};

}  // namespace

constinit const Span<const Command> arcade_commands = commands;
