#include "games/spacewar/view/view.h"

#include "games/lib/vector/light.h"
#include "games/lib/vector/stroke_font.h"
#include "games/spacewar/view/scenery.h"

namespace spacewar {
namespace {

constexpr int opening_frames = frames_in(1.5);
constexpr int countdown_frames = frames_in(10);
constexpr int hint_frames = frames_in(8);
constexpr int banner_y = 90;
constexpr int hint_y = 535;

[[gnu::noinline]] void banner(Canvas& canvas, StringView text) {
    stroke_text(canvas, text, {Canvas::centre.x, banner_y},
                {.height = 24, .colour = Colour::yellow, .align = Align::centre});
}

// Below the first ship and above the second, unless that would be off the arena.
void draw_label(Canvas& canvas, const Arena& arena, int side, StringView name) {
    constexpr int clearance = 26;
    if (!arena.ships[side].flying()) return;
    const Point ship = arena.ships[side].body.position.rounded();
    const Rect area = arena.rules.world.area();
    const int height = canvas.text_height(1);
    const int half_width = static_cast<int>(name.size()) * height * Font::width / Font::height / 2 + 1;
    const int above = ship.y - clearance - height, below = ship.y + clearance;
    const bool goes_below = above < area.y || (side == 0 && below + height <= area.bottom());
    centred(canvas, name, {clamp(ship.x, area.x + half_width, area.right() - half_width), goes_below ? below : above},
            Colour::yellow);
}

void announce_round(Canvas& canvas, const World& world, const Players& players) {
    const Arena& arena = world.arena();
    banner(canvas,
           Text(arena.rules.classic ? "round {}" : "level {}", arena.rules.classic ? world.round() : world.level()));
    for (int side = 0; side < sides; ++side) draw_label(canvas, arena, side, player_name(world, side, players));
}

// As things stand: the survivor may yet be caught by a torpedo or the sun.
void announce_result(Canvas& canvas, const World& world, const Players& players) {
    const bool first = world.arena().ships[0].alive();
    const bool second = world.arena().ships[1].alive();
    const StringView name = players.names[first ? 0 : 1];
    if (first != second) banner(canvas, Text("{} wins", name.empty() ? world.name_of(first ? 0 : 1) : name));
    else if (!first) banner(canvas, "both lost");
    else banner(canvas, world.arena().frames_left() == 0 ? "out of time" : "out of torpedoes");
}

// For someone who has no score yet. In 3060 the ships begin in orbit.
void hint_at_orbit(Canvas& canvas, const World& world, const Players& players) {
    const Arena& arena = world.arena();
    if (players.best_score != 0 || world.round() != 1 || !arena.rules.classic || !arena.rules.sun.present()) return;
    if (arena.frame < hint_frames && !arena.decided())
        centred(canvas, "To orbit: turn side-on to the sun, and thrust", {Canvas::centre.x, hint_y}, Colour::yellow);
}

// The words that come and go over the arena.
void draw_announcements(Canvas& canvas, const World& world, const Players& players) {
    const Arena& arena = world.arena();
    const int frames_left = arena.frames_left();
    if (world.over()) return;
    if (Glow* glow = canvas.glow()) set_afterglow(*glow);
    hint_at_orbit(canvas, world, players);
    if (arena.decided()) announce_result(canvas, world, players);
    else if (arena.frame < opening_frames) announce_round(canvas, world, players);
    else if (frames_left == 0) banner(canvas, "shields failing");
    else if (frames_left < countdown_frames) banner(canvas, Text("{}", frames_left * frame_milliseconds / 1000 + 1));
}

}  // namespace

void View::step(const World& world) {
    if (world.arena().rules.classic) classic_.step(world.arena());
    else colour_.step(world.arena());
}

void View::draw(Canvas& canvas, const World& world) const {
    const bool stars = world.choices()[option::stars];
    const uint32_t points = world.score(players.own_side);
    Digest version;
    version.add(world.round(), world.over(), points, classic_.sky_drift(canvas),
                players.names[other_side(players.own_side)].size());
    canvas.backdrop(version.value(), [&] { draw_backdrop(canvas, world, stars); });
    draw_gauges(canvas, world);
    if (world.arena().rules.classic) classic_.draw(canvas, world.arena());
    else colour_.draw(canvas, world.arena(), stars);
    draw_announcements(canvas, world, players);
}

[[gnu::cold]] void View::draw_backdrop(Canvas& canvas, const World& world, bool stars) const {
    const Rules& rules = world.arena().rules;
    if (Glow* glow = canvas.glow()) set_afterglow(*glow);
    if (stars && rules.classic) {
        draw_sky(canvas, rules.world.area(), classic_.sky_drift(canvas));
    } else if (stars) {
        draw_faint_stars(canvas, Canvas::area);
        draw_far_worlds(canvas);
    }
    draw_panels(canvas, world, players);
}

}  // namespace spacewar
