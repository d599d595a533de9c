#include "games/dstar/network/wire.h"

namespace dstar {
namespace {

constexpr uint16_t magic = 'D' << 8 | 'S';
constexpr uint8_t version = 1;

bool read_exactly(const ByteReader& reader) { return reader.ok() && reader.rest().empty(); }

// A name reaches the screen and COM1, so one with anything but printable ASCII is refused.
bool read_profile(ByteReader& reader, Profile& profile) {
    const uint8_t team = reader.u8();
    profile.team = static_cast<Team>(team);
    for (const uint8_t letter : reader.bytes(reader.u8()))
        if (!is_printable(static_cast<char>(letter)) || !profile.name.try_push_back(static_cast<char>(letter)))
            return false;
    return profile.team <= Team::blue;
}

}  // namespace

MessageWriter::MessageWriter(Kind kind, Tag sender, uint16_t sequence) : ByteWriter(buffer_, ByteOrder::big) {
    u16(magic);
    u8(version);
    u8(static_cast<uint8_t>(kind));
    u32(sender);
    u16(sequence);
}

void MessageWriter::add(Endpoint endpoint) {
    u32(endpoint.address.value);
    u16(endpoint.port);
}

void MessageWriter::add(const Profile& profile) {
    u8(static_cast<uint8_t>(profile.team));
    u8(profile.name.size());
    for (const char letter : profile.name) u8(letter);
}

void MessageWriter::add(const Entry& entry) {
    u32(entry.tag);
    u8(entry.id);
    add(entry.endpoint);
    add(entry.profile);
}

void MessageWriter::add(const Status& status) {
    u32(status.link.address.value);
    u32(status.link.netmask.value);
    u16(status.score.kills);
    u16(status.score.deaths);
    u32(status.score.last_killer);
    bytes(status.ship);
}

void MessageWriter::add(const Hit& hit) {
    u32(hit.victim);
    u16(hit.missile);
    u8(hit.damage);
}

Optional<Message> parse_message(Bytes datagram) {
    ByteReader reader(datagram, ByteOrder::big);
    if (datagram.size() > message_bytes_max || reader.u16() != magic || reader.u8() != version) return {};
    const Message message{static_cast<Kind>(reader.u8()), reader.u32(), reader.u16(), reader.rest(), datagram};
    if (!reader.ok() || message.sender == 0 || message.kind < Kind::joining || message.kind > Kind::forwarded)
        return {};
    return message;
}

Endpoint read_endpoint(ByteReader& reader) { return {{reader.u32()}, reader.u16()}; }

Optional<Profile> parse_profile(Bytes body) {
    ByteReader reader(body, ByteOrder::big);
    Profile profile;
    if (!read_profile(reader, profile) || !read_exactly(reader)) return {};
    return profile;
}

Optional<Entries> parse_entries(Bytes body) {
    ByteReader reader(body, ByteOrder::big);
    Entries entries;
    for (int last_id = -1; !reader.rest().empty(); last_id = entries.back().id) {
        Entry entry{reader.u32(), reader.u8(), read_endpoint(reader), {}};
        if (!read_profile(reader, entry.profile) || !reader.ok()) return {};
        if (entry.tag == 0 || entry.id <= last_id || entry.id >= roster_max) return {};
        if (find_if(entries, [&](const Entry& other) { return other.tag == entry.tag; })) return {};
        entries.push_back(entry);
    }
    return entries;
}

Optional<Status> parse_status(Bytes body) {
    ByteReader reader(body, ByteOrder::big);
    const Status status{{{reader.u32()}, {reader.u32()}}, {reader.u16(), reader.u16(), reader.u32()}, reader.rest()};
    if (!reader.ok()) return {};
    return status;
}

Optional<Hit> parse_hit(Bytes body) {
    ByteReader reader(body, ByteOrder::big);
    const Hit hit{reader.u32(), reader.u16(), reader.u8()};
    if (!read_exactly(reader)) return {};
    return hit;
}

Optional<MissileId> parse_missile_id(Bytes body) {
    ByteReader reader(body, ByteOrder::big);
    const MissileId id = reader.u16();
    if (!read_exactly(reader) || id == 0) return {};
    return id;
}

}  // namespace dstar
