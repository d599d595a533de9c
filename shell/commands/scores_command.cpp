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

constexpr StringView clear_word = "clear";
constexpr StringView delete_word = "delete";

Error at_most(size_t count, Arguments arguments, StringView usage) {
    return arguments.size() <= count ? no_error
                                     : fail("unexpected '{}'; usage: {}", shortened(arguments[count]), usage);
}

// Asks, and if the answer is yes, erases and saves.
Error erase_after_asking(StringView question, auto erase) {
    if (!typing::confirm(question)) {
        console::write_line("Nothing was erased.");
        return no_error;
    }
    erase();
    console::write_line("Erased.");
    return saves::write();
}

Error clear_scores(Arguments arguments) {
    TRY(at_most(1, arguments, "scores clear [GAME]"));
    const auto named = games_named(arguments);
    TRY(named.error());
    const Games games = *named;
    const auto question =
        format("Erase every score and replay of {}?", arguments.empty() ? "every game" : games[0]->name);
    return erase_after_asking(question, [&] {
        for (const GameSpec* game : games) records::clear_scores(*game);
    });
}

Error delete_score(Arguments arguments) {
    if (arguments.size() != 2) return fail("say which score; usage: scores delete GAME RANK");
    const auto named = game_named(arguments[0]);
    TRY(named.error());
    const GameSpec& game = **named;
    const ScoreTable table = records::scores(game);
    const size_t count = table.entries().size();
    const size_t place = parse_number(arguments[1]).value_or(0) - 1;
    if (count == 0) return fail("{} has no scores", game.name);
    if (place >= count) return fail("{} has no rank '{}'; its last is {}", game.name, shortened(arguments[1]), count);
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

Error scores_command(Arguments arguments) {
    if (begins(arguments, clear_word)) return clear_scores(arguments.subspan(1));
    if (begins(arguments, delete_word)) return delete_score(arguments.subspan(1));
    if (!arguments.empty() && find_game(arguments[0]) == nullptr) {
        Spelling spelling(arguments[0]);
        complete_scores({}, spelling);
        return spelling.unknown("game", "'games' lists them");
    }
    TRY(at_most(1, arguments, "scores [GAME], or see 'help scores'"));
    print_scores(*games_named(arguments));
    return no_error;
}

void complete_scores(Arguments before, Completions& completions) {
    offer_games(begins(before, clear_word) || begins(before, delete_word) ? before.subspan(1) : before, completions);
    if (!before.empty()) return;
    completions.offer(clear_word);
    completions.offer(delete_word);
}
