// The instruments, sights and scoreboard. `session` is null without a network.
#pragma once

#include "games/dstar/network/session.h"
#include "games/dstar/rules/world.h"
#include "games/lib/solid/lens.h"

namespace dstar {

constexpr int top_line = 2;
constexpr Rect windscreen{0, 26, Canvas::width, 466};
constexpr solid::Lens windscreen_lens{windscreen, 9};

// The instruments above and below the windscreen.
class Panel {
public:
    Panel(const World& world, const Session* session);

    // Changes whenever the steady parts do.
    uint32_t version() const;
    void draw_steady_parts(Canvas& canvas) const;
    void draw_moving_parts(Canvas& canvas) const;

private:
    void draw_missile_rack(Canvas& canvas) const;
    void draw_lamps(Canvas& canvas) const;
    void draw_standing(Canvas& canvas) const;

    const World& world_;
    const Session* session_;
    int shield_cells_;
    Autopilot autopilot_;  // Off while it is overridden.
    uint32_t score_;
    int players_;  // Zero until a game on the network is found or founded.
};

// On the windscreen itself.
void draw_radar_box(Canvas& canvas, const Ship& ship);
// The cursor, the player's lasers, and pointers to what is out of view.
void draw_sights(Canvas& canvas, const World& world, const Session* session, uint32_t frame);
// Warnings and announcements.
void draw_notices(Canvas& canvas, const World& world, bool looking_back, uint32_t frame);

// The scoreboard's heading, the pilots and two teams, at most.
int scoreboard_rows(const World& world, const Session* session);
// Changes whenever the scoreboard does.
uint32_t scoreboard_version(const World& world, const Session* session);
// Only its first rows, so that it can unroll.
void draw_scoreboard(Canvas& canvas, const World& world, const Session* session, int rows_shown);

}  // namespace dstar
