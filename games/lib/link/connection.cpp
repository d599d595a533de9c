#include "games/lib/link/connection.h"

#include "games/lib/random.h"
#include "kernel/base/format.h"

namespace linked {
namespace {

constexpr int hello_interval = frames_in(0.3);
constexpr int name_interval = frames_in(1);
constexpr int second_opinion = frames_in(1);  // After one host's refusal, for another to answer.
constexpr int replies_per_frame = 2;          // To strangers. The rest must ask again.
constexpr int goodbye_copies = 3;

Message goodbye(uint32_t session, Ending ending) {
    return {.kind = Message::Kind::goodbye, .session = session, .ending = ending};
}

}  // namespace

Connection::Connection(const GameSpec& spec, const Setup& setup)
    : wire_(spec),
      port_(spec.udp_port),
      hosting_(!spec.guest.holds(setup.choices)),
      sought_(setup.peer),
      welcome_{.kind = Message::Kind::welcome,
               .session = Random(setup.seed).next(),
               .seed = setup.seed,
               .choices = setup.choices} {
    names_[own_player()] = setup.player_name;
    if (!setup.has_network) ending_ = Ending::no_card;
}

void Connection::receive(const Input& input, Output& output) {
    if (ending_) return;
    address_ = input.link.address;
    replies_left_ = replies_per_frame;
    if (players_ == 0) count_players(1, output);
    for (const Datagram& datagram : input.datagrams) {
        const Optional<Message> message = wire_.decode(datagram.payload);
        if (message && datagram.sender.address && !ending_) handle(datagram.sender, *message, output);
    }
}

void Connection::handle(Endpoint sender, const Message& message, Output& output) {
    if (hosting_) handle_as_host(sender, message, output);
    else if (!paired()) handle_as_seeker(sender, message);
    if (sender == peer_ && message.session == welcome_.session) handle_peer(message, output);
}

// A welcome commits the host to nothing, since a broadcast may have reached other hosts too.
// Its guest is whoever first answers with moves.
void Connection::handle_as_host(Endpoint sender, const Message& message, Output& output) {
    if (message.kind == Message::Kind::hello && message.other_version) {
        if (!refusal_) output.report("turned away a player with another version");
        refusal_ = Ending::version;
        reply(sender, goodbye(0, Ending::version), output);
    } else if (message.kind == Message::Kind::hello) {
        reply(sender, paired() ? goodbye(0, Ending::busy) : welcome_, output);
    } else if (message.kind == Message::Kind::moves && message.session == welcome_.session) {
        if (!paired() && message.first == 0) peer_ = sender;
        if (sender != peer_) reply(sender, goodbye(message.session, Ending::busy), output);
    }
}

void Connection::handle_as_seeker(Endpoint sender, const Message& message) {
    if (message.kind == Message::Kind::hello) return;
    if (message.other_version) {
        refusal_ = Ending::version;
    } else if (message.kind == Message::Kind::welcome) {
        peer_ = sender;
        welcome_ = message;
        frames_waited_ = 0;
    } else if (message.kind == Message::Kind::goodbye && message.ending == Ending::busy) {
        refusal_ = Ending::busy;
    }
}

void Connection::handle_peer(const Message& message, Output& output) {
    if (message.kind == Message::Kind::goodbye) end(message.ending, output);
    if (message.kind == Message::Kind::name) names_[1 - own_player()] = message.name;
    if (message.kind != Message::Kind::moves) return;
    count_players(players_max, output);
    if (!lockstep_.read(message)) end(Ending::desync, output);
}

void Connection::transmit(Output& output, bool advanced) {
    if (ending_ || !address_) return;
    if (!paired()) return seek(output);
    Message message{.kind = Message::Kind::moves, .session = welcome_.session};
    lockstep_.write(message);
    send(peer_, message, output);
    const PlayerName& own_name = names_[own_player()];
    if (!own_name.empty() && frames_paired_++ % name_interval == 0)
        send(peer_, {.kind = Message::Kind::name, .session = welcome_.session, .name = own_name}, output);
    frames_waited_ = advanced ? 0 : frames_waited_ + 1;
    if (frames_waited_ > patience) end(Ending::lost, output);
}

void Connection::seek(Output& output) {
    if (hosting_) return;
    if (frames_waited_ == 0) send({sought_ ? sought_ : broadcast_address, port_}, {}, output);
    frames_waited_ = (frames_waited_ + 1) % hello_interval;
    // A busy host may yet be free, but another version will stay one.
    if (refusal_ == Ending::version && ++frames_refused_ > second_opinion) end(Ending::version, output);
}

void Connection::end(Ending ending, Output& output) {
    if (ending_) return;
    say_goodbye(ending, output);
    ending_ = ending;
}

void Connection::say_goodbye(Ending ending, Output& output) {
    if (ending_) return;
    for (int copy = 0; paired() && copy < goodbye_copies; ++copy)
        send(peer_, goodbye(welcome_.session, ending), output);
    count_players(1, output);
}

void Connection::send(Endpoint to, const Message& message, Output& output) const {
    Array<uint8_t, Message::bytes_max> buffer;
    output.send(to, wire_.encode(message, buffer));
}

void Connection::reply(Endpoint to, const Message& message, Output& output) {
    if (replies_left_ == 0) return;
    --replies_left_;
    send(to, message, output);
}

void Connection::count_players(int players, Output& output) {
    if (players != players_) output.report(format<16>("{} players", players));
    players_ = players;
}

StringView describe(Ending ending) {
    constexpr StringView descriptions[] = {
        "the other player left",
        "the two machines fell out of step",
        "the other machine has another version",
        "the host is in a match",
        "lost the other player",
        "no network card",
    };
    return descriptions[static_cast<size_t>(ending)];
}

}  // namespace linked
