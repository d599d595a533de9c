// What a match says on the windscreen.
#include "games/dstar/view/cockpit.h"
#include "games/lib/digest.h"
#include "games/lib/vector/stroke_font.h"
#include "kernel/base/format.h"

namespace dstar {
namespace {

constexpr int banner_frames = frames_in(2.5);
constexpr int hint_frames = frames_in(9.0);
constexpr int call_frames = frames_in(3.0);
constexpr int message_frames = frames_in(5.0);
constexpr int refusal_frames = frames_in(10.0);
constexpr int line_height = 18;

void draw_line(Canvas& canvas, StringView text, int top, Colour colour) {
    // With glow it may have the sun behind it.
    if (canvas.glow() != nullptr) canvas.text(text, {Canvas::centre.x + 1, top + 1}, Colour::black, 1, Align::centre);
    canvas.text(text, {Canvas::centre.x, top}, colour, 1, Align::centre);
}

}  // namespace

MatchNotices MatchNotices::of(const World& world) {
    const Match& match = world.match;
    if (match.over()) {
        MatchNotices result{world.verdict, {}, true, world.won};
        if (world.frames_over < World::rematch_from_frame) return result;
        result.advice = world.player().ready ? "Ready" : "Fire your lasers for a rematch. Esc leaves.";
        result.players = count_if(world.battle.ships, [](const Ship& ship) { return !is_drone(ship.tag); });
        result.ready = count_if(world.battle.ships, [](const Ship& ship) { return ship.ready; });
        result.seconds = max(World::rematch_frames - world.frames_over, 0) * frame_milliseconds / 1000 + 1;
        return result;
    }
    if (!match.playing()) return {match.station == 0 ? "" : "CEASE FIRE"};
    if (world.frames_in_match >= hint_frames) return {};
    const bool attacking = world.player().profile.team == Team::red;
    const StringView task = !match.terms.siege() ? "MATCH" : attacking ? "ATTACK THE STATION" : "DEFEND THE STATION";
    return {world.frames_in_match < banner_frames ? task : "", "F bullets   G warp   1 2 3 call   S scores"};
}

uint32_t MatchNotices::version() const {
    return Digest().add(banner, advice.size(), won, players, ready, seconds).value();
}

void MatchNotices::draw(Canvas& canvas) const {
    constexpr int advice_top = windscreen.bottom() - 88;
    stroke_text(canvas, banner, {Canvas::centre.x, is_verdict ? 102 : 168},
                {24, won ? Colour::green : Colour::white, Align::centre});
    draw_line(canvas, advice, advice_top, is_verdict ? Colour::yellow : Colour::grey);
    if (ready > 0)
        draw_line(canvas, format("{} of {} ready: it begins within {} s", ready, players, seconds),
                  advice_top + line_height, Colour::white);
}

void Messages::step(Span<const Event> events) {
    lines_.erase_if([](Line& line) { return --line.frames_left <= 0; });
    for (const Event& event : events) {
        Line line{{}, Colour::white, message_frames};
        switch (event.kind) {
            case Event::Kind::called: line = {{}, Colour::green, call_frames}; break;
            case Event::Kind::refused: line = {{}, Colour::yellow, refusal_frames}; break;
            case Event::Kind::match_began:
                lines_.erase_if([](const Line& old) { return old.colour == Colour::white; });
                break;
            case Event::Kind::arrived:
            case Event::Kind::left: line.colour = Colour::cyan; break;
            default: continue;
        }
        ++added_;
        line.text = event.news;
        if (lines_.full()) lines_.erase(0);
        lines_.push_back(line);
    }
}

void Messages::draw(Canvas& canvas, int top) const {
    for (const Line& line : lines_) {
        draw_line(canvas, line.text, top, line.colour);
        top += line_height;
    }
}

}  // namespace dstar
