#include "shell/commands/listings.h"

#include "cabinet/describe.h"
#include "cabinet/options.h"
#include "cabinet/records/records.h"
#include "games/catalogue.h"
#include "shell/console/console.h"

namespace {

constexpr size_t option_columns = 37;
constexpr size_t key_stop_columns = 25;
constexpr size_t score_cell_columns = 15;
constexpr size_t place_columns = 4;

void write_spaces(size_t count) {
    while (count-- > 0) console::write(" ");
}

void write_cell(StringView text, size_t columns, Colour colour) {
    console::write(text, colour);
    write_spaces(columns - min(text.size(), columns));
}

FixedString<100> key_cell(const Bindings& bindings, size_t action) {
    const GameSpec& game = bindings.game();
    const auto keys = bindings.describe(action);
    const auto condition = describe_condition(game.actions[action].applies);
    return format(condition.empty() ? "  {}: {}" : "  {}: {} [{}]", describe_action(game, action),
                  keys.empty() ? "none" : keys.view(), condition);
}

void print_score_row(size_t first, size_t end, size_t place) {
    FixedString<100> row;
    bool any = false;
    for (size_t edition = first; edition < end; ++edition) {
        const ScoreTable table = records::scores(Edition::at(edition));
        FixedString<score_cell_columns> cell = place == 0 ? "no scores yet" : "";
        if (place < table.entries().size())
            cell = format<score_cell_columns>("{} {:7}", table.entries()[place].initials.text(),
                                              table.entries()[place].score);
        any = any || !cell.empty();
        row.append(format("{:<15}", cell));
    }
    if (any) console::print("{:2}  {}", place + 1, row);
}

}  // namespace

void print_games() {
    for (const GameSpec* game : all_games()) {
        console::write(format("  {:<10}  ", game->name), game->colour);
        console::write_line(game->summary);
    }
}

void print_options(const GameSpec& game) {
    const auto options = cabinet::options_of(game);
    if (options.empty()) return;
    console::write_line("Options (the first value is the default)", game.colour);
    for (const AnyOption* each : options) {
        const AnyOption& option = *each;
        const auto usage = format<160>("  {}={}", option.name, describe_values(option));
        const bool fits =
            usage.size() < option_columns && option_columns + option.help.size() < size_t(console::columns());
        write_cell(usage, fits ? option_columns : 0, Colour::white);
        console::print(fits ? "{}" : "\n      {}", option.help);
    }
}

void print_keys(const GameSpec& game) {
    const Bindings bindings = records::bindings(game);
    const size_t line_columns = console::columns() - 1;
    console::write(format("Keys for {}", game.name), game.colour);
    size_t column = line_columns;
    for (size_t action = 0; action < game.actions.size(); ++action) {
        const auto cell = key_cell(bindings, action);
        const size_t gap = (key_stop_columns - column % key_stop_columns) % key_stop_columns;
        const bool fits = column + gap + cell.size() <= line_columns;
        fits ? write_spaces(gap) : console::write_line();
        console::write(cell);
        column = (fits ? column + gap : 0) + cell.size();
    }
    console::write_line();
}

void print_scores(size_t first, size_t count) {
    const size_t across = (console::columns() - 1 - place_columns) / score_cell_columns;
    for (const size_t last_end = first + count; first < last_end; first += across) {
        const size_t end = min(first + across, last_end);
        write_cell("", place_columns, Colour::grey);
        for (size_t at = first; at < end; ++at)
            write_cell(Edition::at(at).name(), score_cell_columns, Edition::at(at).colour());
        console::write_line();
        for (size_t place = 0; place < ScoreTable::places; ++place) print_score_row(first, end, place);
    }
}
