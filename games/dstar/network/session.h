// One machine's part in a network game. It knows who is playing and how to reach them, and nothing of flight.
// Every fact is sent again and again, so no message needs an acknowledgement.
#pragma once

#include "games/dstar/network/roster.h"
#include "kernel/base/array.h"

namespace dstar {

enum class Role : uint8_t { listening, slave, submaster, master };

class Session {
public:
    static constexpr int listen_frames = frames_in(5.0);
    static constexpr int broadcast_threshold = 4;
    static constexpr int status_period = 3;  // In frames.
    static constexpr int foreign_period = frames_in(30.0);

    // What may be read in one frame. The rest is dropped, so a flood costs no more than this.
    static constexpr size_t datagrams_max = 48;
    static constexpr int bytes_max = 3072;
    static constexpr int strangers_max = 2;  // Messages from outside the game.
    static constexpr int answers_max = 4;    // To probes and requests for missiles.

    // What a session needs of the game around it.
    class Host {
    public:
        virtual void send(Endpoint to, Bytes payload) = 0;
        virtual void on_status(const Player& player, Bytes ship) = 0;
        virtual void on_hit(Tag shooter, const Hit& hit) = 0;
        virtual void on_missile(MissileId id) = 0;
        // Once for each of a player's deaths, this player's included.
        virtual void on_death(const Player& victim) = 0;
        // Only from the master. The drone's tag is in range, and the score is for the match being played.
        virtual void on_drone(Tag drone, const Status& status) = 0;
        virtual void on_match(Bytes match, bool from_master) = 0;
        // At most once in `foreign_period`.
        virtual void on_other_version(Endpoint from, uint8_t version) = 0;
    };

    // `peer` is a player to call as well as broadcasting, or has no address.
    Session(Host& host, uint32_t seed, const Profile& profile, Endpoint peer);

    // Once a frame. Nothing is sent until the link has an address.
    void step(Link link, Span<const Datagram> datagrams);

    // Once a frame. The others take turns to be told, so that no one frame has to send to them all.
    void publish(Bytes ship);
    void publish_drone(Tag drone, const Score& score, Bytes ship);
    // For a message to all whose body the session does not look inside.
    MessageWriter start_message(Kind kind) { return {kind, tag_, ++sequence_}; }
    void send_to_all(const MessageWriter& message);

    // From now on, scores from any other match are ignored.
    void begin_match(uint32_t seed) { self().score = {.match = seed}; }
    void count_kill() { ++self().score.kills; }
    void report_hit(const Hit& hit);
    void report_death(Tag killer);
    // The answer comes to Host::on_missile, unless it is lost.
    void request_missile();
    void leave();

    Role role() const;
    Tag master() const { return master_; }
    const Roster& roster() const { return roster_; }
    const Player& me() const { return *roster_.find(tag_); }

private:
    // Somewhere that another game may be found.
    struct Contact {
        Endpoint endpoint;
        int calls_left = 0;
    };

    struct Allowance {
        int bytes = bytes_max;
        int strangers = strangers_max;
        int answers = answers_max;
    };

    Player& self() { return *roster_.find(tag_); }
    bool is_master() const { return master_ == tag_; }

    // session.cpp: what is sent.
    void take_link(Link link);
    void send(Endpoint to, const MessageWriter& message) { host_.send(to, message.written()); }
    void send_to_master(const MessageWriter& message);
    void send_share(const Player& player, const MessageWriter& message);
    void send_joining(Endpoint to);
    void forward(Endpoint to, Endpoint origin, const Message& message);
    MissileId next_missile_id();

    // receiving.cpp: what arrives.
    void receive(Endpoint from, Bytes datagram, bool forwarded);
    void receive_from_player(Player& player, const Message& message);
    void receive_status(Player& player, const Message& message);
    void receive_drone(const Message& message);
    void receive_foreign(Endpoint from, Bytes datagram);
    void receive_hit(Player& player, const Message& message);
    void receive_forwarded(const Player& relay, Bytes body);
    void answer(const Player& player, Kind question);
    static Endpoint seen_from_here(Endpoint reported, Endpoint reporter);

    // mastership.cpp: keeping one master and one roster.
    void receive_joining(Endpoint from, const Message& message, bool forwarded);
    void receive_welcome(Endpoint from, const Message& message, bool forwarded);
    void receive_goodbye(Tag tag);
    Optional<Entries> read_welcome(Endpoint from, const Message& message) const;
    void meet_rival(Endpoint from, Tag rival, const Entries& entries);
    void send_welcome(const Endpoint* only_to = nullptr);
    void call_out();
    void watch_players();
    void watch_master();
    void drop(const Player& player);

    Host& host_;
    Tag tag_;
    Tag master_ = 0;
    Link link_;
    bool online_ = false;
    Roster roster_;
    Endpoint peer_;
    FixedVector<Contact, 4> lost_;  // When full, the oldest is forgotten.
    Allowance allowance_;
    uint32_t frame_ = 0;
    int frames_without_master_ = 0;
    bool roster_changed_ = false;
    uint8_t status_turn_ = 0;
    uint16_t sequence_ = 0;
    uint16_t welcome_sequence_ = 0;
    Array<uint16_t, drones_max> drone_sequences_{};
    uint32_t next_foreign_frame_ = 0;
    MissileId last_missile_id_ = 0;
    FixedVector<Endpoint, answers_max> probers_;  // Each gets a copy of the next status.
};

}  // namespace dstar
