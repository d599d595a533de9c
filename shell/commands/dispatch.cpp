#include "shell/commands/dispatch.h"

#include "games/catalogue.h"
#include "shell/commands/game_commands.h"
#include "shell/commands/spelling.h"
#include "shell/commands/words.h"
#include "shell/console/console.h"
#include "shell/console/line_editor.h"

namespace {

constexpr CommandGroup groups[] = {{"Arcade", &arcade_commands},
                                   {"Devices", &device_commands},
                                   {"Network", &network_commands},
                                   {"Disk", &disk_commands},
                                   {"System", &system_commands}};

// What DOS and Unix call the same thing. These are suggested, never run.
struct Synonym {
    StringView elsewhere;
    StringView here;
};

constexpr Synonym synonyms[] = {{"dir", "ls"},        {"type", "cat"},          {"cls", "clear"},
                                {"ver", "version"},   {"keyb", "keymap"},       {"?", "help"},
                                {"man", "help"},      {"exit", "poweroff"},     {"quit", "poweroff"},
                                {"halt", "poweroff"}, {"shutdown", "poweroff"}, {"restart", "reboot"},
                                {"play", "menu"}};

bool asks_for_help(Arguments arguments) {
    const auto is_request = [](StringView word) {
        return equal_ignoring_case(word, "--help") || word == "-h" || word == "/?";
    };
    return find_if(arguments, is_request) != nullptr;
}

Error run_command(const Command& command, Arguments arguments) {
    if (arguments.size() <= command.arguments_max) return command.run(arguments);
    const auto extra = shortened(arguments[command.arguments_max]);
    if (command.arguments_max == 0) return fail("unexpected '{}'; {} takes no arguments", extra, command.name);
    return fail("unexpected '{}'; usage: {} {}", extra, command.name, command.usage);
}

}  // namespace

bool report(Error error) {
    if (error) console::write_line(error.message(), Colour::orange);
    return bool(error);
}

Span<const CommandGroup> command_groups() { return groups; }

const Command* find_command(StringView name) {
    for (const CommandGroup& group : groups)
        for (const Command& command : *group.commands)
            if (equal_ignoring_case(command.name, name)) return &command;
    return nullptr;
}

void offer_command_names(Completions& completions) {
    for (const GameSpec* game : all_games()) {
        completions.offer(game->name);
        if (!game->shortcut.name.empty()) completions.offer(game->shortcut.name);
    }
    for (const CommandGroup& group : groups)
        for (const Command& command : *group.commands) completions.offer(command.name);
}

void offer_next_words(Span<const StringView> before, Completions& completions) {
    if (before.empty()) return offer_command_names(completions);
    for (const GameSpec* game : Array<const GameSpec*, 2>{find_game(before[0]), find_shortcut(before[0])})
        if (game != nullptr) return offer_game_arguments(*game, completions);
    const Command* command = find_command(before[0]);
    if (command != nullptr && command->complete != nullptr && before.size() <= command->arguments_max)
        command->complete(before.subspan(1), completions);
}

Error unknown_command(StringView name) {
    for (const Synonym& synonym : synonyms) {
        if (!equal_ignoring_case(synonym.elsewhere, name)) continue;
        return Spelling(name).unknown("command", format("did you mean '{}'?", synonym.here));
    }
    Spelling spelling(name);
    offer_command_names(spelling);
    return spelling.unknown("command", "'help' lists them all");
}

Error line_too_long() { return fail("line too long: the limit is {} characters; nothing was run", line_length_max); }

Error run_line(StringView line) {
    const Optional<Words> words = split_words(line);
    if (!words) return fail("too many words: the limit is {}; nothing was run", words_max);
    if (words->empty()) return no_error;
    const StringView name = (*words)[0];
    const Arguments arguments = Arguments(*words).subspan(1);
    if (asks_for_help(arguments)) return print_help_for(name);
    if (Edition::find(name)) return run_game_command(*words);
    if (const GameSpec* game = find_shortcut(name)) return run_shortcut(*game, arguments);
    if (const Command* command = find_command(name)) return run_command(*command, arguments);
    return unknown_command(name);
}
