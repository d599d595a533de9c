#include "games/dstar/network/roster.h"

#include "kernel/base/format.h"

namespace dstar {
namespace {

bool is_on(const Player& player, IpAddress subnet) { return subnet && player.subnet == subnet && player.responsive(); }

}  // namespace

Name name_of(const Player& player) {
    const Name& name = player.profile.name;
    if (name != unnamed_pilot && name != unnamed_robot && !name.empty()) return name;
    return format<Name::capacity()>("{} {}", name.empty() ? unnamed_pilot : name.view(), player.id + 1);
}

const Player* Roster::find(Tag tag) const {
    for (const Player *player = begin(), *last = end(); player != last; ++player)
        if (player->tag == tag) return player;
    return nullptr;
}

const Player* Roster::find(Endpoint endpoint) const {
    return find_if(*this, [&](const Player& player) { return player.endpoint == endpoint; });
}

void Roster::remove(Tag tag) {
    if (const Player* player = find(tag)) erase(player - begin());
}

bool Roster::admit(const Entry& newcomer) {
    if (full() || find(newcomer.tag) || find(newcomer.endpoint)) return false;
    Player player;
    static_cast<Entry&>(player) = newcomer;
    for (player.id = 0; player.id < size() && (*this)[player.id].id == player.id;) ++player.id;
    insert(player.id, player);
    return true;
}

void Roster::follow(const Entries& entries) {
    Roster next;
    for (const Entry& entry : entries) {
        const Player* known = find(entry.tag);
        Player player = known ? *known : Player{};
        // Where a player's datagrams come from is better evidence than where the master sees it.
        const Endpoint endpoint = player.heard ? player.endpoint : entry.endpoint;
        static_cast<Entry&>(player) = entry;
        player.endpoint = endpoint;
        next.push_back(player);
    }
    *this = next;
}

int Roster::heard_count() const {
    return count_if(*this, [](const Player& player) { return player.heard; });
}

int Roster::count_on(IpAddress subnet) const {
    return count_if(*this, [&](const Player& player) { return is_on(player, subnet); });
}

const Player* Roster::submaster_of(IpAddress subnet) const {
    return find_if(*this, [&](const Player& player) { return is_on(player, subnet); });
}

}  // namespace dstar
