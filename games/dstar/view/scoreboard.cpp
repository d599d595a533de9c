#include "games/dstar/view/cockpit.h"
#include "games/dstar/view/models.h"
#include "games/lib/digest.h"
#include "kernel/base/format.h"

namespace dstar {
namespace {

constexpr int left = 250;
constexpr int row_height = 20;

class Table {
public:
    Table(Canvas& canvas, size_t rows, int rows_shown)
        : canvas_(canvas),
          top_(max(windscreen.y, windscreen.centre().y - static_cast<int>(rows + 4) * row_height / 2)),
          rows_left_(rows_shown) {
        print("PILOT         KILLS DEATHS", Colour::dark_cyan);
    }

    void add(StringView name, const Score& score, StringView note, Colour colour) {
        print(format<36>("{:<12} {:6} {:6}  {}", name, score.kills, score.deaths, note), colour);
    }

private:
    void print(StringView line, Colour colour) {
        if (--rows_left_ < 0) return;
        canvas_.text(line, {left, top_}, colour);
        top_ += row_height;
    }

    Canvas& canvas_;
    int top_;
    int rows_left_;
};

Colour row_colour(Team team, bool own) {
    if (own) return Colour::white;
    return team == Team::none ? Colour::grey : colour_of(team, Fighter::dart);
}

void list_players(Canvas& canvas, const Session& session, int rows_shown) {
    FixedVector<const Player*, roster_max> ranking;
    for (const Player& player : session.roster())
        if (player.heard) ranking.push_back(&player);
    sort(ranking, [](const Player* a, const Player* b) {
        return a->score.kills != b->score.kills ? a->score.kills > b->score.kills : a->score.deaths < b->score.deaths;
    });

    Table table(canvas, ranking.size(), rows_shown);
    for (const Player* player : ranking)
        table.add(name_of(*player), player->score, player->tag == session.master() ? "master" : "",
                  row_colour(player->profile.team, player == &session.me()));
    for (const Team team : Array<Team, 2>{Team::red, Team::blue}) {
        Score total;
        bool manned = false;
        for (const Player* player : ranking) {
            if (player->profile.team != team) continue;
            manned = true;
            total.kills += player->score.kills;
            total.deaths += player->score.deaths;
        }
        if (manned) table.add(team == Team::red ? "RED TEAM" : "BLUE TEAM", total, "", row_colour(team, false));
    }
}

}  // namespace

int scoreboard_rows(const World& world, const Session* session) {
    return 1 + static_cast<int>(world.campaign() ? world.battle.ships.size() : session->roster().size() + 2);
}

uint32_t scoreboard_version(const World& world, const Session* session) {
    Digest digest;
    if (world.campaign()) {
        for (const Ship& ship : world.battle.ships) digest.add(ship.score.kills, ship.score.deaths);
    } else {
        digest.add(session->master());
        for (const Player& player : session->roster())
            digest.add(player.tag, player.id, player.heard, player.score.kills, player.score.deaths);
    }
    return digest.value();
}

void draw_scoreboard(Canvas& canvas, const World& world, const Session* session, int rows_shown) {
    if (!world.campaign()) return list_players(canvas, *session, rows_shown);
    Table table(canvas, world.battle.ships.size(), rows_shown);
    for (const Ship& ship : world.battle.ships)
        table.add(ship.profile.name, ship.score, "", row_colour(Team::none, &ship == &world.player()));
}

}  // namespace dstar
