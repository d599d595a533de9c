// Joins a world to a session: other machines' ships come in, and the player's goes out.
#pragma once

#include "games/dstar/network/session.h"
#include "games/dstar/rules/world.h"

namespace dstar {

class Lan final : private Session::Host {
public:
    Lan(World& world, const Setup& setup, uint16_t peer_port);

    // Steps the world. While its ship is not in play, this only keeps the session going.
    void step(const Input& input, Output& output);
    void leave(Output& output);

    const Session& session() const { return session_; }
    int players() const { return session_.roster().heard_count(); }

private:
    void send(Endpoint to, Bytes payload) override { output_->send(to, payload); }
    void on_status(const Player& player, Bytes ship) override;
    void on_hit(Tag shooter, const Hit& hit) override;
    void on_missile(MissileId id) override;
    void on_death(const Player& victim, const Player* killer) override;

    void follow_roster();
    void report_changes();
    void send_events();
    void send_status();

    World& world_;
    Battle& battle_ = world_.battle;
    Session session_;
    Output* output_ = nullptr;  // That of the step in hand.
    size_t events_sent_ = 0;
    uint32_t frame_ = 0;
    int reported_players_ = 0;
    bool reported_master_ = false;
};

// The part of a status message that describes a ship and its missiles.
constexpr size_t ship_status_bytes_max = 36 + 27 * Ship::missiles_max;

void write_status(ByteWriter& writer, const Ship& ship);
// Leaves the ship alone and returns false unless every field is one that a real ship could have.
bool read_status(Bytes bytes, Ship& ship);

}  // namespace dstar
