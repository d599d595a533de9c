// Finds the other machine, carries the lockstep's datagrams, and notices when the link is over.
#pragma once

#include "games/lib/frame_time.h"
#include "games/lib/link/lockstep.h"

namespace linked {

class Connection {
public:
    static constexpr int patience = frames_in(5);  // Without a frame played, before the other side is lost.

    Connection(const GameSpec& spec, const Setup& setup);

    // Each step calls these two, with any use of the lockstep between them.
    void receive(const Input& input, Output& output);
    void transmit(Output& output, bool advanced);

    void end(Ending ending, Output& output);
    // For a player who quits, and so needs no telling why.
    void say_goodbye(Ending ending, Output& output);

    bool hosting() const { return hosting_; }
    int own_player() const { return hosting_ ? 0 : 1; }
    bool paired() const { return static_cast<bool>(peer_.address); }
    Optional<Ending> ending() const { return ending_; }
    Lockstep& lockstep() { return lockstep_; }
    const Wire& wire() const { return wire_; }
    int frames_waited() const { return frames_waited_; }

    // The host's seed and choices, once paired.
    uint32_t seed() const { return welcome_.seed; }
    const Choices& choices() const { return welcome_.choices; }

    const PlayerNames& names() const { return names_; }

    // For the waiting screen.
    IpAddress address() const { return address_; }
    IpAddress sought() const { return sought_; }
    Optional<Ending> refusal() const { return refusal_; }

private:
    void handle(Endpoint sender, const Message& message, Output& output);
    void handle_as_host(Endpoint sender, const Message& message, Output& output);
    void handle_as_seeker(Endpoint sender, const Message& message);
    void handle_peer(const Message& message, Output& output);
    void seek(Output& output);
    void send(Endpoint to, const Message& message, Output& output) const;
    void reply(Endpoint to, const Message& message, Output& output);
    void count_players(int players, Output& output);

    Wire wire_;
    uint16_t port_;
    bool hosting_;
    IpAddress sought_;
    PlayerNames names_{};
    IpAddress address_;
    Endpoint peer_;
    Message welcome_;
    Lockstep lockstep_;
    Optional<Ending> ending_;
    Optional<Ending> refusal_;  // The last that this side gave or got before pairing.
    int players_ = 0;
    int frames_waited_ = 0;
    int frames_refused_ = 0;
    int frames_paired_ = 0;
    int replies_left_ = 0;
};

// Such as "the other player left".
StringView describe(Ending ending);

}  // namespace linked
