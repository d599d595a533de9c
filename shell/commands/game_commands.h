// What the commands that lead to games share, and each game's own command, made from its GameSpec.
#pragma once

#include "cabinet/edition.h"
#include "cabinet/stage.h"
#include "shell/commands/game_arguments.h"

// Takes the screen from the console for as long as it lives.
struct ShellStage : Stage {
    ShellStage();
    ~ShellStage();
};

// What has happened on them since boot.
struct StageHistory {
    bool touched = false;
    bool attract_was_on = false;  // The prompt clears this once its owner has run a command.
};
extern StageHistory stage_history;

using Games = Span<const GameSpec* const>;

ErrorOr<const GameSpec*> game_named(StringView word);
// The game that the first word names, or all of them if there is no word.
ErrorOr<Games> games_named(Arguments arguments);
// As a command's first argument.
void offer_games(Arguments before, Completions& completions);

// From the first word or two, such as "spacewar 3060", which are then dropped. There must be one.
ErrorOr<Edition> take_edition(Arguments& arguments);
void offer_editions(Arguments before, Completions& completions);

// The first word is an edition's name.
Error run_game_command(Arguments words);
void print_game_help(const GameSpec& game);

// The game that has a shortcut of that name, or null.
const GameSpec* find_shortcut(StringView name);
Error run_shortcut(const GameSpec& game, Arguments arguments);

// scores [GAME], scores clear [GAME] and scores delete GAME RANK.
Error scores_command(Arguments arguments);
void complete_scores(Arguments before, Completions& completions);
