// Checks who sent each message, and acts on those from players.
#include "games/dstar/network/session.h"

namespace dstar {
namespace {

constexpr bool is_loopback(IpAddress address) { return address.value >> 24 == 127; }

// What is sent to everybody, and so may come through a submaster.
constexpr bool is_news(Kind kind) {
    return kind == Kind::current_status || kind == Kind::welcome || kind == Kind::died || kind == Kind::drone_status ||
           kind == Kind::match;
}

}  // namespace

void Session::receive(Endpoint from, Bytes datagram, bool forwarded) {
    const Optional<Message> message = parse_message(datagram);
    if (!message) return forwarded ? void() : receive_foreign(from, datagram);
    if (message->sender == tag_) return;
    Player* player = roster_.find(message->sender);
    const bool introduces = message->kind == Kind::joining || message->kind == Kind::welcome;
    // A player may turn up somewhere new, but only while nothing is coming from where it was thought to be.
    if (player && player->endpoint != from) {
        if (player->responsive() || (message->kind != Kind::current_status && !introduces)) return;
        player->endpoint = from;
    }
    if (!player && (!introduces || allowance_.strangers-- <= 0)) return;
    if (allowance_.bytes < 0) return;
    if (!forwarded) allowance_.bytes -= static_cast<int>(datagram.size());

    if (message->kind == Kind::welcome) receive_welcome(from, *message, forwarded);
    else if (!player) receive_joining(from, *message, forwarded);
    else if (!forwarded || is_news(message->kind)) receive_from_player(*player, *message);
}

void Session::receive_from_player(Player& player, const Message& message) {
    switch (message.kind) {
        case Kind::current_status: return receive_status(player, message);
        case Kind::just_scored: return receive_hit(player, message);
        case Kind::drone_status:
            if (player.tag == master_) receive_drone(message);
            return;
        case Kind::match:
            if (player.match_sequence != 0 && is_overtaken(message.sequence, player.match_sequence)) return;
            player.match_sequence = message.sequence;
            return host_.on_match(message.body, player.tag == master_);
        case Kind::died: return receive_goodbye(player.tag);
        case Kind::are_you_there:
        case Kind::request_missile: return answer(player, message.kind);
        case Kind::forwarded: return receive_forwarded(player, message.body);
        case Kind::missile:
            if (const Optional<MissileId> id = parse_missile_id(message.body); id && player.tag == master_)
                host_.on_missile(*id);
            return;
        case Kind::broadcast:
            if (const Optional<Message> news = parse_message(message.body);
                news && news->sender == player.tag && is_news(news->kind)) {
                forward({broadcast_address, game_port}, player.endpoint, *news);
                receive(player.endpoint, news->whole, true);
            }
            return;
        default: return;
    }
}

void Session::receive_status(Player& player, const Message& message) {
    const Optional<Status> status = parse_status(message.body);
    if (!status || (player.responsive() && !is_later(message.sequence, player.status_sequence))) return;
    const uint16_t deaths_before = status->score.match == player.score.match ? player.score.deaths : 0;
    const bool has_died =
        player.heard && is_later(status->score.deaths, deaths_before) && status->score.match == me().score.match;
    // A late hit is still welcome, but the mark must not fall so far behind that the numbers wrap.
    const uint16_t oldest_hit = message.sequence - 1024;
    if (!player.responsive() || is_later(oldest_hit, player.hit_sequence)) player.hit_sequence = oldest_hit;
    player.heard = true;
    player.silent_frames = 0;
    player.status_sequence = message.sequence;
    player.score = status->score;
    // Behind NAT, or on another port, it would miss a broadcast.
    const bool in_the_open = player.endpoint == Endpoint{status->link.address, game_port};
    player.subnet = in_the_open ? subnet_of(status->link) : IpAddress{};

    host_.on_status(player, status->ship);
    if (!has_died) return;
    if (player.score.last_killer == tag_) count_kill();
    host_.on_death(player);
}

void Session::receive_drone(const Message& message) {
    if (message.body.empty() || !is_drone(message.body[0])) return;
    const Tag drone = message.body[0];
    uint16_t& mark = drone_sequences_[drone - 1];
    const Optional<Status> status = parse_status(message.body.subspan(1));
    if (!status || status->score.match != me().score.match || is_overtaken(message.sequence, mark)) return;
    mark = message.sequence;
    host_.on_drone(drone, *status);
}

// The answer lets the other side say so too, even if no broadcast of ours reaches it.
void Session::receive_foreign(Endpoint from, Bytes datagram) {
    const Optional<Foreign> foreign = parse_foreign(datagram);
    if (!foreign) return;
    if (!foreign->is_answer && allowance_.answers-- > 0) send(from, start_message(Kind::other_version));
    if (frame_ < next_foreign_frame_) return;
    next_foreign_frame_ = frame_ + foreign_period;
    host_.on_other_version(from, foreign->version);
}

void Session::receive_hit(Player& player, const Message& message) {
    const Optional<Hit> hit = parse_hit(message.body);
    if (!hit || !player.heard || !is_later(message.sequence, player.hit_sequence)) return;
    if (hit->victim != tag_ && !(is_drone(hit->victim) && is_master())) return;
    if (hit->drone != 0 && player.tag != master_) return;
    player.hit_sequence = message.sequence;
    host_.on_hit(hit->drone != 0 ? hit->drone : player.tag, *hit);
}

void Session::receive_forwarded(const Player& relay, Bytes body) {
    ByteReader reader(body, ByteOrder::big);
    const Endpoint origin = read_endpoint(reader);
    if (reader.ok()) receive(seen_from_here(origin, relay.endpoint), reader.rest(), true);
}

void Session::answer(const Player& player, Kind question) {
    if (allowance_.answers-- <= 0) return;
    if (question == Kind::are_you_there) {
        probers_.try_push_back(player.endpoint);
        if (is_master()) send_welcome(&player.endpoint);
    } else if (is_master()) {
        MessageWriter grant = start_message(Kind::missile);
        grant.u16(next_missile_id());
        send(player.endpoint, grant);
    }
}

// Another machine's loopback address means that machine.
Endpoint Session::seen_from_here(Endpoint reported, Endpoint reporter) {
    if (is_loopback(reported.address) && !is_loopback(reporter.address)) reported.address = reporter.address;
    return reported;
}

}  // namespace dstar
