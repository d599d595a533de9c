#include "shell/commands/game_commands.h"

#include "cabinet/cabinet.h"
#include "games/catalogue.h"
#include "kernel/platform.h"
#include "shell/commands/game_arguments.h"
#include "shell/commands/listings.h"
#include "shell/commands/spelling.h"
#include "shell/console/console.h"

Games games_named(Arguments arguments) {
    if (arguments.empty()) return all_games();
    const GameSpec* named = find_game(arguments[0]);
    for (const GameSpec* const& game : all_games())
        if (game == named) return {&game, 1};
    Spelling spelling(arguments[0]);
    offer_games({}, spelling);
    spelling.complain("game", "'games' lists them");
    return {};
}

void offer_games(Arguments before, Completions& completions) {
    if (!before.empty()) return;
    for (const GameSpec* game : all_games()) completions.offer(game->name);
}

bool run_game_command(const GameSpec& game, Arguments arguments) {
    auto parsed = parse_game_arguments(game, arguments, platform::timestamp());
    if (!parsed) return false;
    parsed->setup.has_network = true;
    cabinet::play(game, parsed->setup, cabinet::Origin::prompt);
    return true;
}

void complete_game_command(const GameSpec& game, Completions& completions) { offer_game_arguments(game, completions); }

void print_game_help(const GameSpec& game) {
    const bool networked = game.has_network_play();
    console::write_line(format("{}{}{} [--seed N]", game.name, game.options.empty() ? "" : " [OPTION...]",
                               networked ? " [ADDRESS] [name=TEXT]" : ""),
                        Colour::white);
    console::write_line(game.summary);
    print_options(game);
    print_keys(game);
    console::print("P pauses, M mutes and Esc quits. 'keys {}' changes the rest.", game.name);
}
