#include "cabinet/screens/title_card.h"

#include "cabinet/cabinet.h"
#include "cabinet/devices/network.h"
#include "cabinet/options.h"
#include "cabinet/records/records.h"
#include "cabinet/screens/widgets.h"
#include "kernel/base/format.h"

namespace {

static_assert(options_max <= 2 * ListFrame::rows_max);

constexpr int lists_top = GameSpec::title_art.bottom() + 2;
constexpr int rows_height = widgets::status_y - lists_top - ListFrame::heading_height;
constexpr int row_pitch_max = 25;
constexpr int gutter_min_columns = 2;
constexpr int gutter_max_columns = 8;
constexpr int name_columns_max = 8;  // Or on plain VGA the keys would have no room.
constexpr int arrow_columns = 2;     // Either side of an option's value.

constexpr StringView arrow_left = "\x11";
constexpr StringView arrow_right = "\x10";

int page_columns() { return (Canvas::width - widgets::margin) / widgets::cell_width(); }

void draw_corner(Canvas& canvas, int x, Align align, StringView label, StringView value) {
    canvas.text(label, {x, widgets::margin}, Colour::grey, 1, align);
    canvas.text(value, {x, widgets::margin + 20}, Colour::white, widgets::large_scale(), align);
}

}  // namespace

TitleCard::TitleCard(const GameSpec& game, const Setup& setup, Use use, const PlayerNames& names)
    : game_(game),
      typed_(setup),
      use_(use),
      lacks_card_(game.has_network_play() && !network::find_card()),
      bindings_(records::bindings(game)),
      names_(names),
      choices_(setup.choices) {
    keep_off_the_network();
    lay_out();
}

void TitleCard::keep_off_the_network() {
    if (lacks_card_ && game_.networked.option != nullptr && game_.networked.holds(choices_))
        change(*game_.networked.option, 1);
}

void TitleCard::set_names(const PlayerNames& names) {
    names_ = names;
    name_wanted_.reset();
    lay_out();
}

CabinetScreen::Status TitleCard::on_tap(const Tap& tap) {
    if (tap.intent() == Intent::accept) return Status::finished;
    if (tap.presses(Key::stick1_b)) return Status::quit;
    return steer(tap);
}

CabinetScreen::Status TitleCard::step(const InputState& input) {
    return use_ == from_menu && input.idle_frames >= cabinet::attract_delay_frames ? Status::quit : at_half_rate();
}

// No option is selected at first, so that a steering key pressed too soon cannot change the game or unrank it.
CabinetScreen::Status TitleCard::steer(const Tap& tap) {
    const bool tab = tap.presses(Key::tab);
    const bool leaves_list = tap.vertical() > 0 && (shown_.empty() || (choosing_ && selected_ + 1 == shown_.size()));
    if ((tab || leaves_list) && has_more()) {
        showing_all_ = true;
        lay_out();
    }
    if (tap.presses(Key::del) && use_ != for_turn) {
        choices_ = Edition::of(game_, choices_).choices();
        keep_off_the_network();
        lay_out();
    }
    if (shown_.empty()) return Status::changed;
    if (!choosing_) {
        choosing_ = tap.vertical() > 0 || tab;
        return Status::changed;
    }
    selected_ = wrapped(selected_, tab ? 1 : tap.vertical(), shown_.size());
    if (tap.horizontal() == 0) return Status::changed;
    const Row row = shown_[selected_];
    if (row.option == nullptr) {
        name_wanted_ = row.player;
        return Status::finished;
    }
    change(*row.option, tap.horizontal());
    showing_all_ = showing_all_ || row.option->advanced;  // Or it would vanish on reaching its default.
    lay_out();
    return Status::changed;
}

bool TitleCard::has_more() const {
    const auto hidden_key = [&](const Action& action) { return action.advanced && action.applies.holds(choices_); };
    const auto hidden_option = [&](const AnyOption* option) {
        return use_ != for_turn && option->on_title_card && !is_shown(*option) && game_.applies(*option, choices_);
    };
    return !showing_all_ && count_if(game_.actions, hidden_key) + count_if(game_.options, hidden_option) > 0;
}

StringView TitleCard::label_of(Row row) const {
    if (row.option != nullptr) return row.option->name;
    return !game_.duel.holds(choices_) ? "name" : row.player == 0 ? "player 1" : "player 2";
}

StringView TitleCard::value_of(Row row) const {
    if (row.option != nullptr) return choices_.word(*row.option);
    return names_[row.player].empty() ? "none" : names_[row.player].view().substr(0, name_columns_max);
}

// Without a card it passes over the values that would need one.
void TitleCard::change(const AnyOption& option, int step) {
    for (size_t tries = 0; tries < option.values.size(); ++tries) {
        choices_.set_index(option, wrapped(choices_.index(option), step, option.values.size()));
        if (!lacks_card_ || &option != game_.networked.option || !game_.networked.holds(choices_)) return;
    }
}

bool TitleCard::is_shown(const AnyOption& option) const {
    if (!option.on_title_card) return typed_.choices.index(option) != 0;
    return showing_all_ || !option.advanced ||
           choices_.index(option) != Edition::of(game_, choices_).choices().index(option);
}

