#include "cabinet/party/cards.h"

#include "cabinet/screens/widgets.h"
#include "kernel/base/format.h"

namespace {

using Turn = Party::Turn;

constexpr Rect board{60, 130, 680, 208};  // The round so far, above a turn's choices.
constexpr int choices_top = 350;

FixedString<16> result_of(const Party& party, size_t at) {
    const Party::Player& player = party.players[at];
    if (player.turn == Turn::absent) return "-";
    if (player.turn == Turn::skipped) return player.dropped_out ? "left" : "skipped";
    if (!party.current().duels) return player.turn == Turn::waiting ? "" : format<16>("{}", player.score);
    return player.turn == Turn::waiting ? "won" : "lost";
}

}  // namespace

TurnCard::TurnCard(const Party& party, StringView title, StringView subtitle)
    : ListCard(title, subtitle, choices_top, Kind::after_play), party_(party) {
    colour = party.current().edition.colour();
    hints = "[Arrows] choose   [Space] pick   [Esc] leave, and go on later";
    rows.push_back({"Play", {}, Colour::green});
    for (const size_t player : party.next_up()) {
        const StringView name = party.players[player].name;
        rows.push_back({format<32>(party.current().duels ? "{} gives way" : "Skip this turn", name), {}, Colour::grey});
        rows.push_back({format<32>("{} drops out", name), {}, Colour::grey});
    }
}

void TurnCard::draw(Canvas& canvas) const {
    ListCard::draw(canvas);
    widgets::rule(canvas, {board.x, board.y - 8}, board.width, colour);
    widgets::rule(canvas, {board.x, board.bottom() + 2}, board.width, colour);
    party_.current().duels ? draw_bracket(canvas) : draw_scores(canvas);
}

void TurnCard::draw_scores(Canvas& canvas) const {
    const int pitch = board.height / Party::players_max;
    int y = board.y + (board.height - static_cast<int>(party_.players.size()) * pitch) / 2 + 3;
    for (size_t seat = 0; seat < party_.players.size(); ++seat, y += pitch) {
        const size_t player = party_.player_at(seat);
        const bool up = player == party_.next_up()[0];
        const Colour ink = up                                   ? widgets::highlight
                           : party_.players[player].dropped_out ? Colour::dark_grey
                                                                : Colour::white;
        canvas.text(party_.players[player].name, {board.x + 20, y}, ink);
        canvas.text(up ? "up next" : result_of(party_, player).view(), {board.x + 270, y}, ink, 1, Align::right);
    }

    const int middle = board.x + 500;
    const Optional<size_t> leader = party_.round_leader();
    if (!leader) return party_.current().edition.draw_emblem(canvas, {middle, board.centre().y}, 0);
    const Party::Player& best = party_.players[*leader];
    canvas.text("SCORE TO BEAT", {middle, board.y + 35}, Colour::grey, 1, Align::centre);
    canvas.text(format("{}", best.score), {middle, board.y + 70}, Colour::white, 4, Align::centre);
    canvas.text(format("by {}", best.name), {middle, board.y + 150}, Colour::grey, 1, Align::centre);
}

// A column for each stage, in which each player stands level with the middle of the block that they came from.
void TurnCard::draw_bracket(Canvas& canvas) const {
    constexpr int column_width = 170;
    constexpr int name_width = 135;
    const int stages = party_.stages();
    const int left = board.centre().x - (stages * column_width + name_width) / 2;
    const auto place = [&](int stage, int block) {
        return Point{left + stage * column_width,
                     board.y + 8 + ((2 * block + 1) * board.height >> (stages - stage + 1))};
    };
    const auto draw_way = [&](int stage, int block) {
        const Point at = place(stage, block);
        canvas.fill({at.x, at.y, name_width, 1}, Colour::dark_grey);
        if (stage < stages) canvas.line(at + Point{name_width, 0}, place(stage + 1, block / 2), Colour::dark_grey);
    };
    for (int stage = 1; stage <= stages; ++stage)
        for (int block = 0; block < 1 << (stages - stage); ++block) draw_way(stage, block);
    const auto up = party_.next_up();
    for (size_t at = 0; at < party_.players.size(); ++at) {
        const Party::Player& player = party_.players[at];
        if (player.turn != Turn::absent) draw_way(0, party_.seat_of(at));
        for (int stage = 0; player.turn != Turn::absent && stage <= min(static_cast<int>(player.score), stages);
             ++stage) {
            const bool here = stage == static_cast<int>(player.score);
            const Colour ink = here && (at == up[0] || at == up[1])   ? widgets::highlight
                               : here && player.turn == Turn::waiting ? Colour::white
                                                                      : Colour::dark_grey;
            canvas.text(player.name, place(stage, party_.seat_of(at) >> stage) + Point{4, -widgets::cell_height()},
                        ink);
        }
    }
}

