#include "games/dstar/network/session.h"

#include "games/lib/random.h"

namespace dstar {
namespace {

// Of the two messages that are not sent again later.
constexpr int copies = 3;

Tag random_tag(uint32_t seed) { return max(Random(seed).next(), drones_max + 1); }

}  // namespace

Session::Session(Host& host, uint32_t seed, const Profile& profile, Endpoint peer)
    : host_(host), tag_(random_tag(seed)), peer_(peer) {
    roster_.admit({tag_, 0, {}, profile});
    self().heard = true;
}

void Session::step(Link link, Span<const Datagram> datagrams) {
    take_link(link);
    if (!link.address) return;
    allowance_ = {};
    for (Player& player : roster_) player.silent_frames += player.tag == tag_ ? 0 : 1;
    for (const Datagram& datagram : datagrams.first(min(datagrams.size(), datagrams_max)))
        receive(datagram.sender, datagram.payload, false);
    if (is_master()) watch_players();
    else watch_master();
    call_out();
    ++frame_;
}

void Session::take_link(Link link) {
    link_ = link;
    self().subnet = subnet_of(link);
    if (online_ || !link.address) return;
    online_ = true;
    // Two machines that booted alike may have the same seed, but not the same address.
    const Tag tag = random_tag(tag_ + link.address.value);
    self().tag = tag;
    tag_ = tag;
}

Role Session::role() const {
    if (master_ == 0) return Role::listening;
    if (is_master()) return Role::master;
    const Player* submaster = roster_.submaster_of(me().subnet);
    return !submaster || submaster->tag == tag_ ? Role::submaster : Role::slave;
}

void Session::publish(Bytes ship) {
    MessageWriter message = start_message(Kind::current_status);
    message.add(Status{link_, me().score, ship});
    status_turn_ = (status_turn_ + 1) % status_period;
    for (const Player& player : roster_)
        if (player.id % status_period == status_turn_) send_share(player, message);
    for (const Endpoint& prober : probers_) send(prober, message);
    probers_.clear();
}

void Session::publish_drone(Tag drone, const Score& score, Bytes ship) {
    MessageWriter message = start_message(Kind::drone_status);
    message.u8(drone);
    message.add(Status{{}, score, ship});
    send_to_all(message);
}

void Session::report_hit(const Hit& hit) {
    const Player* victim = roster_.find(is_drone(hit.victim) ? master_ : hit.victim);
    if (!victim) return;
    MessageWriter message = start_message(Kind::just_scored);
    message.add(hit);
    for (int copy = 0; copy < copies; ++copy) send(victim->endpoint, message);
}

void Session::report_death(Tag killer) {
    Score& score = self().score;
    ++score.deaths;
    score.last_killer = killer;
    host_.on_death(me());
}

void Session::request_missile() {
    if (is_master() || master_ == 0) host_.on_missile(next_missile_id());
    else send_to_master(start_message(Kind::request_missile));
}

MissileId Session::next_missile_id() {
    last_missile_id_ = last_missile_id_ % UINT16_MAX + 1;
    return last_missile_id_;
}

void Session::leave() {
    for (int copy = 0; copy < copies; ++copy) send_to_all(start_message(Kind::died));
}

void Session::send_to_master(const MessageWriter& message) {
    if (const Player* master = roster_.find(master_)) send(master->endpoint, message);
}

void Session::send_to_all(const MessageWriter& message) {
    for (const Player& player : roster_) send_share(player, message);
}

// One player's share of a message to all. A crowded subnet gets one broadcast, made by its submaster if it is not
// this one.
void Session::send_share(const Player& player, const MessageWriter& message) {
    if (!player.subnet || !player.responsive() || roster_.count_on(player.subnet) < broadcast_threshold) {
        if (player.tag != tag_) send(player.endpoint, message);
        return;
    }
    if (&player != roster_.submaster_of(player.subnet)) return;
    if (player.subnet == subnet_of(link_)) return send({broadcast_address, game_port}, message);
    MessageWriter wrapper = start_message(Kind::broadcast);
    wrapper.bytes(message.written());
    send(player.endpoint, wrapper);
}

void Session::send_joining(Endpoint to) {
    MessageWriter message = start_message(Kind::joining);
    message.add(me().profile);
    send(to, message);
}

void Session::forward(Endpoint to, Endpoint origin, const Message& message) {
    MessageWriter wrapper = start_message(Kind::forwarded);
    wrapper.add(origin);
    wrapper.bytes(message.whole);
    if (wrapper.ok()) send(to, wrapper);
}

}  // namespace dstar
