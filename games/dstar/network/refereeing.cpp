// Beginning, timing and ending a match, so that every machine shows the same result whatever is lost.
#include "games/dstar/network/lan.h"
#include "kernel/base/format.h"

namespace dstar {
namespace {

// The master tells everybody of the match, and once it is over so does everybody else, in case the master has gone.
constexpr int master_period = 8;
constexpr int echo_period = 4 * master_period;
// Seats and standings are brought up to date once in this many frames, each in a frame of its own.
constexpr int upkeep_period = 8;
constexpr int bursting_frames = frames_in(0.6);  // From when the last reactor goes until the station does.

}  // namespace

void write_match(MessageWriter& writer, const Match& match) {
    writer.u32(match.seed);
    writer.add(match.terms);
    writer.u16(match.frames_left + Match::closing_frames);
    writer.u8(match.station);
    writer.u32(match.signer);
    if (!match.over()) return;
    for (const Standing& standing : match.standings) {
        writer.u32(standing.tag);
        writer.u8(static_cast<uint8_t>(standing.team));
        writer.u16(standing.kills);
        writer.u16(standing.deaths);
        writer.add(standing.name);
    }
}

bool read_match(Bytes bytes, Match& match) {
    ByteReader reader(bytes, ByteOrder::big);
    match.seed = reader.u32();
    if (!read_terms(reader, match.terms)) return false;
    match.frames_left = reader.u16() - Match::closing_frames;
    match.station = reader.u8();
    match.signer = reader.u32();
    while (reader.ok() && !reader.rest().empty()) {
        Standing standing{reader.u32(), {}, static_cast<Team>(reader.u8()), reader.u16(), reader.u16()};
        if (!read_name(reader, standing.name) || standing.team > Team::blue || !match.standings.try_push_back(standing))
            return false;
    }
    return reader.ok() && match.seed != 0 && match.frames_played() >= 0 && match.station <= 100 &&
           match.over() != match.standings.empty() && !(match.over() && match.playing());
}

// Only the master's word begins or stops a match. But a result may come from anybody once it has stopped, and should
// two masters each have declared one, that of the lower tag stands.
void Lan::on_match(Bytes bytes, bool from_master) {
    Match told;
    if (!read_match(bytes, told)) return;
    if (told.seed != match_.seed || told.terms != match_.terms || (match_.over() && told.playing())) {
        if (!from_master) return;
        begin(told);
        if (told.over()) announce_result();
    } else if (told.over()) {
        if (match_.over() ? told.signer >= match_.signer : match_.playing() && !from_master) return;
        match_ = told;
        announce_result();
    } else if (from_master && !match_.over()) {
        match_.frames_left = told.frames_left;
        match_.station = told.station;
    }
}

void Lan::keep_time() {
    ++world_.frames_in_match;
    if (match_.over()) ++world_.frames_over;
    else if (match_.frames_left > -Match::closing_frames) --match_.frames_left;
    if (frame_ % upkeep_period == 1) seat_everybody();
    if (frame_ % upkeep_period == upkeep_period / 2 && !match_.over()) keep_standings();
    if (is_referee()) referee();
    was_alone_ = players() == 1;
    battle_.ceasefire = !match_.playing();

    if (announced_match_ != match_.seed && match_.playing()) {
        announced_match_ = match_.seed;
        battle_.emit_news(Event::Kind::match_began, match_.describe_terms());
        output_->report(format("match {:08x}: {}", match_.seed, match_.describe_terms()));
    }
    if (match_.station == 0) {
        Sphere& station = battle_.space.scenery[0];
        if (frames_doomed_++ == 0) battle_.emit_at(Event::Kind::station_fell, station.centre);
        if (frames_doomed_ > bursting_frames) station = {};
    }
    if (!was_alone_ &&
        (is_referee() ? frame_ % master_period == 0 : match_.over() && (frame_ + session_.me().id) % echo_period == 0))
        send_match();
}

void Lan::referee() {
    // A head start against robots would be no fair match.
    const bool has_met = was_alone_ && players() > 1;
    if (has_met || (frame_ % upkeep_period == 0 && !match_.terms.chosen() && wanted_terms().chosen()))
        return begin_new_match();
    if (match_.over()) {
        const auto is_waiting = [](const Ship& ship) { return !is_drone(ship.tag) && !ship.ready; };
        const bool anybody = find_if(battle_.ships, [](const Ship& ship) { return ship.ready; });
        if (anybody && (!find_if(battle_.ships, is_waiting) || world_.frames_over >= World::rematch_frames))
            begin_new_match();
    } else if (match_.frames_left <= -Match::closing_frames) {
        keep_standings();
        match_.signer = session_.me().tag;
        // It may only be cut off, and must not bring its win over robots back into the match of the others.
        if (players() == 1) score_afresh(0);
        announce_result();
    }
}

// Those of the first player who asked for any.
Terms Lan::wanted_terms() const {
    const Player* asker =
        find_if(session_.roster(), [](const Player& player) { return player.profile.terms.chosen(); });
    return asker ? asker->profile.terms : Terms{};
}

void Lan::begin_new_match() {
    Match match;
    match.seed = Random(match_.seed + session_.me().tag + frame_).next();
    match.terms = wanted_terms();
    match.frames_left = match.terms.minutes * Match::frames_a_minute;
    begin(match);
}

void Lan::begin(const Match& match) {
    match_ = match;
    frames_doomed_ = 0;
    score_afresh(match.seed);
    world_.begin_match();
    seat_everybody();
}

void Lan::score_afresh(uint32_t match) {
    earlier_kills_ = kills();
    session_.begin_match(match);
}

void Lan::seat_everybody() {
    Headcount players{};
    for (const Player& player : session_.roster()) {
        if (!player.heard) continue;
        ++players[static_cast<size_t>(team_of(player))];
        if (Ship* ship = &player == &session_.me() ? &world_.player() : battle_.find(player.tag)) dress(*ship, player);
    }
    Drones::seat(battle_, match_.terms, players);
}

// In a siege everybody needs a side.
Team Lan::team_of(const Player& player) const {
    if (player.profile.team != Team::none || !match_.terms.siege()) return player.profile.team;
    return player.id % 2 == 0 ? Team::red : Team::blue;
}

void Lan::dress(Ship& ship, const Player& player) const {
    const Team team = team_of(player);
    const bool dart = team == Team::none ? player.id % 2 == 0 : team == Team::red;
    ship.tag = player.tag;
    ship.profile.team = team;
    ship.fighter = player.profile.fighter != Fighter::any ? player.profile.fighter
                   : dart                                 ? Fighter::dart
                                                          : Fighter::crab;
    if (ship.named_for_id != player.id) ship.profile.name = dstar::name_of(player);
    ship.named_for_id = player.id;
}

// Once the match has stopped, those who leave keep their places.
void Lan::keep_standings() {
    const Roster& roster = session_.roster();
    if (match_.playing())
        match_.standings.erase_if([&](const Standing& standing) {
            return is_drone(standing.tag) ? !battle_.find(standing.tag) : !roster.find(standing.tag);
        });
    for (const Ship& ship : battle_.ships) {
        const Player* player = roster.find(ship.tag);
        if (player) match_.note(ship, player->score.match == match_.seed ? player->score : Score{});
        else if (is_drone(ship.tag) && !ship.is_reactor()) match_.note(ship, ship.score);
    }
    match_.rank();
    count_sides();
    if (!is_referee()) return;
    match_.station = min(match_.station, Drones::station_percent(battle_));
    if (match_.decided()) match_.frames_left = min(match_.frames_left, 0);
}

void Lan::count_sides() {
    world_.own_kills = match_.kills_of_side(session_.me().tag);
    world_.most_kills = match_.leader().kills;
}

void Lan::announce_result() {
    count_sides();
    world_.verdict = match_.verdict();
    world_.won = match_.won_by(session_.me().tag);
    announce(Event::Kind::match_ended, world_.verdict, world_.won);
    int place = 0;
    for (const Standing& standing : match_.standings)
        output_->report(format("{}. {}: kills {}, deaths {}", ++place, standing.name, standing.kills, standing.deaths));
}

void Lan::send_match() {
    MessageWriter message = session_.start_message(Kind::match);
    write_match(message, match_);
    session_.send_to_all(message);
}

}  // namespace dstar
