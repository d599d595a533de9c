#include "games/dstar/network/wire.h"

#include "kernel/base/wire_format.h"

namespace dstar {
namespace {

constexpr uint16_t magic = 'D' << 8 | 'S';
constexpr uint8_t version = 1;

// These two begin nearly every datagram, so they are laid over the bytes.
struct MessageHead {
    Big16 magic;
    uint8_t version;
    Kind kind;
    Big32 sender;
    Big16 sequence;
};

struct StatusHead {
    Big32 address, netmask;
    Big16 kills, deaths;
    Big32 last_killer;
};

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
    bytes(bytes_of(MessageHead{magic, version, kind, sender, sequence}));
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
    const auto& [kills, deaths, last_killer] = status.score;
    bytes(bytes_of(StatusHead{status.link.address.value, status.link.netmask.value, kills, deaths, last_killer}));
    bytes(status.ship);
}

void MessageWriter::add(const Hit& hit) {
    u32(hit.victim);
    u16(hit.missile);
    u8(hit.damage);
}

Optional<Message> parse_message(Bytes datagram) {
    if (datagram.size() < sizeof(MessageHead) || datagram.size() > message_bytes_max) return {};
    const auto& head = overlay<const MessageHead>(datagram);
    if (head.magic != magic || head.version != version) return {};
    if (head.sender == 0 || head.kind < Kind::joining || head.kind > Kind::forwarded) return {};
    return Message{head.kind, head.sender, head.sequence, datagram.subspan(sizeof head), datagram};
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
    if (body.size() < sizeof(StatusHead)) return {};
    const auto& head = overlay<const StatusHead>(body);
    return Status{
        {{head.address}, {head.netmask}}, {head.kills, head.deaths, head.last_killer}, body.subspan(sizeof head)};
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
