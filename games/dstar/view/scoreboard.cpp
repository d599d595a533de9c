#include "games/dstar/view/cockpit.h"
#include "games/dstar/view/models.h"
#include "games/lib/digest.h"
#include "kernel/base/format.h"

namespace dstar {
namespace {

constexpr int width = 380;
constexpr int row_height = 19;
constexpr int margin_max = 8;
// From its left edge. There is room for plain VGA's wider text.
constexpr int name_left = 16;
constexpr int kills_right = 204;
constexpr int deaths_right = 284;
constexpr int note_left = 304;

Colour row_colour(Team team, bool own) {
    if (own) return Colour::white;
    return team == Team::none ? Colour::grey : colour_of(team, Fighter::dart);
}

uint32_t digest_of_scores(const World& world, const Session* session) {
    Digest digest;
    if (world.campaign()) {
        for (const Ship& ship : world.battle.ships) digest.add(ship.score.kills << 16 | ship.score.deaths);
    } else {
        digest.add(session->master());
        for (const Player& player : session->roster())
            if (player.heard)
                digest.add(player.tag + player.id + (uint32_t{player.score.kills} << 16 | player.score.deaths));
    }
    return digest.value();
}

}  // namespace

void Scoreboard::step(const World& world, const Session* session, bool wanted) {
    if (!wanted && rows_shown_ == 0) return;
    // Once it is rolling up, nobody is reading it.
    if (const uint32_t digest = wanted ? digest_of_scores(world, session) : scores_digest_; digest != scores_digest_) {
        scores_digest_ = digest;
        read(world, session);
        ++version_;
    }
    const int rows = clamp(rows_shown_ + (wanted ? 1 : -1), 0, static_cast<int>(rows_.size()) + 1);
    if (rows != rows_shown_) ++version_;
    rows_shown_ = rows;
}

void Scoreboard::read(const World& world, const Session* session) {
    rows_.clear();
    if (!world.campaign()) return read_players(*session);
    for (const Ship& ship : world.battle.ships)
        rows_.push_back({ship.profile.name, ship.score, row_colour(Team::none, &ship == &world.player())});
}

void Scoreboard::read_players(const Session& session) {
    FixedVector<const Player*, roster_max> ranking;
    for (const Player& player : session.roster())
        if (player.heard) ranking.push_back(&player);
    sort(ranking, [](const Player* a, const Player* b) {
        return a->score.kills != b->score.kills ? a->score.kills > b->score.kills : a->score.deaths < b->score.deaths;
    });

    const Player* me = &session.me();
    for (const Player* player : ranking)
        rows_.push_back({name_of(*player), player->score, row_colour(player->profile.team, player == me),
                         player->tag == session.master()});
    for (const Team team : Array<Team, 2>{Team::red, Team::blue}) {
        Score total;
        bool manned = false;
        for (const Player* player : ranking) {
            if (player->profile.team != team) continue;
            manned = true;
            total.kills += player->score.kills;
            total.deaths += player->score.deaths;
        }
        if (manned) rows_.push_back({team == Team::red ? "RED TEAM" : "BLUE TEAM", total, row_colour(team, false)});
    }
}

int Scoreboard::margin() const {
    return min((windscreen.height - (static_cast<int>(rows_.size()) + 1) * row_height) / 2, margin_max);
}

Rect Scoreboard::area() const {
    if (rows_shown_ == 0) return {};
    const int whole_height = (static_cast<int>(rows_.size()) + 1) * row_height + 2 * margin();
    return {Canvas::centre.x - width / 2, windscreen.centre().y - whole_height / 2, width,
            rows_shown_ * row_height + 2 * margin()};
}

void Scoreboard::draw(Canvas& canvas) const {
    const Rect box = area();
    if (box.empty()) return;
    if (Glow* glow = canvas.glow()) glow->fill(box, Paint::flat({6, 12, 28}));
    Point at{box.x, box.y + margin() + (row_height - canvas.text_height(1)) / 2};
    const auto print = [&](StringView name, StringView kills, StringView deaths, Colour colour) {
        canvas.text(name, at + Point{name_left, 0}, colour);
        canvas.text(kills, at + Point{kills_right, 0}, colour, 1, Align::right);
        canvas.text(deaths, at + Point{deaths_right, 0}, colour, 1, Align::right);
        at.y += row_height;
    };
    print("PILOT", "KILLS", "DEATHS", Colour::cyan);
    for (const Row& row : Span(rows_.data(), rows_shown_ - 1)) {
        if (row.master) canvas.text("master", at + Point{note_left, 0}, row.colour);
        print(row.name, format<5>("{}", row.score.kills), format<5>("{}", row.score.deaths), row.colour);
    }
    canvas.fill({box.x, box.y, box.width, 1}, Colour::blue);
    canvas.fill({box.x, box.bottom() - 1, box.width, 1}, Colour::blue);
}

}  // namespace dstar
