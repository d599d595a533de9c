// The instruments above and below the windscreen.
#include "games/dstar/view/cockpit.h"
#include "games/lib/digest.h"
#include "kernel/base/format.h"

namespace dstar {
namespace {

constexpr Colour label_colour = Colour::dark_cyan;
constexpr int first_row = 501;
constexpr int row_height = 31;
constexpr int match_row_height = 22;  // It has one more gauge.
constexpr int gauge_left = 96;
constexpr int gauge_cells = 8;
constexpr int cell_pitch = 20;
constexpr Point first_lamp{556, 497};
constexpr int lamp_pitch = 23;

constexpr int cells_for(int value, int full) { return (value * gauge_cells + full - 1) / full; }

}  // namespace

int Panel::row_top(int row) const {
    return first_row + (world_.campaign() ? row * row_height : row * match_row_height - 2);
}

// In cells, so that a change redraws only one of them.
void Panel::draw_gauge(Canvas& canvas, int row, int lit, Colour colour, int first_cell) const {
    for (int cell = first_cell; cell < gauge_cells; ++cell)
        canvas.fill({gauge_left + cell * cell_pitch, row_top(row) + 3, cell_pitch - 3, 10},
                    cell < lit ? colour : Colour::dark_blue);
}

Panel::Panel(const World& world, const Session* session, Points points)
    : world_(world),
      session_(session),
      shield_cells_(cells_for(world.player().shield, Ship::shield_max)),
      warp_cells_(gauge_cells - cells_for(world.player().frames_to_warp, Ship::warp_charge_frames)),
      autopilot_(world.input().autopilot_flying() ? world.input().autopilot() : Autopilot::off),
      points_(points),
      players_(session && session->role() != Role::listening ? session->roster().heard_count() : 0) {}

uint32_t Panel::version() const {
    const Ship& ship = world_.player();
    Digest digest;
    digest.add(shield_cells_, warp_cells_, autopilot_, points_.score, players_);
    digest.add(ship.missiles.size(), ship.loading, ship.armed(), ship.radar, ship.lock != 0);
    if (!world_.campaign())
        digest.add(world_.match.seed, world_.match.station, world_.own_kills, world_.most_kills, ship.profile.team);
    else digest.add(world_.campaign()->wave(), world_.campaign()->kills_wanted(), world_.campaign()->ships_left());
    return digest.value();
}

void Panel::draw_steady_parts(Canvas& canvas) const {
    constexpr StringView labels[] = {"SHIELD", "SPEED", "MISSILES", "WARP"};
    for (int row = 0; row < (world_.campaign() ? 3 : 4); ++row)
        canvas.text(labels[row], {8, row_top(row)}, label_colour);
    draw_gauge(canvas, 0, shield_cells_,
               shield_cells_ > 4   ? Colour::green
               : shield_cells_ > 2 ? Colour::yellow
                                   : Colour::red);
    draw_gauge(canvas, 1, gauge_cells, Colour::cyan);
    if (!world_.campaign())
        draw_gauge(canvas, 3, warp_cells_, warp_cells_ == gauge_cells ? Colour::white : Colour::blue);
    draw_missile_rack(canvas);
    draw_lamps(canvas);
    draw_standing(canvas);
}

void Panel::draw_moving_parts(Canvas& canvas) const {
    // The steady parts show it full, and this puts out the cells that are not lit.
    draw_gauge(canvas, 1, 0, Colour::cyan, cells_for(world_.player().throttle, Ship::throttle_max));
    if (world_.campaign()) return;
    const int seconds = (max(world_.match.frames_left, 0) * frame_milliseconds + 999) / 1000;
    canvas.text(format<5>("{}:{:02}", seconds / 60, seconds % 60), {Canvas::width - 6, top_line},
                seconds > 10 ? Colour::white : Colour::red, 1, Align::right);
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
        canvas.text(text, first_lamp + Point{0, row * lamp_pitch}, lit ? colour : Colour::dark_grey);
    };
    const bool locked = ship.lock != 0;
    lamp(0, locked ? "RADAR LOCKED" : "RADAR", ship.radar, locked ? Colour::red : Colour::yellow);
    lamp(1, autopilot_ == Autopilot::aggressive ? "AUTO ATTACK" : "AUTO", autopilot_ != Autopilot::off, Colour::green);
    lamp(2, ship.loading && !ship.armed() ? "ARMING" : "ARMED", ship.loading,
         ship.armed() ? Colour::red : Colour::yellow);
    const StringView state = players_ == 0 ? "LISTENING" : players_ == 1 ? "WAITING" : "{} PLAYERS";
    if (session_) lamp(3, format<12>(state, players_), true, Colour::green);
}

void Panel::draw_standing(Canvas& canvas) const {
    const auto print = [&](StringView text, int right, Colour colour) {
        canvas.text(text, {right, top_line}, colour, 1, Align::right);
    };
    if (const Campaign* campaign = world_.campaign()) {
        print(format<10>("{}", points_.score), Canvas::width - 6, Colour::white);
        print(format<16>("BEST {}", max(points_.best, points_.score)), 726, Colour::yellow);
        return print(format<32>("WAVE {}  TO GO {}  SHIPS {}", campaign->wave(), campaign->kills_wanted(),
                                campaign->ships_left()),
                     608, label_colour);
    }
    const Match& match = world_.match;
    const Team team = world_.player().profile.team;
    const StringView side = team == Team::none ? "KILLS" : team == Team::red ? "RED" : "BLUE";
    if (match.terms.siege())
        return print(format<32>("{} TEAM   STATION {}%", side, match.station), 726, Colour::yellow);
    print(format<32>(match.terms.kills == 0 ? "{} {}   LEADER {}" : "{} {}   LEADER {} OF {}", side, world_.own_kills,
                     world_.most_kills, match.terms.kills),
          726, Colour::yellow);
}

}  // namespace dstar
