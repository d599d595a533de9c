#include "games/dstar/network/wire.h"

#include "kernel/base/wire_format.h"

namespace dstar {
namespace {

constexpr uint16_t magic = 'D' << 8 | 'S';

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
    Big32 last_killer, match;
};

static_assert(sizeof(Terms) == 4, "it is sent as it is");

bool read_exactly(const ByteReader& reader) { return reader.ok() && reader.rest().empty(); }

bool read_profile(ByteReader& reader, Profile& profile) {
    profile.team = static_cast<Team>(reader.u8());
    profile.fighter = static_cast<Fighter>(reader.u8());
    return read_terms(reader, profile.terms) && read_name(reader, profile.name) && profile.team <= Team::blue &&
           profile.fighter <= Fighter::any && profile.fighter != Fighter::reactor;
}

}  // namespace

// A name reaches the screen and COM1, so one with anything but printable ASCII is refused.
bool read_name(ByteReader& reader, Name& name) {
    for (const uint8_t letter : reader.bytes(reader.u8()))
        if (!is_printable(static_cast<char>(letter)) || !name.try_push_back(static_cast<char>(letter))) return false;
    return true;
}

bool read_terms(ByteReader& reader, Terms& terms) {
    terms = {static_cast<Contest>(reader.u8()), reader.u8(), reader.u8(), reader.u8() != 0};
    return terms.contest <= Contest::siege && terms.minutes >= 1 && terms.minutes <= Terms::minutes_max;
}

MessageWriter::MessageWriter(Kind kind, Tag sender, uint16_t sequence) : ByteWriter(buffer_, ByteOrder::big) {
    bytes(bytes_of(MessageHead{magic, protocol_version, kind, sender, sequence}));
}

void MessageWriter::add(Endpoint endpoint) {
    u32(endpoint.address.value);
    u16(endpoint.port);
}

void MessageWriter::add(const Name& name) {
    u8(name.size());
    for (const char letter : name) u8(letter);
}

void MessageWriter::add(const Terms& terms) { bytes(bytes_of(terms)); }

void MessageWriter::add(const Profile& profile) {
    u8(static_cast<uint8_t>(profile.team));
    u8(static_cast<uint8_t>(profile.fighter));
    add(profile.terms);
    add(profile.name);
}

void MessageWriter::add(const Entry& entry) {
    u32(entry.tag);
    u8(entry.id);
    add(entry.endpoint);
    add(entry.profile);
}

void MessageWriter::add(const Status& status) {
    const auto& [kills, deaths, last_killer, match] = status.score;
    bytes(
        bytes_of(StatusHead{status.link.address.value, status.link.netmask.value, kills, deaths, last_killer, match}));
    bytes(status.ship);
}

void MessageWriter::add(const Hit& hit) {
    u32(hit.victim);
    u16(hit.missile);
    u8(hit.damage);
    u8(hit.drone);
}

Optional<Message> parse_message(Bytes datagram) {
    if (datagram.size() < sizeof(MessageHead) || datagram.size() > message_bytes_max) return {};
    const auto& head = overlay<const MessageHead>(datagram);
    if (head.magic != magic || head.version != protocol_version) return {};
    if (head.sender <= drones_max || head.kind < Kind::joining || head.kind > Kind::match) return {};
    return Message{head.kind, head.sender, head.sequence, datagram.subspan(sizeof head), datagram};
}

Optional<Foreign> parse_foreign(Bytes datagram) {
    if (datagram.size() < sizeof(MessageHead)) return {};
    const auto& head = overlay<const MessageHead>(datagram);
    if (head.magic != magic || head.version == protocol_version) return {};
    return Foreign{head.version, head.kind == Kind::other_version};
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
        if (entry.tag <= drones_max || entry.id <= last_id || entry.id >= roster_max) return {};
        if (find_if(entries, [&](const Entry& other) { return other.tag == entry.tag; })) return {};
        entries.push_back(entry);
    }
    return entries;
}

Optional<Status> parse_status(Bytes body) {
    if (body.size() < sizeof(StatusHead)) return {};
    const auto& head = overlay<const StatusHead>(body);
    return Status{{{head.address}, {head.netmask}},
                  {head.kills, head.deaths, head.last_killer, head.match},
                  body.subspan(sizeof head)};
}

Optional<Hit> parse_hit(Bytes body) {
    ByteReader reader(body, ByteOrder::big);
    const Hit hit{reader.u32(), reader.u16(), reader.u8(), reader.u8()};
    if (!read_exactly(reader) || hit.drone > drones_max) return {};
    return hit;
}

Optional<MissileId> parse_missile_id(Bytes body) {
    ByteReader reader(body, ByteOrder::big);
    const MissileId id = reader.u16();
    if (!read_exactly(reader) || id == 0) return {};
    return id;
}

}  // namespace dstar
