#include "games/spacewar/view/announcements.h"

#include "games/lib/vector/stroke_font.h"
#include "games/spacewar/view/scope.h"
#include "games/spacewar/view/words.h"

namespace spacewar {
namespace {

constexpr int opening_frames = frames_in(1.5);
constexpr int countdown_frames = frames_in(10);
constexpr int stall_frames = frames_in(0.5);
constexpr int banner_y = 90;

[[gnu::noinline]] void banner(Canvas& canvas, StringView text, int y = banner_y) {
    stroke_text(canvas, text, {Canvas::centre.x, y}, {.height = 24, .colour = Colour::yellow, .align = Align::centre});
}

void announce_round(Canvas& canvas, const Match& match, const Pilots& pilots) {
    const Arena& arena = match.arena();
    banner(canvas,
           Text(arena.rules.classic ? "round {}" : "level {}", arena.rules.classic ? match.round() : match.level()));
    for (int side = 0; side < sides; ++side) {
        const Point behind = launch_point(arena.rules, side) + Point{0, side == 0 ? 28 : -44};
        centred(canvas, pilot_of(match, side, pilots), behind, Colour::yellow);
    }
}

// As things stand: the survivor may yet be caught by a torpedo or the sun.
void announce_result(Canvas& canvas, const Match& match) {
    const bool first = match.arena().ships[0].alive();
    const bool second = match.arena().ships[1].alive();
    if (first != second) banner(canvas, Text("{} wins", match.name_of(first ? 0 : 1)));
    else if (!first) banner(canvas, "both lost");
    else banner(canvas, match.arena().frames_left() == 0 ? "out of time" : "out of torpedoes");
}

}  // namespace

void draw_announcements(Canvas& canvas, const Match& match, const Pilots& pilots) {
    const Arena& arena = match.arena();
    const int frames_left = arena.frames_left();
    if (match.over()) return;
    if (arena.decided()) announce_result(canvas, match);
    else if (arena.frame < opening_frames) announce_round(canvas, match, pilots);
    else if (frames_left == 0) banner(canvas, "shields failing");
    else if (frames_left < countdown_frames) banner(canvas, Text("{}", frames_left * frame_milliseconds / 1000 + 1));
}

void draw_lobby(Canvas& canvas, const Connection& connection) {
    if (connection.ending()) return;
    const auto line = [&](int row, StringView text, Colour colour = Colour::white) {
        centred(canvas, text, {Canvas::centre.x, Canvas::centre.y + row * 28}, colour);
    };
    draw_sky(canvas, Canvas::area, 0);
    banner(canvas, connection.hosting() ? "waiting for a player" : "looking for a host", Canvas::centre.y - 70);
    if (!connection.address()) line(0, "Getting an address", Colour::grey);
    else if (connection.hosting())
        line(0, Text("On the other machine, type: spacewar join {}", to_text(connection.address())));
    else if (connection.sought()) line(0, Text("Calling {}", to_text(connection.sought())));
    else line(0, "On the other machine, type: spacewar host");
    if (connection.refusal()) line(1, describe(*connection.refusal()), Colour::red);
    line(3, "Esc quits", label_colour);
}

void draw_link_trouble(Canvas& canvas, const Connection& connection) {
    if (connection.frames_waited() > stall_frames && !connection.ending())
        centred(canvas, "Waiting for the other machine", {Canvas::centre.x, Canvas::height - 60}, Colour::red);
}

}  // namespace spacewar
