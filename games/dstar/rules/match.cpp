#include "games/dstar/rules/match.h"

#include "kernel/base/format.h"

namespace dstar {

const Standing* Match::find(Tag pilot) const {
    return find_if(standings, [&](const Standing& standing) { return standing.tag == pilot; });
}

void Match::note(const Ship& ship, const Score& score) {
    if (!find(ship.tag) && !standings.try_push_back({ship.tag, {}})) return;
    *const_cast<Standing*>(find(ship.tag)) = {ship.tag, ship.profile.name, ship.profile.team, score.kills,
                                              score.deaths};
}

void Match::rank() {
    sort(standings, [](const Standing& a, const Standing& b) { return a.beats(b); });
}

Standing Match::total_of(Team team) const {
    Standing total{0, {}, team};
    for (const Standing& standing : standings) {
        if (standing.team != team) continue;
        if (total.name.empty()) total.name = team == Team::red ? "Red team" : "Blue team";
        total.kills += standing.kills;
        total.deaths += standing.deaths;
    }
    return total;
}

Standing Match::leader() const {
    Standing best{0, {}, Team::none, 0, UINT16_MAX};
    const auto consider = [&](const Standing& side) {
        if (side.name.empty() || best.beats(side)) return;
        if (side.beats(best)) best = side;
        else best.name.clear();
    };
    consider(total_of(Team::red));
    consider(total_of(Team::blue));
    for (const Standing& standing : standings)
        if (standing.team == Team::none) consider(standing);
    return best;
}

Standing Match::winner() const { return terms.siege() ? total_of(station == 0 ? Team::red : Team::blue) : leader(); }

int Match::kills_of_side(Tag pilot) const {
    const Standing* own = find(pilot);
    return !own ? 0 : own->team == Team::none ? own->kills : total_of(own->team).kills;
}

bool Match::decided() const { return terms.siege() ? station == 0 : terms.kills != 0 && leader().kills >= terms.kills; }

bool Match::won_by(Tag pilot) const {
    const Standing* own = find(pilot);
    const Standing best = winner();
    return own && !best.name.empty() && (best.team == Team::none ? best.tag == pilot : best.team == own->team);
}

Event::News Match::describe_terms() const {
    const auto time = format<12>(terms.minutes == 1 ? "{} minute" : "{} minutes", terms.minutes);
    if (terms.siege()) return format("Red has {} to wreck the station's reactors", time).view();
    if (terms.kills == 0) return format("Most kills in {}", time).view();
    return format("First to {}, or most kills in {}", terms.kills, time).view();
}

Event::News Match::verdict() const {
    if (terms.siege()) return station == 0 ? "Red destroyed the station" : "Blue held the station";
    const Standing best = leader();
    return format(best.name.empty() ? "A draw" : "{} wins", best.name).view();
}

}  // namespace dstar
