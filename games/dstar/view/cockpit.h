// The instruments, sights and scoreboard. `session` is null without a network.
#pragma once

#include "games/dstar/network/session.h"
#include "games/dstar/rules/world.h"
#include "games/lib/solid/lens.h"

namespace dstar {

constexpr int top_line = 10;
// On both plain screens, its edges keep it out of the renderer's tiles that have text in them.
constexpr Rect windscreen{0, 40, Canvas::width, 440};
constexpr solid::Lens windscreen_lens{windscreen, 9};
constexpr Rect mirror{280, windscreen.y + 4, 240, 60};
constexpr int muzzle_offset = 260;  // The player's lasers come from the sill, this far to either side.

constexpr Point ball_centre{744, 541};
constexpr int ball_radius = 34;
constexpr Point scanner_centre{400, 541};
constexpr Point scanner_radius{118, 28};

// For how long after a hit the player is shown where it came from.
constexpr int hit_shown_frames = frames_in(1.0);

struct Points {
    uint32_t score = 0;
    uint32_t best = 0;
};

// The instruments above and below the windscreen, but for the two dials.
class Panel {
public:
    Panel(const World& world, const Session* session, Points points);

    // Changes whenever the steady parts do.
    uint32_t version() const;
    void draw_steady_parts(Canvas& canvas) const;
    // The throttle, and in a match the clock.
    void draw_moving_parts(Canvas& canvas) const;

private:
    int row_top(int row) const;
    void draw_gauge(Canvas& canvas, int row, int lit, Colour colour, int first_cell = 0) const;
    void draw_missile_rack(Canvas& canvas) const;
    void draw_lamps(Canvas& canvas) const;
    void draw_standing(Canvas& canvas) const;

    const World& world_;
    const Session* session_;
    int shield_cells_;
    int warp_cells_;
    Autopilot autopilot_;  // Off while it is overridden.
    Points points_;
    int players_;  // Zero until a game on the network is found or founded.
};

// The plane of the player's wings, seen from behind and above, with a stalk up or down to each ship in sight.
class Scanner {
public:
    // Like a radar's sweep, it comes to only a few ships in each step, which a 486 can afford in any crowd.
    void step(const Battle& battle);
    void draw(Canvas& canvas, const Battle& battle) const;

private:
    struct Blip {
        Point foot;
        int height = 0;
        Colour colour = Colour::black;  // For a ship that is not shown.

        static Blip of(const Battle& battle, const Ship& ship);
    };

    Array<Blip, decltype(Battle::ships)::capacity()> blips_{};
    size_t swept_ = 0;
};

// The plain display's edges of the panels and dials.
void draw_plain_cockpit(Canvas& canvas);
void draw_attitude(Canvas& canvas, const Orientation& attitude);

// On the windscreen itself.
void draw_radar_box(Canvas& canvas, const Ship& ship);
// The cursor, the player's lasers, and pointers to what is out of view.
void draw_sights(Canvas& canvas, const World& world, uint32_t frame);

// A warning low on the windscreen, and an announcement high on it. Either may be empty.
struct Notices {
    StringView warning{};
    Colour colour = Colour::red;
    FixedString<8> banner{};

    static Notices of(const World& world, bool looking_back);

    // Changes whenever the words do. They keep still, so that a glance always finds them.
    uint32_t version() const;
    void draw_words(Canvas& canvas) const;
    // They blink on either side of a warning.
    void draw_lamps(Canvas& canvas, uint32_t frame) const;
};

// How a match begins and how it ended.
struct MatchNotices {
    StringView banner{};
    StringView advice{};
    bool is_verdict = false;
    bool won = false;
    int players = 0;  // These three are for a rematch.
    int ready = 0;
    int seconds = 0;

    static MatchNotices of(const World& world);

    uint32_t version() const;
    void draw(Canvas& canvas) const;
};

// Lines that a match puts on the windscreen: calls, arrivals and departures.
class Messages {
public:
    void step(Span<const Event> events);
    uint32_t version() const { return added_ << 2 | lines_.size(); }
    void draw(Canvas& canvas, int top) const;

private:
    struct Line {
        Event::News text;
        Colour colour = Colour::white;
        int frames_left = 0;
    };

    FixedVector<Line, 3> lines_;  // When full, the oldest goes.
    uint32_t added_ = 0;
};

class Scoreboard {
public:
    // It unrolls and rolls up a row at a time, which spreads the cost of drawing it.
    void step(const World& world, const Session* session, bool wanted);

    // Empty while it is rolled up.
    Rect area() const;
    // Changes whenever its picture does.
    uint32_t version() const { return version_; }
    void draw(Canvas& canvas) const;

private:
    struct Row {
        Name name;
        Score score;
        Colour colour = Colour::grey;
        bool master = false;
        int place = 0;  // None if they are not ranked.
    };

    void read(const World& world, const Session* session);
    void read_match(const World& world, Tag master);
    // A long list is in two columns.
    int column_rows() const { return static_cast<int>(rows_.size() > 12 ? (rows_.size() + 1) / 2 : rows_.size()); }

    FixedVector<Row, Match::standings_max + 2> rows_;  // The pilots, and two teams.
    int rows_shown_ = 0;                               // The heading is one.
    uint32_t scores_digest_ = 0;
    uint32_t version_ = 0;
};

}  // namespace dstar
