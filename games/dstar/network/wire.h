// The messages, as docs/dstar-protocol.md lays them out. Nothing here trusts its input.
#pragma once

#include "kernel/base/bytes.h"
#include "kernel/base/endpoint.h"

namespace dstar {

constexpr uint16_t game_port = 19920;
constexpr uint8_t protocol_version = 2;
constexpr size_t roster_max = 20;  // When the game is full, newcomers start one of their own.
constexpr size_t message_bytes_max = 640;

// A player's own random name for itself. Unlike an id, it survives a change of master. Zero is nobody.
using Tag = uint32_t;
// The tags up to this are for drones: the robots and reactors that the master flies.
constexpr Tag drones_max = 8;
constexpr bool is_drone(Tag tag) { return tag != 0 && tag <= drones_max; }
// Given by the master. Zero is none.
using MissileId = uint16_t;
using Name = FixedString<12>;

enum class Team : uint8_t { none, red, blue };
enum class Fighter : uint8_t { dart, crab, wasp, ray, reactor, any };
enum class Contest : uint8_t { campaign, match, siege };

enum class Kind : uint8_t {
    other_version,  // The same in every version from 2 on.
    joining,
    welcome,
    current_status,
    are_you_there,
    died,
    just_scored,
    request_missile,
    missile,
    broadcast,
    forwarded,
    drone_status,
    match,
};

struct Message {
    Kind kind = Kind::joining;
    Tag sender = 0;
    uint16_t sequence = 0;
    Bytes body;
    Bytes whole;
};

// All that can be understood of a message from another version of dstar.
struct Foreign {
    uint8_t version = 0;
    bool is_answer = false;  // To one of ours.
};

constexpr StringView unnamed_pilot = "pilot";
constexpr StringView unnamed_robot = "robot";

// What a match is played to.
struct Terms {
    static constexpr int minutes_max = 30;

    Contest contest = Contest::campaign;  // Which means that nobody has asked for a match, and these are the defaults.
    uint8_t kills = 10;                   // Zero for no limit.
    uint8_t minutes = 5;
    bool robots = true;

    constexpr bool chosen() const { return contest != Contest::campaign; }
    constexpr bool siege() const { return contest == Contest::siege; }
    constexpr bool operator==(const Terms&) const = default;
};

struct Profile {
    Name name;
    Team team = Team::none;
    Fighter fighter = Fighter::any;
    Terms terms{};  // Those that this player asked for.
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
    uint32_t match = 0;  // The seed of the one that it counts in.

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
    uint8_t drone = 0;  // The shooter, if it is not the sender.
};

// Whether `sequence` was sent after `other`, allowing for wrapping.
constexpr bool is_later(uint16_t sequence, uint16_t other) { return static_cast<int16_t>(sequence - other) > 0; }

// For what is not heard steadily, so that an old mark says nothing: only a message from just before it is stale.
constexpr bool is_overtaken(uint16_t sequence, uint16_t mark) { return static_cast<uint16_t>(mark - sequence) < 128; }

// A message being written.
class MessageWriter : public ByteWriter {
public:
    MessageWriter(Kind kind, Tag sender, uint16_t sequence);
    MessageWriter(const MessageWriter&) = delete;

    void add(Endpoint endpoint);
    void add(const Name& name);
    void add(const Terms& terms);
    void add(const Profile& profile);
    void add(const Entry& entry);
    void add(const Status& status);
    void add(const Hit& hit);

private:
    uint8_t buffer_[message_bytes_max];
};

Optional<Message> parse_message(Bytes datagram);
Optional<Foreign> parse_foreign(Bytes datagram);
// These two are false for what no player could have sent.
bool read_name(ByteReader& reader, Name& name);
bool read_terms(ByteReader& reader, Terms& terms);
Endpoint read_endpoint(ByteReader& reader);
Optional<Profile> parse_profile(Bytes body);
Optional<Entries> parse_entries(Bytes body);
Optional<Status> parse_status(Bytes body);
Optional<Hit> parse_hit(Bytes body);
Optional<MissileId> parse_missile_id(Bytes body);

}  // namespace dstar
