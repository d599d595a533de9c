#include "games/lib/link/wire.h"

#include "games/lib/digest.h"

namespace linked {
namespace {

uint32_t id_from(StringView name) {
    Digest digest;
    for (const char letter : name) digest.add(letter);
    return digest.value();
}

bool read_name(ByteReader& reader, Message& message) {
    for (const char letter : reader.bytes(reader.u8()))
        if (!is_printable(letter) || !message.name.try_push_back(letter)) return false;
    return true;
}

}  // namespace

Wire::Wire(const GameSpec& spec) : spec_(spec), id_(spec.link_id != 0 ? spec.link_id : id_from(spec.name)) {
    for (const Action& action : spec.actions) {
        action_bits_ |= Controls::bit(action.id.bit);
        action_bytes_ = max(action_bytes_, action.id.bit / 8 + 1);
    }
}

Controls Wire::carried(const Controls& controls) const {
    Controls move = spec_.analogue ? controls : Controls{};
    move.held = controls.held & action_bits_;
    move.pressed = controls.pressed & action_bits_;
    return move;
}

void Wire::write_move(ByteWriter& writer, const Controls& move) const {
    for (const uint32_t bits : Array<uint32_t, 2>{{move.held, move.pressed}})
        for (int byte = action_bytes_ - 1; byte >= 0; --byte) writer.u8(bits >> 8 * byte);
    if (!spec_.analogue) return;
    writer.u8(move.axis_x);
    writer.u8(move.axis_y);
}

Controls Wire::read_move(ByteReader& reader) const {
    Controls move;
    for (const uint8_t byte : reader.bytes(action_bytes_)) move.held = move.held << 8 | byte;
    for (const uint8_t byte : reader.bytes(action_bytes_)) move.pressed = move.pressed << 8 | byte;
    if (!spec_.analogue) return move;
    move.axis_x = static_cast<int8_t>(reader.u8());
    move.axis_y = static_cast<int8_t>(reader.u8());
    return move;
}

bool Wire::read_moves(ByteReader& reader, Message& message) const {
    message.received = reader.u32();
    message.played = reader.u32();
    message.digest = reader.u32();
    message.first = reader.u32();
    for (int count = reader.u8(); count > 0; --count) {
        const Controls move = read_move(reader);
        const bool possible = move == carried(move) && min(move.axis_x, move.axis_y) >= -Controls::axis_max;
        if (!possible || !message.moves.try_push_back(move)) return false;
    }
    return true;
}

bool Wire::read_body(ByteReader& reader, Message& message) const {
    message.session = reader.u32();
    switch (message.kind) {
        case Message::Kind::hello: return true;
        case Message::Kind::welcome:
            message.seed = reader.u32();
            return message.choices.read(reader, spec_.options) && spec_.networked.holds(message.choices) &&
                   !spec_.guest.holds(message.choices);
        case Message::Kind::moves: return read_moves(reader, message);
        case Message::Kind::name: return read_name(reader, message);
        case Message::Kind::goodbye:
            message.ending = static_cast<Ending>(reader.u8());
            return message.ending <= Ending::lost;
    }
    return false;
}

Bytes Wire::encode(const Message& message, Array<uint8_t, Message::bytes_max>& buffer) const {
    ByteWriter writer(buffer, ByteOrder::big);
    writer.u32(id_);
    writer.u8(static_cast<uint8_t>(message.kind));
    writer.u16(spec_.rules_version);
    writer.u32(message.session);
    if (message.kind == Message::Kind::welcome) {
        writer.u32(message.seed);
        message.choices.write(writer, spec_.options);
    } else if (message.kind == Message::Kind::moves) {
        writer.u32(message.received);
        writer.u32(message.played);
        writer.u32(message.digest);
        writer.u32(message.first);
        writer.u8(message.moves.size());
        for (const Controls& move : message.moves) write_move(writer, move);
    } else if (message.kind == Message::Kind::goodbye) {
        writer.u8(static_cast<uint8_t>(message.ending));
    } else if (message.kind == Message::Kind::name) {
        writer.u8(message.name.size());
        for (const char letter : message.name) writer.u8(letter);
    }
    ASSERT(writer.ok());
    return writer.written();
}

Optional<Message> Wire::decode(Bytes bytes) const {
    ByteReader reader(bytes, ByteOrder::big);
    if (reader.u32() != id_) return {};
    Message message;
    message.kind = static_cast<Message::Kind>(reader.u8());
    message.other_version = reader.u16() != spec_.rules_version;
    if (!message.other_version && !(read_body(reader, message) && reader.rest().empty())) return {};
    if (!reader.ok()) return {};
    return message;
}

}  // namespace linked
