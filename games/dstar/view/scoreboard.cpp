#include "games/dstar/view/cockpit.h"
#include "games/dstar/view/models.h"
#include "games/lib/digest.h"
#include "kernel/base/format.h"

namespace dstar {
namespace {

constexpr int width = 380;
constexpr int row_height = 19;
constexpr int margin = 8;
// From its left edge. There is room for plain VGA's wider text.
constexpr int place_right = 28;
constexpr int name_left = 38;
constexpr int kills_right = 216;
constexpr int deaths_right = 292;
constexpr int note_left = 308;

Colour row_colour(Team team, bool own) {
    if (own) return Colour::white;
    return team == Team::none ? Colour::grey : colour_of(team, Fighter::dart);
}

uint32_t digest_of_scores(const World& world, const Session* session) {
    Digest digest;
    if (world.campaign()) {
        for (const Ship& ship : world.battle.ships) digest.add(ship.score.kills << 16 | ship.score.deaths);
    } else {
        digest.add(session ? session->master() : 0, world.match.seed, world.match.signer);
        for (const Standing& standing : world.match.standings)
            digest.add(standing.tag + static_cast<int>(standing.team) +
                       (uint32_t{standing.kills} << 16 | standing.deaths));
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
    const int rows = clamp(rows_shown_ + (wanted ? 1 : -1), 0, column_rows() + 1);
    if (rows != rows_shown_) ++version_;
    rows_shown_ = rows;
}

void Scoreboard::read(const World& world, const Session* session) {
    rows_.clear();
    if (!world.campaign()) return read_match(world, session ? session->master() : 0);
    for (const Ship& ship : world.battle.ships)
        rows_.push_back({ship.profile.name, ship.score, row_colour(Team::none, &ship == &world.player())});
}

void Scoreboard::read_match(const World& world, Tag master) {
    const auto add = [&](const Standing& standing, int place) {
        rows_.push_back({standing.name,
                         {standing.kills, standing.deaths},
                         row_colour(standing.team, standing.tag == world.player().tag),
                         master != 0 && standing.tag == master,
                         place});
    };
    int place = 0;
    const Standing* above = nullptr;
    for (const Standing& standing : world.match.standings) {
        if (!above || above->beats(standing)) place = static_cast<int>(rows_.size()) + 1;
        add(standing, place);
        above = &standing;
    }
    for (const Team team : Array<Team, 2>{Team::red, Team::blue})
        if (const Standing total = world.match.total_of(team); !total.name.empty()) add(total, 0);
}

Rect Scoreboard::area() const {
    if (rows_shown_ == 0) return {};
    const int whole_width = column_rows() < static_cast<int>(rows_.size()) ? 2 * width : width;
    const int whole_height = (column_rows() + 1) * row_height + 2 * margin;
    return {Canvas::centre.x - whole_width / 2, windscreen.centre().y - whole_height / 2, whole_width,
            rows_shown_ * row_height + 2 * margin};
}

void Scoreboard::draw(Canvas& canvas) const {
    const Rect box = area();
    if (box.empty()) return;
    if (Glow* glow = canvas.glow()) glow->fill(box, Paint::flat({6, 12, 28}));
    for (int column = 0; column < box.width / width; ++column) {
        Point at{box.x + column * width, box.y + margin + (row_height - canvas.text_height(1)) / 2};
        const auto print = [&](StringView name, StringView kills, StringView deaths, Colour colour) {
            canvas.text(name, at + Point{name_left, 0}, colour);
            canvas.text(kills, at + Point{kills_right, 0}, colour, 1, Align::right);
            canvas.text(deaths, at + Point{deaths_right, 0}, colour, 1, Align::right);
            at.y += row_height;
        };
        print("PILOT", "KILLS", "DEATHS", Colour::cyan);
        const Span<const Row> rest = Span<const Row>(rows_).subspan(column * column_rows());
        for (const Row& row : rest.first(min(rest.size(), static_cast<size_t>(rows_shown_ - 1)))) {
            if (row.master) canvas.text("master", at + Point{note_left, 0}, row.colour);
            if (row.place != 0)
                canvas.text(format<2>("{}", row.place), at + Point{place_right, 0}, row.colour, 1, Align::right);
            print(row.name, format<5>("{}", row.score.kills), format<5>("{}", row.score.deaths), row.colour);
        }
    }
    canvas.fill({box.x, box.y, box.width, 1}, Colour::blue);
    canvas.fill({box.x, box.bottom() - 1, box.width, 1}, Colour::blue);
}

}  // namespace dstar
