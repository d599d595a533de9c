#include "games/spacewar/link/wire.h"

#include "kernel/base/bytes.h"

namespace spacewar {
namespace {

constexpr uint32_t magic = 0x53505752;  // "SPWR"
constexpr uint32_t helm_bits = Controls::bit(Helm::count) - 1;

bool read_welcome(ByteReader& reader, Message& message) {
    message.seed = reader.u32();
    return message.choices.read(reader, option::all) && message.choices[option::mode] == Mode::host;
}

bool read_moves(ByteReader& reader, Message& message) {
    message.received = reader.u32();
    message.played = reader.u32();
    message.digest = reader.u32();
    message.first = reader.u32();
    for (int count = reader.u8(); count > 0; --count) {
        Controls move;
        move.held = reader.u8();
        move.pressed = reader.u8();
        if (((move.held | move.pressed) & ~helm_bits) != 0 || !message.moves.try_push_back(move)) return false;
    }
    return true;
}

bool read_name(ByteReader& reader, Message& message) {
    for (const char letter : reader.bytes(reader.u8()))
        if (!is_printable(letter) || !message.name.try_push_back(letter)) return false;
    return true;
}

bool read_body(ByteReader& reader, Message& message) {
    message.session = reader.u32();
    switch (message.kind) {
        case Message::Kind::hello: return true;
        case Message::Kind::welcome: return read_welcome(reader, message);
        case Message::Kind::moves: return read_moves(reader, message);
        case Message::Kind::name: return read_name(reader, message);
        case Message::Kind::goodbye:
            message.ending = static_cast<Ending>(reader.u8());
            return message.ending <= Ending::lost;
    }
    return false;
}

}  // namespace

Bytes encode(const Message& message, Array<uint8_t, Message::bytes_max>& buffer) {
    ByteWriter writer(buffer, ByteOrder::big);
    writer.u32(magic);
    writer.u8(static_cast<uint8_t>(message.kind));
    writer.u16(message.version);
    writer.u32(message.session);
    if (message.kind == Message::Kind::welcome) {
        writer.u32(message.seed);
        message.choices.write(writer, option::all);
    } else if (message.kind == Message::Kind::moves) {
        writer.u32(message.received);
        writer.u32(message.played);
        writer.u32(message.digest);
        writer.u32(message.first);
        writer.u8(message.moves.size());
        for (const Controls& move : message.moves) {
            writer.u8(move.held & helm_bits);
            writer.u8(move.pressed & helm_bits);
        }
    } else if (message.kind == Message::Kind::goodbye) {
        writer.u8(static_cast<uint8_t>(message.ending));
    } else if (message.kind == Message::Kind::name) {
        writer.u8(message.name.size());
        for (const char letter : message.name) writer.u8(letter);
    }
    ASSERT(writer.ok());
    return writer.written();
}

Optional<Message> decode(Bytes bytes) {
    ByteReader reader(bytes, ByteOrder::big);
    if (reader.u32() != magic) return {};
    Message message;
    message.kind = static_cast<Message::Kind>(reader.u8());
    message.version = reader.u16();
    const bool understood = message.version == spec.rules_version;
    if (understood && !(read_body(reader, message) && reader.rest().empty())) return {};
    if (!reader.ok()) return {};
    return message;
}

}  // namespace spacewar
