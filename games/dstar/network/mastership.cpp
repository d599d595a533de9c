// Joining, dropping, succession and merging: whatever is lost, the players settle on one master and its list.
#include "games/dstar/network/session.h"

namespace dstar {
namespace {

constexpr int welcome_period = frames_in(0.5);
constexpr int probe_period = frames_in(0.25);
constexpr int listening_call_period = frames_in(0.5);
constexpr int call_period = frames_in(1.5);
constexpr int calls_to_a_lost_player = 80;

constexpr int drop_after_frames = frames_in(8.0);
// Frames without a welcome: the master is probed, then its heir takes over, and then anybody does.
constexpr int doubt_after_frames = frames_in(1.5);
constexpr int heir_after_frames = frames_in(4.0);
constexpr int anybody_after_frames = frames_in(7.0);

// Of two masters, the one with more players stays, so that a stray cannot upset a crowd's match; or else the lower tag.
constexpr bool outranks(Tag master, size_t players, Tag other, size_t other_players) {
    return players != other_players ? players > other_players : master < other;
}

const Entry* find_entry(const Entries& entries, Tag tag) {
    return find_if(entries, [&](const Entry& entry) { return entry.tag == tag; });
}

}  // namespace

void Session::receive_joining(Endpoint from, const Message& message, bool forwarded) {
    const Optional<Profile> profile = parse_profile(message.body);
    if (!profile && !message.body.empty()) return;
    if (is_master()) {
        if (!profile) return send_welcome(&from);
        // A machine that has started again need not wait for its old self to be dropped.
        if (const Player* old = roster_.find(from); old && old->tag != tag_ && old->heard && !old->responsive())
            roster_.remove(old->tag);
        roster_changed_ |= roster_.admit({message.sender, 0, from, *profile});
        return;
    }
    // The submaster hears a neighbour's broadcast too, and one copy is enough.
    const bool neighbour = subnet_of({from.address, link_.netmask}) == subnet_of(link_);
    const Player* master = roster_.find(master_);
    if (master && !forwarded && (!neighbour || role() != Role::slave)) forward(master->endpoint, from, message);
}

void Session::receive_welcome(Endpoint from, const Message& message, bool forwarded) {
    const bool from_master = message.sender == master_;
    const bool unattached = master_ == 0 || frames_without_master_ >= doubt_after_frames;
    if (from_master && !unattached && !is_later(message.sequence, welcome_sequence_)) return;
    const Optional<Entries> entries = read_welcome(from, message);
    if (!entries) return;

    // Nobody follows a new master away from the people they are playing with.
    const bool leaves_someone = find_if(
        roster_, [&](const Player& player) { return player.responsive() && !find_entry(*entries, player.tag); });
    const bool better =
        !leaves_someone && (unattached || outranks(message.sender, entries->size(), master_, roster_.size()));
    if (better || (from_master && find_entry(*entries, tag_))) {
        roster_.follow(*entries);
        master_ = message.sender;
        welcome_sequence_ = message.sequence;
        frames_without_master_ = 0;
    } else if (is_master()) {
        meet_rival(from, message.sender, *entries);
    } else if (from_master || unattached) {
        send_joining(from);
    } else if (const Player* master = roster_.find(master_); master && !forwarded) {
        forward(master->endpoint, from, message);
    }
}

// The master lists addresses as it sees them, which may not be how they look from here.
Optional<Entries> Session::read_welcome(Endpoint from, const Message& message) const {
    Optional<Entries> entries = parse_entries(message.body);
    if (!entries || !find_entry(*entries, message.sender)) return {};
    const Entry* mine = find_entry(*entries, tag_);
    const IpAddress this_host = mine ? mine->endpoint.address : IpAddress{};
    for (Entry& entry : *entries) {
        Endpoint& endpoint = entry.endpoint;
        endpoint = entry.tag == message.sender ? from : seen_from_here(endpoint, from);
        if (endpoint.address == this_host && endpoint != from) endpoint.address = link_.address;
    }
    return entries;
}

// The master that stays takes in all of the other's players, who follow its next welcome.
// Both answer directly, since a rival relays nothing for a master that it does not know.
void Session::meet_rival(Endpoint from, Tag rival, const Entries& entries) {
    const size_t newcomers = count_if(entries, [&](const Entry& entry) { return !roster_.find(entry.tag); });
    if (roster_.size() + newcomers > roster_max) return;
    if (outranks(tag_, roster_.size(), rival, entries.size()))
        for (const Entry& entry : entries) roster_changed_ |= roster_.admit(entry);
    if (allowance_.answers-- > 0) send_welcome(&from);
}

void Session::receive_goodbye(Tag tag) {
    if (tag == master_) frames_without_master_ = heir_after_frames;
    roster_changed_ = true;
    roster_.remove(tag);
}

void Session::send_welcome(const Endpoint* only_to) {
    MessageWriter message = start_message(Kind::welcome);
    for (const Entry& entry : roster_) message.add(entry);
    if (only_to) send(*only_to, message);
    else send_to_all(message);
}

// Looks for a game to join. Once in one, it gives no profile, and so asks only for other games' lists.
void Session::call_out() {
    if (frame_ % (master_ == 0 ? listening_call_period : call_period) != 0) return;
    MessageWriter call = start_message(Kind::joining);
    if (master_ == 0) call.add(me().profile);
    if (role() != Role::slave) send({broadcast_address, game_port}, call);
    if (peer_.address && !roster_.find(peer_)) send(peer_, call);
    lost_.erase_if([&](Contact& lost) { return lost.calls_left-- == 0 || roster_.find(lost.endpoint); });
    for (const Contact& lost : lost_) send(lost.endpoint, call);
}

void Session::watch_players() {
    for (size_t at = roster_.size(); at-- > 0;) {
        const Player& player = roster_[at];
        if (player.silent_frames >= drop_after_frames) drop(player);
        else if (player.heard && !player.responsive() && frame_ % probe_period == 0)
            send(player.endpoint, start_message(Kind::are_you_there));
    }
    if (roster_changed_ || frame_ % welcome_period == 0) send_welcome();
    roster_changed_ = false;
}

void Session::watch_master() {
    const int frames = ++frames_without_master_;
    const Player* master = roster_.find(master_);
    if (master && frames >= doubt_after_frames && frame_ % probe_period == 0) {
        send(master->endpoint, start_message(Kind::are_you_there));
        send_joining(master->endpoint);  // In case it is this player that has been dropped.
    }
    const Player* heir =
        find_if(roster_, [&](const Player& player) { return &player != master && player.responsive(); });
    const int patience = master_ == 0 ? listen_frames : heir->tag == tag_ ? heir_after_frames : anybody_after_frames;
    if (frames < patience) return;
    if (master && !master->responsive()) drop(*master);
    master_ = tag_;
    frames_without_master_ = 0;
    roster_changed_ = true;
}

// It may only be cut off, so it is called for a while in case the two halves can merge again.
void Session::drop(const Player& player) {
    if (player.heard) {
        if (lost_.full()) lost_.erase(0);
        lost_.push_back({player.endpoint, calls_to_a_lost_player});
    }
    roster_.remove(player.tag);
    roster_changed_ = true;
}

}  // namespace dstar
