#include "games/dstar/network/lan.h"

#include "kernel/base/format.h"

namespace dstar {
namespace {

constexpr int missile_request_period = frames_in(0.3);

void apply_profile(Ship& ship, const Player& player) {
    const Team team = player.profile.team;
    const bool dart = team == Team::none ? player.id % 2 == 0 : team == Team::red;
    ship.tag = player.tag;
    ship.profile.team = team;
    ship.fighter = dart ? Fighter::dart : Fighter::crab;
}

}  // namespace

Lan::Lan(World& world, const Setup& setup, uint16_t peer_port)
    : world_(world),
      session_(*this, world.seeds().session, {world.player().profile.name, setup.choices[option::team]},
               {setup.peer, peer_port}) {}

void Lan::step(const Input& input, Output& output) {
    output_ = &output;
    world_.begin_step();
    events_sent_ = 0;
    session_.step(input.link, input.datagrams);
    follow_roster();
    report_changes();
    if (world_.in_play()) world_.step_player(input.players[0]);
    send_events();
    send_status();
}

void Lan::send_events() {
    while (events_sent_ < battle_.events.size()) {
        const Event& event = battle_.events[events_sent_++];
        if (event.kind == Event::Kind::hit_remote) session_.report_hit(event.hit);
        if (event.kind == Event::Kind::destroyed) session_.report_death(event.killer);
    }
}

void Lan::follow_roster() {
    apply_profile(world_.player(), session_.me());
    battle_.ships.erase_if([&](Ship& ship) {
        if (!ship.remote) return false;
        const Player* player = session_.roster().find(ship.tag);
        if (!player || !player->responsive()) return true;
        battle_.coast(ship);
        return false;
    });
}

void Lan::report_changes() {
    const Role role = session_.role();
    if (role == Role::listening) return;
    if (role == Role::master && !reported_master_) output_->report("this machine is the master");
    reported_master_ = role == Role::master;
    if (players() != reported_players_) output_->report(format("{} players", players()));
    reported_players_ = players();
}

void Lan::send_status() {
    const Ship& ship = world_.player();
    ++frame_;
    if (ship.needs_missile_id() && frame_ % missile_request_period == 0) session_.request_missile();
    uint8_t buffer[ship_status_bytes_max];
    ByteWriter writer(buffer, ByteOrder::big);
    write_status(writer, ship);
    session_.publish(writer.written());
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
    }
    if (!ship->remote) return;
    apply_profile(*ship, player);
    const bool was_alive = ship->alive;
    if (read_status(status, *ship) && was_alive && !ship->alive) battle_.explode(*ship);
}

void Lan::on_hit(Tag shooter, const Hit& hit) {
    battle_.take_hit(world_.player(), shooter, hit);
    send_events();  // At once, since the next datagram may be the shooter's goodbye.
}

void Lan::on_missile(MissileId id) {
    Ship& ship = world_.player();
    const bool in_use = find_if(ship.missiles, [&](const Missile& missile) { return missile.id == id; });
    if (ship.needs_missile_id() && !in_use) ship.loaded_id = id;
}

// COM1 carries what the other machines see too.
void Lan::on_death(const Player& victim, const Player* killer) {
    const Name killer_name = killer ? name_of(*killer) : Name{};
    output_->report(battle_.announce_death(name_of(victim), killer_name, killer == &session_.me()));
}

}  // namespace dstar
