#include "games/dstar/network/lan.h"

#include "kernel/base/format.h"

namespace dstar {
namespace {

constexpr int missile_request_period = frames_in(0.3);

Profile profile_of(const Name& name, const Choices& choices) {
    const Terms terms{choices[option::game], uint8_t(choices[option::kills]), uint8_t(choices[option::minutes]),
                      choices[option::robots]};
    return {name, choices[option::team], choices[option::ship], terms.chosen() ? terms : Terms{}};
}

}  // namespace

Lan::Lan(World& world, const Setup& setup, uint16_t peer_port)
    : world_(world),
      session_(*this, world.seeds().session, profile_of(world.player().profile.name, setup.choices),
               {setup.peer, peer_port}),
      drones_(world.seeds().campaign) {
    begin_new_match();
}

void Lan::step(const Input& input, Output& output) {
    output_ = &output;
    ++frame_;
    world_.begin_step();
    events_sent_ = 0;
    session_.step(input.link, input.datagrams);
    world_.player().tag = session_.me().tag;
    report_changes();
    if (world_.in_play()) keep_time();
    else was_alone_ = true;
    coast_ships();
    if (world_.in_play()) {
        world_.step_player(input.players[0]);
        if (is_referee()) drones_.fly(battle_, match_.terms);
        battle_.fly_bullets();
    }
    send_events();
    send_status();
}

void Lan::send_events() {
    while (events_sent_ < battle_.events.size()) {
        const Event& event = battle_.events[events_sent_++];
        if (event.kind == Event::Kind::hit_remote) session_.report_hit(event.hit);
        if (event.kind != Event::Kind::destroyed) continue;
        if (!is_drone(event.hit.victim)) {
            session_.report_death(event.killer);
        } else if (Ship* drone = battle_.find(event.hit.victim)) {
            ++drone->score.deaths;
            drone->score.last_killer = event.killer;
            if (event.killer == session_.me().tag) session_.count_kill();
            count_death(drone->tag, event.killer);
        }
    }
}

// A new master takes the drones over from where it last saw them.
void Lan::coast_ships() {
    const bool flies_drones = is_referee();
    battle_.ships.erase_if([&](Ship& ship) {
        if (is_drone(ship.tag)) {
            ship.remote = !flies_drones;
        } else if (ship.remote) {
            const Player* player = session_.roster().find(ship.tag);
            if (!player || !player->responsive()) return true;
        }
        if (ship.remote) battle_.coast(ship);
        return false;
    });
}

void Lan::report_changes() {
    const Role role = session_.role();
    if (role == Role::listening) return;
    if (role == Role::master && !reported_master_) output_->report("this machine is the master");
    reported_master_ = role == Role::master;
    const int count = players();
    if (count != reported_players_) output_->report(format("{} players", count));
    reported_players_ = count;

    // One is looked at in each frame.
    const Roster& roster = session_.roster();
    const Player& player = roster[frame_ % roster.size()];
    const auto is_player = [&](const Guest& guest) { return guest.tag == player.tag; };
    if (player.heard && &player != &session_.me() && !find_if(guests_, is_player) &&
        guests_.try_push_back({player.tag, dstar::name_of(player)}))
        announce(Event::Kind::arrived, format("{} has arrived", guests_.back().name));
    if (const size_t at = frame_ % max(guests_.size(), size_t{1}); !guests_.empty() && !roster.find(guests_[at].tag)) {
        announce(Event::Kind::left, format("{} has left", guests_[at].name));
        guests_.erase(at);
    }
}

void Lan::announce(Event::Kind kind, StringView news, bool by_player) {
    battle_.emit_news(kind, news, by_player);
    output_->report(news);
}

void Lan::send_status() {
    if (world_.player().needs_missile_id() && frame_ % missile_request_period == 0) session_.request_missile();
    const bool has_audience = session_.roster().size() > 1;
    for (const Ship& ship : battle_.ships) {
        const bool drone = is_drone(ship.tag);
        if (ship.remote || (drone && !(has_audience && (frame_ + ship.tag) % Session::status_period == 0))) continue;
        uint8_t buffer[ship_status_bytes_max];
        ByteWriter writer(buffer, ByteOrder::big);
        write_status(writer, ship);
        if (drone)
            session_.publish_drone(ship.tag, {ship.score.kills, ship.score.deaths, ship.score.last_killer, match_.seed},
                                   writer.written());
        else session_.publish(writer.written());
    }
}

void Lan::leave(Output& output) {
    output_ = &output;
    session_.leave();
}

void Lan::on_status(const Player& player, Bytes status) {
    Ship* ship = battle_.find(player.tag);
    if (!ship) {
        if (!battle_.ships.try_push_back({})) return;
        ship = &battle_.ships.back();
        ship->remote = true;
        dress(*ship, player);
    }
    if (ship->remote) take_status(*ship, status);
}

void Lan::on_drone(Tag drone, const Status& status) {
    Ship* ship = battle_.find(drone);
    if (!ship) return;
    const bool has_died = ship->alive && is_later(status.score.deaths, ship->score.deaths);
    ship->remote = true;
    ship->score = status.score;
    take_status(*ship, status.ship);
    if (!has_died) return;
    ship->frames_dead = 0;
    if (status.score.last_killer == session_.me().tag) session_.count_kill();
    count_death(drone, status.score.last_killer);
}

// What has changed shows what the ship has done.
void Lan::take_status(Ship& ship, Bytes status) {
    const bool was_alive = ship.alive;
    const bool was_warping = ship.warping();
    const uint8_t bullets_fired = ship.bullets_fired;
    const uint8_t calls_made = ship.calls_made;
    if (!read_status(status, ship) || !was_alive) return;
    if (!ship.alive) battle_.explode(ship);
    if (ship.warping() && !was_warping) battle_.emit_at(Event::Kind::warped, ship.pose.position);
    if (ship.bullets_fired != bullets_fired) battle_.fire_bullet(ship);
    if (ship.calls_made != calls_made) battle_.hear_call(ship);
}

void Lan::on_hit(Tag shooter, const Hit& hit) {
    if (Ship* victim = battle_.find(hit.victim); victim && !victim->remote) battle_.take_hit(*victim, shooter, hit);
    send_events();  // At once, since the next datagram may be the shooter's goodbye.
}

void Lan::on_missile(MissileId id) {
    Ship& ship = world_.player();
    const bool in_use = find_if(ship.missiles, [&](const Missile& missile) { return missile.id == id; });
    if (ship.needs_missile_id() && !in_use) ship.loaded_id = id;
}

// The session counts a player's kills. COM1 carries what the other machines see too.
void Lan::count_death(Tag victim, Tag killer) {
    if (Ship* drone = battle_.find(killer); drone && is_drone(killer) && !drone->remote) ++drone->score.kills;
    output_->report(battle_.announce_death(name_of(victim), name_of(killer), killer == session_.me().tag));
}

Name Lan::name_of(Tag tag) const {
    if (const Player* player = session_.roster().find(tag)) return dstar::name_of(*player);
    const Ship* ship = battle_.find(tag);
    return ship ? ship->profile.name : Name{};
}

void Lan::on_other_version(Endpoint from, uint8_t version) {
    announce(Event::Kind::refused, format(version < protocol_version ? "{} has an older version, and must upgrade"
                                                                     : "{} has a newer version: you must upgrade",
                                          to_text(from.address)));
}

}  // namespace dstar
