// The datagrams of linked play, as docs/games/spacewar.md lays them out.
#pragma once

#include "games/lib/game_spec.h"

namespace linked {

// Why a link ended. The values are sent in a goodbye.
enum class Ending : uint8_t { left, desync, version, busy, lost, no_card };

struct Message {
    enum class Kind : uint8_t { hello, welcome, moves, goodbye, name };
    static constexpr size_t moves_max = 16;
    static constexpr size_t bytes_max = 28 + 10 * moves_max;  // Moves of 32 actions and two axes.

    Kind kind = Kind::hello;
    bool other_version = false;  // Of the rules. If so, nothing after this was read.
    uint32_t session = 0;        // Zero until there is a match.

    // In a welcome.
    uint32_t seed = 0;
    Choices choices{};

    // In moves.
    uint32_t received = 0;  // How many of the other side's moves the sender has.
    uint32_t played = 0;    // How many frames it has played,
    uint32_t digest = 0;    // and its digest after them.
    uint32_t first = 0;     // The frame of moves[0].
    FixedVector<Controls, moves_max> moves{};

    // In a goodbye.
    Ending ending = Ending::left;

    // In a name.
    PlayerName name{};
};

// One game's datagrams. They begin with its own four bytes, and a move is only as wide as its controls need.
class Wire {
public:
    explicit Wire(const GameSpec& spec);

    // Returns the part of `buffer` that was written.
    Bytes encode(const Message& message, Array<uint8_t, Message::bytes_max>& buffer) const;
    // Nothing unless it is this game's, every field is in range and the length is exact.
    Optional<Message> decode(Bytes bytes) const;

    // The part of the controls that a datagram can carry. Both machines must play just that.
    Controls carried(const Controls& controls) const;

private:
    void write_move(ByteWriter& writer, const Controls& move) const;
    Controls read_move(ByteReader& reader) const;
    bool read_moves(ByteReader& reader, Message& message) const;
    bool read_body(ByteReader& reader, Message& message) const;

    const GameSpec& spec_;
    uint32_t id_;
    uint32_t action_bits_ = 0;
    int action_bytes_ = 0;
};

}  // namespace linked
