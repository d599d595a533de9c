#include "cabinet/screens/score_card.h"

#include "cabinet/records/records.h"
#include "cabinet/screens/widgets.h"
#include "games/lib/frame_time.h"
#include "kernel/base/format.h"

namespace {

constexpr uint32_t patience_frames = frames_in(30);

constexpr int row_pitch = 40;
constexpr Rect table_area{170, 130, 460, ScoreTable::places* row_pitch};
constexpr int place_right = 270;
constexpr int first_letter_x = 335;  // Its middle.
constexpr int letter_pitch = 25;
constexpr int score_right = 610;
constexpr int headline_y = 90;

constexpr Colour place_colours[ScoreTable::places] = {Colour::white, Colour::orange, Colour::orange, Colour::green,
                                                      Colour::green, Colour::green,  Colour::cyan,   Colour::cyan,
                                                      Colour::cyan,  Colour::cyan};

Rect row_area(size_t place) {
    return {table_area.x, table_area.y + static_cast<int>(place) * row_pitch, table_area.width, row_pitch};
}

int letter_x(size_t letter) { return first_letter_x + static_cast<int>(letter) * letter_pitch; }

void draw_row(Canvas& canvas, size_t place, StringView initials, StringView score, Colour colour) {
    constexpr StringView endings[] = {"ST", "ND", "RD", "TH"};
    const int scale = widgets::large_scale();
    const int y = row_area(place).centre().y - widgets::cell_height() + 2;  // Capitals sit high in their cells.
    canvas.text(format("{}{}", place + 1, endings[min(place, 3U)]), {place_right, y}, colour, scale, Align::right);
    for (size_t at = 0; at < initials.size(); ++at)
        canvas.text(initials.substr(at, 1), {letter_x(at), y}, colour, scale, Align::centre);
    canvas.text(score, {score_right, y}, colour, scale, Align::right);
}

void draw_surround(Canvas& canvas, Edition edition) {
    constexpr int rule_gap = 10;
    constexpr uint32_t second_pose_frame = 20;
    widgets::marquee(canvas, edition.title(), edition.colour());
    widgets::rule(canvas, {table_area.x, table_area.y - rule_gap}, table_area.width, edition.colour());
    widgets::rule(canvas, {table_area.x, table_area.bottom() + rule_gap}, table_area.width, edition.colour());
    edition.draw_emblem(canvas, {table_area.x / 2, table_area.centre().y}, 0);
    edition.draw_emblem(canvas, {Canvas::width - table_area.x / 2, table_area.centre().y}, second_pose_frame);
}

void draw_table(Canvas& canvas, Edition edition, const ScoreTable& table, ScoreCard::Marks marks) {
    draw_surround(canvas, edition);
    size_t place = 0;
    for (const ScoreEntry& entry : table.entries()) {
        draw_row(canvas, place, entry.initials.text(), format("{}", entry.score),
                 marks[0] == place || marks[1] == place ? widgets::highlight : place_colours[place]);
        ++place;
    }
    for (; place < ScoreTable::places; ++place) draw_row(canvas, place, "", "-", Colour::dark_grey);
    for (const Optional<size_t>& mark : marks)
        if (mark) canvas.outline(row_area(*mark), widgets::highlight);
}

}  // namespace

ScoreCard::ScoreCard(Edition edition, Captions captions, Marks marked_places)
    : edition_(edition), table_(records::scores(edition)), captions_(captions), marked_places_(marked_places) {
    offers_replay = true;
}

void ScoreCard::draw(Canvas& canvas) const {
    draw_table(canvas, edition_, table_, marked_places_);
    widgets::centred(canvas, captions_.subtitle, headline_y, Colour::white);
    widgets::centred(canvas, captions_.warning, widgets::status_y, Colour::orange);
    widgets::hints(canvas, captions_.hints);
}

InitialsCard::InitialsCard(Edition edition, size_t place, StringView player, StringView warning)
    : CabinetScreen(Kind::after_play),
      edition_(edition),
      table_(records::scores(edition)),
      place_(place),
      player_(player),
      warning_(warning),
      entry_(records::last_initials().text(), Initials::length) {}

CabinetScreen::Status InitialsCard::on_tap(const Tap& tap) {
    entry_.take(tap);
    return entry_.done() ? Status::finished : Status::changed;
}

CabinetScreen::Status InitialsCard::step(const InputState& input) {
    return left_alone_for(patience_frames, input) ? Status::finished : Status::unchanged;
}

// Every letter can be typed, but a small q before anything else still quits.
bool InitialsCard::uses_key(const Tap& tap) const {
    return tap.key != Key::escape && (tap.character != 'q' || !entry_.untouched());
}

void InitialsCard::draw(Canvas& canvas) const {
    ScoreTable table = table_;
    table.sign(place_, initials());
    draw_table(canvas, edition_, table, {place_, {}});
    widgets::centred(canvas, warning_, widgets::status_y, Colour::orange);
    widgets::centred(canvas,
                     format(player_.empty() ? "{}! Enter your initials" : "{}! Enter your initials, {}",
                            place_ == 0 ? "A new best score" : "Top ten", player_),
                     headline_y, widgets::highlight);
    widgets::hints(canvas, entry_.cursor() == Initials::length
                               ? "[Enter] sign   [Backspace] correct   [Esc] skip"
                               : "Type ([Shift] for Q), or pick with [Arrows] and [Space]   [Enter] sign   [Esc] skip");
    if (entry_.cursor() == Initials::length) return;
    constexpr Point cursor_size{20, 3};
    canvas.fill({letter_x(entry_.cursor()) - cursor_size.x / 2, row_area(place_).bottom() - 2 * cursor_size.y,
                 cursor_size.x, cursor_size.y},
                Colour::white);
}
