#include "cabinet/screens/title_card.h"

#include "cabinet/cabinet.h"
#include "cabinet/devices/network.h"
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
constexpr int arrow_columns = 2;  // Either side of an option's value.

constexpr StringView arrow_left = "\x11";
constexpr StringView arrow_right = "\x10";

int page_columns() { return (Canvas::width - widgets::margin) / widgets::cell_width(); }

void draw_corner(Canvas& canvas, int x, Align align, StringView label, StringView value) {
    canvas.text(label, {x, widgets::margin}, Colour::grey, 1, align);
    canvas.text(value, {x, widgets::margin + 20}, Colour::white, widgets::large_scale(), align);
}

}  // namespace

TitleCard::TitleCard(const GameSpec& game, const Setup& setup, Use use)
    : game_(game),
      typed_(setup),
      use_(use),
      lacks_card_(game.has_network_play() && !network::find_card()),
      bindings_(records::bindings(game)),
      scores_(records::scores(game)),
      choices_(setup.choices) {
    if (lacks_card_ && game.networked.option != nullptr && game.networked.holds(choices_))
        change(*game.networked.option, 1);
    int count = 0;
    for (const AnyOption* option : game.options) {
        if (!is_shown(*option)) continue;
        ++count;
        name_columns_ = max(name_columns_, static_cast<int>(option->name.size()) + 1);
        for (const auto& value : option->values)
            value_columns_ = max(value_columns_, static_cast<int>(value.word.size()));
    }
    if (count > ListFrame::rows_max) blocks_ = 2;
    lay_out();
}

CabinetScreen::Status TitleCard::on_tap(const Tap& tap) {
    if (tap.intent() == Intent::accept) return Status::finished;
    if (tap.presses(Key::stick1_b)) return Status::quit;
    if (!shown_.empty()) steer(tap);
    return Status::changed;
}

CabinetScreen::Status TitleCard::step(const InputState& input) {
    return use_ == from_menu && input.idle_frames >= cabinet::attract_delay_frames ? Status::quit : at_half_rate();
}

// No option is selected at first, so that a steering key pressed too soon cannot change the game or unrank it.
void TitleCard::steer(const Tap& tap) {
    if (!choosing_) {
        choosing_ = tap.vertical() > 0 || tap.presses(Key::tab);
        return;
    }
    selected_ = wrapped(selected_, tap.presses(Key::tab) ? 1 : tap.vertical(), shown_.size());
    if (tap.horizontal() == 0) return;
    const AnyOption* option = shown_[selected_];
    change(*option, tap.horizontal());
    lay_out();
    const auto* same = find_if(shown_, [&](const AnyOption* other) { return other == option; });
    selected_ = same != nullptr ? same - shown_.begin() : 0;
}

// Without a card it passes over the values that would need one.
void TitleCard::change(const AnyOption& option, int step) {
    for (size_t tries = 0; tries < option.values.size(); ++tries) {
        choices_.set_index(option, wrapped(choices_.index(option), step, option.values.size()));
        if (!lacks_card_ || &option != game_.networked.option || !game_.networked.holds(choices_)) return;
    }
}

bool TitleCard::is_shown(const AnyOption& option) const {
    return option.on_title_card || typed_.choices.index(option) != 0;
}

void TitleCard::lay_out() {
    shown_.clear();
    for (const AnyOption* option : game_.options)
        if (is_shown(*option) && game_.applies(*option, choices_)) shown_.push_back(option);
    chart_.lay_out(bindings_, choices_, page_columns() - option_columns() - gutter_min_columns);
}

int TitleCard::block_columns() const { return name_columns_ + value_columns_ + 2 * arrow_columns + 1; }

int TitleCard::option_columns() const { return shown_.empty() ? 0 : blocks_ * block_columns() - 1; }

void TitleCard::draw_backdrop(Canvas& canvas) const {
    widgets::marquee(canvas, game_.name, game_.colour);
    widgets::centred(canvas, game_.summary, widgets::subtitle_y, Colour::grey);
    draw_best(canvas);

    const int lists_columns = chart_.columns() + option_columns();
    const int gutter = shown_.empty() ? 0 : min(page_columns() - lists_columns, gutter_max_columns);
    const int rows = max(max(chart_.rows(), option_rows()), 1);
    const int row_pitch = min(rows_height / rows, row_pitch_max);
    const Point corner{Canvas::centre.x - (lists_columns + gutter) * widgets::cell_width() / 2,
                       lists_top + (rows_height - rows * row_pitch) / 2};
    ListFrame frame{corner, row_pitch, game_.colour};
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
    if (scores_.entries().empty()) return;
    const ScoreEntry best = scores_.entries()[0];
    draw_corner(canvas, widgets::margin, Align::left, "BEST SCORE", format<10>("{}", best.score));
    draw_corner(canvas, Canvas::width - widgets::margin, Align::right, "HELD BY", best.initials.text());
}

void TitleCard::draw_options(Canvas& canvas, const ListFrame& frame) const {
    frame.draw_heading(canvas, "OPTIONS", 0, option_columns());
    const int rows = option_rows();
    for (size_t at = 0; at < shown_.size(); ++at) {
        const int left = at / rows * block_columns();
        const int row = at % rows;
        const AnyOption& option = *shown_[at];
        const size_t value = choices_.index(option);
        const bool selected = choosing_ && at == selected_;
        const Colour value_colour = selected ? widgets::highlight : value == 0 ? Colour::white : Colour::orange;
        canvas.text(option.name, frame.cell(left, row), selected ? widgets::highlight : Colour::grey);
        canvas.text(choices_.word(option), frame.cell(left + name_columns_ + arrow_columns, row), value_colour);
        if (!selected) continue;
        canvas.text(arrow_left, frame.cell(left + name_columns_, row), widgets::highlight);
        canvas.text(arrow_right, frame.cell(left + block_columns() - arrow_columns, row), widgets::highlight);
    }
}

// The selected option's help, or else what was typed beside the options.
void TitleCard::draw_status(Canvas& canvas) const {
    FixedString<100> status;
    if (choosing_) {
        const bool held_back = lacks_card_ && shown_[selected_] == game_.networked.option;
        status = format(held_back ? "{} (no network card)" : "{}", shown_[selected_]->help);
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
    if (game_.drop_in || lacks_card_ || !game_.networked.holds(choices_)) hints.append("[P] pause   ");
    hints.append("[M] mute   [Esc] quit");
    if (!is_ranked(game_, choices_)) hints.append("   (unranked)");
    widgets::hints(canvas, hints);
}