// The selection stays on its row, if that is still there.
void TitleCard::lay_out() {
    const Row selected = choosing_ && !shown_.empty() ? shown_[selected_] : Row{nullptr, players_max};
    shown_.clear();
    value_columns_ = 0;
    for (const AnyOption* option : cabinet::options_of(game_)) {
        if (use_ == for_turn || !is_shown(*option) || !game_.applies(*option, choices_)) continue;
        shown_.push_back({option});
        for (const auto& value : option->values)
            value_columns_ = max(value_columns_, static_cast<int>(value.word.size()));
    }
    const size_t names = game_.duel.holds(choices_)                                                    ? 2
                         : game_.has_network_play() && !lacks_card_ && game_.networked.holds(choices_) ? 1
                                                                                                       : 0;
    for (size_t player = 0; player < names && use_ != for_turn; ++player) shown_.push_back({nullptr, player});

    name_columns_ = 0;
    for (const Row& row : shown_) {
        name_columns_ = max(name_columns_, static_cast<int>(label_of(row).size()) + 1);
        value_columns_ = max(value_columns_, static_cast<int>(value_of(row).size()));
    }
    blocks_ = shown_.size() > ListFrame::rows_max ? 2 : 1;
    const Row* same = find_if(shown_, [&](const Row& row) { return row == selected; });
    selected_ = same != nullptr ? same - shown_.begin() : 0;
    chart_.lay_out(bindings_, choices_, showing_all_, page_columns() - option_columns() - gutter_min_columns);
    if (use_ != on_show) remote::report_keys(game_, choices_);
}

int TitleCard::block_columns() const { return name_columns_ + value_columns_ + 2 * arrow_columns + 1; }

int TitleCard::option_columns() const { return shown_.empty() ? 0 : blocks_ * block_columns() - 1; }

void TitleCard::draw_backdrop(Canvas& canvas) const {
    const Edition edition = Edition::of(game_, choices_);
    const bool has_best = !records::scores(edition).entries().empty();  // A long title would run into it.
    widgets::marquee(canvas, has_best ? game_.name : edition.title().view(), edition.colour());
    widgets::centred(canvas, edition.summary(), widgets::subtitle_y, Colour::grey);
    draw_best(canvas);

    const int lists_columns = chart_.columns() + option_columns();
    const int gutter = shown_.empty() ? 0 : min(page_columns() - lists_columns, gutter_max_columns);
    const int rows = max(max(chart_.rows(), option_rows()), 1);
    const int row_pitch = min(rows_height / rows, row_pitch_max);
    const Point corner{Canvas::centre.x - (lists_columns + gutter) * widgets::cell_width() / 2,
                       lists_top + (rows_height - rows * row_pitch) / 2};
    ListFrame frame{corner, row_pitch, edition.colour()};
    chart_.draw(canvas, frame);
    frame.corner.x = frame.cell(chart_.columns() + gutter, 0).x;
    if (!shown_.empty()) draw_options(canvas, frame);
    if (use_ == on_show) return;
    draw_status(canvas);
    draw_hints(canvas);
}

void TitleCard::draw(Canvas& canvas) const {
    canvas.backdrop(version, [&] { draw_backdrop(canvas); });
    game_.draw_title(canvas, choices_, age);
    canvas.clip(Canvas::area);
}

void TitleCard::draw_best(Canvas& canvas) const {
    const ScoreTable scores = records::scores(Edition::of(game_, choices_));
    if (scores.entries().empty()) return;
    const ScoreEntry best = scores.entries()[0];
    draw_corner(canvas, widgets::margin, Align::left, "BEST SCORE", format<10>("{}", best.score));
    draw_corner(canvas, Canvas::width - widgets::margin, Align::right, "HELD BY", best.initials.text());
}

void TitleCard::draw_options(Canvas& canvas, const ListFrame& frame) const {
    frame.draw_heading(canvas, "OPTIONS", 0, option_columns());
    const int rows = option_rows();
    for (size_t at = 0; at < shown_.size(); ++at) {
        const int left = at / rows * block_columns();
        const int row = at % rows;
        const size_t value = shown_[at].option != nullptr ? choices_.index(*shown_[at].option) : 0;
        const bool selected = choosing_ && at == selected_;
        const Colour value_colour = selected ? widgets::highlight : value == 0 ? Colour::white : Colour::orange;
        canvas.text(label_of(shown_[at]), frame.cell(left, row), selected ? widgets::highlight : Colour::grey);
        canvas.text(value_of(shown_[at]), frame.cell(left + name_columns_ + arrow_columns, row), value_colour);
        if (!selected) continue;
        canvas.text(arrow_left, frame.cell(left + name_columns_, row), widgets::highlight);
        canvas.text(arrow_right, frame.cell(left + block_columns() - arrow_columns, row), widgets::highlight);
    }
}

// The selected option's help, or else what was typed beside the options.
void TitleCard::draw_status(Canvas& canvas) const {
    FixedString<100> status = announcement;
    if (choosing_ && !shown_.empty()) {
        const AnyOption* option = shown_[selected_].option;
        if (option == nullptr) status = "Right enters a name";
        else
            status =
                format(lacks_card_ && option == game_.networked.option ? "{} (no network card)" : "{}", option->help);
    } else {
        if (!typed_.player_name.empty()) status = format("Playing as {}   ", typed_.player_name);
        if (typed_.peer && game_.takes_address().holds(choices_))
            status.append(format("Calling {}", to_text(typed_.peer)));
    }
    widgets::centred(canvas, trimmed(status), widgets::status_y, dimmed(widgets::highlight, 2));
}

void TitleCard::draw_hints(Canvas& canvas) const {
    FixedString<100> hints = "[Space] start   ";
    if (!shown_.empty()) hints.append(choosing_ ? "[Arrows] options   " : "[Down] options   ");
    if (has_more()) hints.append("[Tab] more   ");
    const bool ranked = use_ == for_turn || is_ranked(game_, choices_);
    // There is room for only one of these.
    if (!ranked) hints.append("[Del] defaults   ");
    else if (game_.drop_in || lacks_card_ || !game_.networked.holds(choices_)) hints.append("[P] pause   ");
    hints.append(ranked ? "[M] mute   [Esc] quit" : "[Esc] quit   (unranked)");
    widgets::hints(canvas, hints);
}
