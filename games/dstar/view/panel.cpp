// The instruments above and below the windscreen.
#include "games/dstar/view/cockpit.h"
#include "games/dstar/view/models.h"
#include "games/lib/digest.h"
#include "kernel/base/format.h"

namespace dstar {
namespace {

constexpr Colour frame_colour = Colour::blue;
constexpr Colour label_colour = Colour::dark_cyan;
constexpr int first_row = 506;
constexpr int row_height = 31;
constexpr int gauge_left = 96;
constexpr int gauge_cells = 8;
constexpr int cell_pitch = 20;
constexpr int lamps_left = 556;

constexpr int row_top(int row) { return first_row + row * row_height; }

void draw_frame(Canvas& canvas) {
    constexpr int sill = windscreen.bottom() + 2;
    canvas.line({0, windscreen.y - 2}, {Canvas::width - 1, windscreen.y - 2}, Colour::dark_blue);
    canvas.line({0, sill}, {Canvas::width - 1, sill}, frame_colour);
}

constexpr int cells_for(int value, int full) { return (value * gauge_cells + full - 1) / full; }

// In cells, so that a change redraws only one of them.
void draw_gauge(Canvas& canvas, int row, int lit, Colour colour) {
    for (int cell = 0; cell < gauge_cells; ++cell)
        canvas.fill({gauge_left + cell * cell_pitch, row_top(row) + 3, cell_pitch - 3, 10},
                    cell < lit ? colour : Colour::dark_blue);
}

constexpr Point ball_centre{744, 548};
constexpr int ball_radius = 34;
constexpr Point scanner_centre{400, 548};
constexpr Point scanner_radius{118, 28};
constexpr int stalk_max = 16;
// The scanner's scale shrinks with distance, and this far out is halfway to its rim.
constexpr int scanner_half_range = 450;

// Cosines and sines round a half turn.
constexpr int table_bits = 8;
constexpr Point fine_half_circle[] = {{237, 98},  {181, 181},  {98, 237},  {0, 256},
                                      {-98, 237}, {-181, 181}, {-237, 98}, {-256, 0}};
constexpr Point coarse_half_circle[] = {{181, 181}, {0, 256}, {-181, 181}, {-256, 0}};

void draw_half_ellipse(Canvas& canvas, Point centre, Point major, Point minor, Span<const Point> turns, Colour colour) {
    Point from = centre + major;
    for (const Point turn : turns) {
        const Point to = centre + Point{(major.x * turn.x + minor.x * turn.y) >> table_bits,
                                        (major.y * turn.x + minor.y * turn.y) >> table_bits};
        canvas.line(from, to, colour);
        from = to;
    }
}

void draw_face(Canvas& canvas, Point centre, Point radius) {
    draw_half_ellipse(canvas, centre, {radius.x, 0}, {0, radius.y}, fine_half_circle, Colour::blue);
    draw_half_ellipse(canvas, centre, {radius.x, 0}, {0, -radius.y}, fine_half_circle, Colour::blue);
    canvas.dot(centre, Colour::yellow, 3);
}

void draw_blip(Canvas& canvas, const Vec3& seen, Colour colour) {
    const int right = seen.x.floor();
    const int ahead = seen.z.floor();
    const int span = scanner_half_range + max(abs(right), abs(ahead)) + min(abs(right), abs(ahead)) / 2;
    const Point foot = scanner_centre + Point{right * scanner_radius.x / span, -ahead * scanner_radius.y / span};
    const int height = seen.y.floor();
    const Point head = foot - Point{0, height * stalk_max / (scanner_half_range + abs(height))};
    canvas.line(foot, head, colour);
    canvas.dot(head, colour, 3);
}

void draw_dial_faces(Canvas& canvas) {
    draw_face(canvas, ball_centre, {ball_radius + 4, ball_radius + 4});
    draw_face(canvas, scanner_centre, scanner_radius);
}

// A ball that keeps still in space while the ship turns round it. Its equator is the arena's horizon.
void draw_attitude(Canvas& canvas, const Orientation& attitude) {
    // The half of the equator that lies ahead bulges away from whichever pole is also ahead.
    const Vec2 zenith{attitude.right().y, -attitude.up().y};
    const Fixed climb = attitude.forward().y;
    const Vec2 skyward = Vec2::unit(zenith.angle()) * ball_radius;
    draw_half_ellipse(canvas, ball_centre, Vec2{-skyward.y, skyward.x}.rounded(), (skyward * -climb).rounded(),
                      coarse_half_circle, Colour::white);
    const bool climbing = climb >= 0;
    canvas.dot(ball_centre + (zenith * (climbing ? ball_radius : -ball_radius)).rounded(),
               climbing ? Colour::cyan : Colour::orange, 3);
}

// The plane of the player's wings, seen from behind and above, with a stalk up or down to each ship in sight.
void draw_scanner(Canvas& canvas, const Battle& battle) {
    const Ship& player = battle.ships[0];
    for (const Ship& ship : battle.ships)
        if (&ship != &player && can_see(player, ship))
            draw_blip(canvas, player.pose.to_local(ship.pose.position), colour_of(ship));
}

}  // namespace

Panel::Panel(const World& world, const Session* session)
    : world_(world),
      session_(session),
      shield_cells_(cells_for(world.player().shield, Ship::shield_max)),
      autopilot_(world.input().autopilot_flying() ? world.input().autopilot() : Autopilot::off),
      score_(world.campaign() ? world.campaign()->score() : session->me().score.kills),
      players_(session && session->role() != Role::listening ? session->roster().heard_count() : 0) {}

uint32_t Panel::version() const {
    const Ship& ship = world_.player();
    Digest digest;
    digest.add(shield_cells_, autopilot_, score_, players_);
    digest.add(ship.missiles.size(), ship.loading, ship.armed(), ship.radar, ship.lock != 0);
    if (world_.campaign())
        digest.add(world_.campaign()->wave(), world_.campaign()->kills_wanted(), world_.campaign()->ships_left());
    return digest.value();
}

void Panel::draw_steady_parts(Canvas& canvas) const {
    constexpr StringView labels[] = {"SHIELD", "SPEED", "MISSILES"};
    draw_frame(canvas);
    for (int row = 0; row < 3; ++row) canvas.text(labels[row], {8, row_top(row)}, label_colour);
    draw_gauge(canvas, 0, shield_cells_,
               shield_cells_ > 4   ? Colour::green
               : shield_cells_ > 2 ? Colour::yellow
                                   : Colour::red);
    draw_missile_rack(canvas);
    draw_lamps(canvas);
    draw_dial_faces(canvas);
    draw_standing(canvas);
}

void Panel::draw_moving_parts(Canvas& canvas) const {
    draw_gauge(canvas, 1, cells_for(world_.player().throttle, Ship::throttle_max), Colour::cyan);
    draw_scanner(canvas, world_.battle);
    draw_attitude(canvas, world_.player().pose.orientation);
}

void Panel::draw_missile_rack(Canvas& canvas) const {
    const Ship& ship = world_.player();
    const size_t spare = Ship::missiles_max - ship.missiles.size();
    for (size_t slot = 0; slot < Ship::missiles_max; ++slot) {
        Colour colour = slot < spare ? Colour::grey : Colour::dark_blue;
        if (slot + 1 == spare && ship.loading) colour = ship.armed() ? Colour::red : Colour::yellow;
        canvas.fill({gauge_left + static_cast<int>(slot) * cell_pitch, row_top(2) + 5, cell_pitch - 3, 6}, colour);
    }
}

void Panel::draw_lamps(Canvas& canvas) const {
    const Ship& ship = world_.player();
    const auto lamp = [&](int row, StringView text, bool lit, Colour colour) {
        canvas.text(text, {lamps_left, row_top(row)}, lit ? colour : Colour::dark_grey);
    };
    const bool locked = ship.lock != 0;
    lamp(0, locked ? "RADAR LOCKED" : "RADAR", ship.radar, locked ? Colour::red : Colour::yellow);
    lamp(1, autopilot_ == Autopilot::aggressive ? "AUTO ATTACK" : "AUTO", autopilot_ != Autopilot::off, Colour::green);
    lamp(2, ship.loading && !ship.armed() ? "ARMING" : "ARMED", ship.loading,
         ship.armed() ? Colour::red : Colour::yellow);
}

void Panel::draw_standing(Canvas& canvas) const {
    canvas.text(format<10>("{}", score_), {Canvas::width - 8, top_line}, Colour::white, 1, Align::right);
    if (const Campaign* campaign = world_.campaign()) {
        const auto line = format<32>("WAVE {}  TO GO {}  SHIPS {}", campaign->wave(), campaign->kills_wanted(),
                                     campaign->ships_left());
        canvas.text(line, {360, top_line}, label_colour);
    }
    if (!session_) return;
    const StringView state = players_ == 0 ? "LISTENING" : players_ == 1 ? "WAITING" : "{} PLAYERS";
    canvas.text(format<12>(state, players_), {626, top_line}, Colour::green);
}

}  // namespace dstar
