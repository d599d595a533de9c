// The messages, as docs/dstar-protocol.md lays them out. Nothing here trusts its input.
#pragma once

#include "kernel/base/bytes.h"
#include "kernel/base/endpoint.h"

namespace dstar {

constexpr uint16_t game_port = 19920;
constexpr size_t roster_max = 20;  // When the game is full, newcomers start one of their own.
constexpr size_t message_bytes_max = 640;

// A player's own random name for itself. Unlike an id, it survives a change of master. Zero is nobody.
using Tag = uint32_t;
// Given by the master. Zero is none.
using MissileId = uint16_t;
using Name = FixedString<12>;

enum class Team : uint8_t { none, red, blue };

enum class Kind : uint8_t {
    joining = 1,
    welcome,
    current_status,
    are_you_there,
    died,
    just_scored,
    request_missile,
    missile,
    broadcast,
    forwarded,
};

struct Message {
    Kind kind = Kind::joining;
    Tag sender = 0;
    uint16_t sequence = 0;
    Bytes body;
    Bytes whole;
};

constexpr StringView unnamed_pilot = "pilot";
constexpr StringView unnamed_robot = "robot";

struct Profile {
    Name name;
    Team team = Team::none;
};

// One line of the master's list.
struct Entry {
    Tag tag = 0;
    uint8_t id = 0;
    Endpoint endpoint;
    Profile profile;
};

using Entries = FixedVector<Entry, roster_max>;

// Each player keeps its own and tells the others, so every copy ends up the same.
struct Score {
    uint16_t kills = 0;
    uint16_t deaths = 0;
    Tag last_killer = 0;

    constexpr bool operator==(const Score&) const = default;
};

struct Status {
    Link link;
    Score score;
    Bytes ship;  // The protocol does not look inside.
};

struct Hit {
    Tag victim = 0;
    MissileId missile = 0;  // If it was one of the victim's missiles that was hit.
    uint8_t damage = 0;
};

// Whether `sequence` was sent after `other`, allowing for wrapping.
constexpr bool is_later(uint16_t sequence, uint16_t other) { return static_cast<int16_t>(sequence - other) > 0; }

// A message being written.
class MessageWriter : public ByteWriter {
public:
    MessageWriter(Kind kind, Tag sender, uint16_t sequence);
    MessageWriter(const MessageWriter&) = delete;

    void add(Endpoint endpoint);
    void add(const Profile& profile);
    void add(const Entry& entry);
    void add(const Status& status);
    void add(const Hit& hit);

private:
    uint8_t buffer_[message_bytes_max];
};

Optional<Message> parse_message(Bytes datagram);
Endpoint read_endpoint(ByteReader& reader);
Optional<Profile> parse_profile(Bytes body);
Optional<Entries> parse_entries(Bytes body);
Optional<Status> parse_status(Bytes body);
Optional<Hit> parse_hit(Bytes body);
Optional<MissileId> parse_missile_id(Bytes body);

}  // namespace dstar
