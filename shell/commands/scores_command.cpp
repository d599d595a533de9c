#include "shell/commands/scores_command.h"

#include "cabinet/records/records.h"
#include "cabinet/records/saves.h"
#include "games/catalogue.h"
#include "shell/commands/game_commands.h"
#include "shell/commands/listings.h"
#include "shell/commands/spelling.h"
#include "shell/commands/words.h"
#include "shell/console/console.h"
#include "shell/console/typing.h"

namespace {

using console::complain;

constexpr StringView clear_word = "clear";
constexpr StringView delete_word = "delete";

bool at_most(size_t count, Arguments arguments, StringView usage) {
    return arguments.size() <= count || complain("unexpected '{}'; usage: {}", shortened(arguments[count]), usage);
}

// Asks, and if the answer is yes, erases and saves.
bool erase_after_asking(StringView question, auto erase) {
    if (!typing::confirm(question)) {
        console::write_line("Nothing was erased.");
        return true;
    }
    erase();
    console::write_line("Erased.");
    return saves::write_or_explain();
}

bool clear_scores(Arguments arguments) {
    if (!at_most(1, arguments, "scores clear [GAME]")) return false;
    const Games games = games_named(arguments);
    if (games.empty()) return false;
    const auto question =
        format("Erase every score and replay of {}?", arguments.empty() ? "every game" : games[0]->name);
    return erase_after_asking(question, [&] {
        for (const GameSpec* game : games) records::clear_scores(*game);
    });
}

bool delete_score(Arguments arguments) {
    if (arguments.size() != 2) return complain("say which score; usage: scores delete GAME RANK");
    const Games games = games_named(arguments);
    if (games.empty()) return false;
    const GameSpec& game = *games[0];
    const ScoreTable table = records::scores(game);
    const size_t count = table.entries().size();
    const size_t place = parse_number(arguments[1]).value_or(0) - 1;
    if (count == 0) return complain("{} has no scores", game.name);
    if (place >= count)
        return complain("{} has no rank '{}'; its last is {}", game.name, shortened(arguments[1]), count);
    const ScoreEntry entry = table.entries()[place];
    const auto question =
        format("Erase rank {} of {}, {} by {}{}?", place + 1, game.name, entry.score, entry.initials.text(),
               records::place_of_replay(game) == place ? ", and its replay" : "");
    return erase_after_asking(question, [&] { records::delete_score(game, place); });
}

bool begins(Arguments arguments, StringView word) {
    return !arguments.empty() && equal_ignoring_case(arguments[0], word);
}

}  // namespace

bool scores_command(Arguments arguments) {
    if (begins(arguments, clear_word)) return clear_scores(arguments.subspan(1));
    if (begins(arguments, delete_word)) return delete_score(arguments.subspan(1));
    if (!arguments.empty() && find_game(arguments[0]) == nullptr) {
        Spelling spelling(arguments[0]);
        complete_scores({}, spelling);
        return spelling.complain("game", "'games' lists them");
    }
    if (!at_most(1, arguments, "scores [GAME], or see 'help scores'")) return false;
    print_scores(games_named(arguments));
    return true;
}

void complete_scores(Arguments before, Completions& completions) {
    offer_games(begins(before, clear_word) || begins(before, delete_word) ? before.subspan(1) : before, completions);
    if (!before.empty()) return;
    completions.offer(clear_word);
    completions.offer(delete_word);
}
