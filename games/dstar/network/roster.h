// Who is in the game: the master's list, with what this machine has heard from each player.
#pragma once

#include "games/dstar/network/wire.h"
#include "games/lib/frame_time.h"

namespace dstar {

struct Player : Entry {
    static constexpr int quiet_after_frames = frames_in(2.0);

    Score score;
    IpAddress subnet;    // None unless a broadcast there would reach this player.
    bool heard = false;  // Until its first status, it is only a name on the list.
    int silent_frames = 0;
    uint16_t status_sequence = 0;
    uint16_t hit_sequence = 0;
    uint16_t match_sequence = 0;

    constexpr bool responsive() const { return heard && silent_frames < quiet_after_frames; }
};

// Those who gave no name of their own are told apart by their ids.
Name name_of(const Player& player);

constexpr IpAddress subnet_of(Link link) { return {link.address.value & link.netmask.value}; }

// In order of id.
class Roster : public FixedVector<Player, roster_max> {
public:
    const Player* find(Tag tag) const;
    Player* find(Tag tag) { return const_cast<Player*>(static_cast<const Roster&>(*this).find(tag)); }
    const Player* find(Endpoint endpoint) const;
    void remove(Tag tag);

    // Gives a newcomer the lowest free id. False if it is known, its endpoint is taken or the game is full.
    bool admit(const Entry& newcomer);
    // Takes the master's word for who is playing, and keeps what has been heard from them.
    void follow(const Entries& entries);

    int heard_count() const;
    // A subnet's responsive players: how many there are, and the first, who is its submaster.
    int count_on(IpAddress subnet) const;
    const Player* submaster_of(IpAddress subnet) const;
};

}  // namespace dstar
