// The datagrams of linked play, as docs/games/spacewar.md lays them out.
#pragma once

#include "games/spacewar/options.h"

namespace spacewar {

constexpr uint16_t udp_port = 3060;

// Why a link ended. The values are sent in a goodbye.
enum class Ending : uint8_t { left, desync, version, busy, lost, no_card };

struct Message {
    enum class Kind : uint8_t { hello, welcome, moves, goodbye, name };
    static constexpr size_t moves_max = 16;
    static constexpr size_t bytes_max = 64;

    Kind kind = Kind::hello;
    uint16_t version = spec.rules_version;  // If it is another, nothing after this is read.
    uint32_t session = 0;                   // Zero until there is a match.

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

// Returns the part of `buffer` that was written.
Bytes encode(const Message& message, Array<uint8_t, Message::bytes_max>& buffer);

// Nothing unless every field is in range and the length is exact.
Optional<Message> decode(Bytes bytes);

}  // namespace spacewar
