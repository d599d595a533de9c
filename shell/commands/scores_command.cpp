#include "cabinet/records/records.h"
#include "cabinet/records/saves.h"
#include "shell/commands/game_commands.h"
#include "shell/commands/listings.h"
#include "shell/commands/spelling.h"
#include "shell/commands/words.h"
#include "shell/console/console.h"
#include "shell/console/typing.h"

namespace {

constexpr StringView clear_word = "clear";
constexpr StringView delete_word = "delete";

// By their indexes.
struct Editions {
    size_t first = 0;
    size_t count = 0;
};

// The one that the words name, or all of them if there are no words.
ErrorOr<Editions> editions_named(Arguments words, StringView usage) {
    if (words.empty()) return Editions{0, Edition::count()};
    const auto edition = take_edition(words);
    TRY(edition.error());
    if (!words.empty()) return fail("unexpected '{}'; usage: {}", shortened(words[0]), usage);
    return Editions{edition->index(), 1};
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
    const auto named = editions_named(arguments, "scores clear [GAME]");
    TRY(named.error());
    const auto question = format("Erase every score and replay of {}?",
                                 arguments.empty() ? "every game" : Edition::at(named->first).name());
    return erase_after_asking(question, [&] {
        for (size_t at = 0; at < named->count; ++at) records::clear_scores(Edition::at(named->first + at));
    });
}

Error delete_score(Arguments arguments) {
    static constexpr ErrorKind usage{"say which score; usage: scores delete GAME RANK"};
    if (arguments.size() < 2) return usage;
    const auto named = take_edition(arguments);
    TRY(named.error());
    if (arguments.size() != 1) return usage;
    const Edition game = *named;
    const ScoreTable table = records::scores(game);
    const size_t count = table.entries().size();
    const size_t place = parse_number(arguments[0]).value_or(0) - 1;
    if (count == 0) return fail("{} has no scores", game.name());
    if (place >= count) return fail("{} has no rank '{}'; its last is {}", game.name(), shortened(arguments[0]), count);
    const ScoreEntry entry = table.entries()[place];
    const auto question =
        format("Erase rank {} of {}, {} by {}{}?", place + 1, game.name(), entry.score, entry.initials.text(),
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
    if (!arguments.empty() && !Edition::find(arguments[0])) {
        Spelling spelling(arguments[0]);
        complete_scores({}, spelling);
        return spelling.unknown("game", "'games' lists them");
    }
    const auto named = editions_named(arguments, "scores [GAME], or see 'help scores'");
    TRY(named.error());
    print_scores(named->first, named->count);
    return no_error;
}

void complete_scores(Arguments before, Completions& completions) {
    offer_editions(begins(before, clear_word) || begins(before, delete_word) ? before.subspan(1) : before, completions);
    if (!before.empty()) return;
    completions.offer(clear_word);
    completions.offer(delete_word);
}
