// Finds the command or game that a line names.
#pragma once

#include "shell/commands/command.h"

class LineInput;

struct CommandGroup {
    StringView title;
    const Span<const Command>* commands;
};

Span<const CommandGroup> command_groups();

// In any letter case; null if there is none.
const Command* find_command(StringView name);

// Offers every game and command.
void offer_command_names(Completions& completions);
// Offers every word that could follow `before`, which begins with the command's name.
void offer_next_words(Span<const StringView> before, Completions& completions);

// What Tab does.
void complete_word(LineInput& input);

void print_command_list();
Error print_help_for(StringView name);

Error unknown_command(StringView name);
Error line_too_long();
Error run_line(StringView line);
