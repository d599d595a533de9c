#include "games/catalogue.h"
#include "shell/commands/dispatch.h"
#include "shell/commands/game_commands.h"
#include "shell/console/console.h"

namespace {

// Summaries have at most 60 characters, so a row fits 80 columns.
void print_row(StringView title, StringView name, Colour colour, StringView summary) {
    console::write(format("{:<8}", title), Colour::dark_green);
    console::write(format("{:<11} ", name), colour);
    console::write_line(summary);
}

// Of a Command or a game's Shortcut.
Error print_usage(const auto& command) {
    console::write("usage: ");
    console::write_line(format("{}{}{}", command.name, command.usage.empty() ? "" : " ", command.usage), Colour::white);
    console::print("{}.", command.summary);
    if (!command.details.empty()) console::write_line(command.details);
    return no_error;
}

}  // namespace

void print_command_list() {
    for (const GameSpec* game : all_games()) {
        print_row(game == all_games()[0] ? "Games" : "", game->name, game->colour, game->summary);
        if (!game->shortcut.name.empty()) print_row("", game->shortcut.name, game->colour, game->shortcut.summary);
    }
    for (const CommandGroup& group : command_groups())
        for (const Command& command : *group.commands)
            print_row(&command == group.commands->begin() ? group.title : "", command.name, Colour::white,
                      command.summary);
}

Error print_help_for(StringView name) {
    if (const Optional<Edition> edition = Edition::find(name)) {
        print_game_help(edition->game());
        return no_error;
    }
    if (const GameSpec* game = find_shortcut(name)) return print_usage(game->shortcut);
    const Command* command = find_command(name);
    return command != nullptr ? print_usage(*command) : unknown_command(name);
}
