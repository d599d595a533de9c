// Runs a match: other machines' ships come in, and this one's go out. With no network, it is a match of one player.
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
    // In all the matches so far.
    int kills() const { return earlier_kills_ + session_.me().score.kills; }

private:
    struct Guest {
        Tag tag = 0;
        Name name;
    };

    // lan.cpp: the ships.
    void send(Endpoint to, Bytes payload) override { output_->send(to, payload); }
    void on_status(const Player& player, Bytes ship) override;
    void on_drone(Tag drone, const Status& status) override;
    void on_hit(Tag shooter, const Hit& hit) override;
    void on_missile(MissileId id) override;
    void on_death(const Player& victim) override { count_death(victim.tag, victim.score.last_killer); }
    void on_other_version(Endpoint from, uint8_t version) override;

    void take_status(Ship& ship, Bytes status);
    void count_death(Tag victim, Tag killer);
    Name name_of(Tag tag) const;
    void coast_ships();
    void report_changes();
    void announce(Event::Kind kind, StringView news, bool by_player = false);
    void send_events();
    void send_status();

    // refereeing.cpp: the match. The master is the referee, and so is a machine that has yet to find one.
    bool is_referee() const { return session_.master() == 0 || session_.role() == Role::master; }
    void on_match(Bytes bytes, bool from_master) override;
    void keep_time();
    void referee();
    Terms wanted_terms() const;
    void begin(const Match& match);
    void begin_new_match();
    void score_afresh(uint32_t match);
    void seat_everybody();
    Team team_of(const Player& player) const;
    void dress(Ship& ship, const Player& player) const;
    void keep_standings();
    void count_sides();
    void announce_result();
    void send_match();

    World& world_;
    Battle& battle_ = world_.battle;
    Match& match_ = world_.match;
    Session session_;
    Drones drones_;
    Output* output_ = nullptr;  // That of the step in hand.
    size_t events_sent_ = 0;
    uint32_t frame_ = 0;
    uint32_t announced_match_ = 0;
    int earlier_kills_ = 0;
    int frames_doomed_ = 0;                  // Since the station lost its last reactor.
    FixedVector<Guest, roster_max> guests_;  // The other players whose arrival has been announced.
    int reported_players_ = 0;
    bool reported_master_ = false;
    bool was_alone_ = true;
};

// The part of a status message that describes a ship and its missiles.
constexpr size_t ship_status_bytes_max = 39 + 27 * Ship::missiles_max;

void write_status(ByteWriter& writer, const Ship& ship);
// Leaves the ship alone and returns false unless every field is one that a real ship could have.
bool read_status(Bytes bytes, Ship& ship);

// The standings are sent only once the match is over.
void write_match(MessageWriter& writer, const Match& match);
bool read_match(Bytes bytes, Match& match);

}  // namespace dstar