FixedString<120> winners_of(const Party& party) {
    const auto order = party.standings();
    FixedString<120> names;
    for (const size_t player : order)
        if (party.level(player, order[0]))
            names.append(format(names.empty() ? "{}" : " and {}", party.players[player].name));
    return names;
}

CabinetScreen::Status StandingsCard::step(const InputState& input) {
    return max(QuestionCard::step(input), now_.over() ? at_half_rate() : Status::unchanged);
}

void StandingsCard::draw(Canvas& canvas) const {
    canvas.backdrop(version, [&] {
        draw_heading(canvas);
        draw_table(canvas);
        widgets::centred(canvas, warning, widgets::status_y, Colour::orange);
        widgets::hints(canvas, hints_);
    });
    if (now_.over()) widgets::fireworks(canvas, age);
}

void StandingsCard::draw_heading(Canvas& canvas) const {
    constexpr int subtitle_y = widgets::subtitle_y + 10;
    if (!now_.over()) {
        widgets::marquee(canvas, "Standings", Colour::green);
        return widgets::centred(
            canvas,
            format("After round {} of {}. Next: {}", now_.round, now_.rounds.size(), now_.current().edition.title()),
            subtitle_y, Colour::grey);
    }
    const auto order = now_.standings();
    const bool shared = now_.level(order[0], order[1]);
    widgets::marquee(canvas, shared ? "A dead heat" : now_.players[order[0]].name.view(), widgets::highlight);
    if (shared) widgets::centred(canvas, winners_of(now_), subtitle_y, Colour::white);
    else widgets::centred(canvas, "wins the party!", subtitle_y - 4, Colour::white, widgets::large_scale());
}

void StandingsCard::draw_table(Canvas& canvas) const {
    constexpr int pitch = 44;
    constexpr int name_x = 140, result_x = 545, gain_x = 620, points_x = 700;
    const int scale = widgets::large_scale();
    const auto order = now_.standings();
    const bool with_round = !played_.over();
    int y = 175 + static_cast<int>(Party::players_max - order.size()) * pitch / 3;
    if (with_round) canvas.text(played_.current().edition.title(), {result_x, y - 32}, Colour::grey, 1, Align::right);
    canvas.text("points", {points_x, y - 32}, Colour::grey, 1, Align::right);
    widgets::rule(canvas, {100, y - 10}, points_x - 100, Colour::green);
    for (size_t at = 0, place = 0; at < order.size(); ++at, y += pitch) {
        if (!now_.level(order[at], order[place])) place = at;
        const Party::Player& player = now_.players[order[at]];
        const Colour ink = player.dropped_out ? Colour::dark_grey : place == 0 ? widgets::highlight : Colour::white;
        canvas.text(player.dropped_out ? "-" : format("{}", place + 1).view(), {100, y}, ink, scale);
        canvas.text(player.name, {name_x, y}, ink, scale);
        canvas.text(format("{}", player.points), {points_x, y}, ink, scale, Align::right);
        if (!with_round) continue;
        canvas.text(result_of(played_, order[at]), {result_x, y}, Colour::grey, scale, Align::right);
        canvas.text(format("+{}", played_.points_for(order[at])), {gain_x, y}, Colour::green, scale, Align::right);
    }
}
