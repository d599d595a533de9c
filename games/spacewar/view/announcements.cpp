#include "games/spacewar/view/announcements.h"

#include "games/lib/vector/stroke_font.h"
#include "games/spacewar/view/words.h"

namespace spacewar {
namespace {

constexpr int opening_frames = frames_in(1.5);
constexpr int countdown_frames = frames_in(10);
constexpr int banner_y = 90;

[[gnu::noinline]] void banner(Canvas& canvas, StringView text) {
    stroke_text(canvas, text, {Canvas::centre.x, banner_y},
                {.height = 24, .colour = Colour::yellow, .align = Align::centre});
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

}  // namespace spacewar
