#include "cabinet/records/recording.h"

#include "cabinet/records/saved_text.h"
#include "kernel/base/crc32.h"
#include "kernel/base/string_view.h"

namespace {

constexpr uint32_t magic = 0x43524850;  // "PHRC"
constexpr uint8_t token_format = 1;
constexpr uint8_t coded_format = 2;
constexpr size_t checksum_bytes = 4;
constexpr size_t result_bytes = 12;  // Frames, score and digest.

bool read_setup(ByteReader& reader, const GameSpec& game, Setup& setup) {
    setup.seed = reader.u32();
    const size_t count = reader.u8();  // Options that the game has gained since are at their defaults.
    if (count > game.options.size() || !setup.choices.read(reader, game.options.first(count))) return false;
    setup.player_name = printable_name(read_text(reader));
    return true;
}

ByteWriter after_header(Span<uint8_t> buffer, const GameSpec& game, const Setup& setup) {
    ByteWriter writer(buffer);
    writer.u32(magic);
    writer.u8(coded_format);
    write_text(writer, game.name);
    writer.u16(game.rules_version);
    writer.u32(setup.seed);
    writer.u8(game.options.size());
    setup.choices.write(writer, game.options);
    write_text(writer, setup.player_name);
    return writer;
}

}  // namespace

Recorder::Recorder(Span<uint8_t> buffer, const GameSpec& game, const Setup& setup)
    : inputs_(RangeCoder::writing(after_header(buffer, game, setup))) {}

void Recorder::add(const Players& players) {
    inputs_.code(players);
    ++frames_;
}

Bytes Recorder::finish(uint32_t score, uint32_t digest) const {
    ByteWriter writer = inputs_.coder().ended();
    writer.u32(frames_);
    writer.u32(score);
    writer.u32(digest);
    writer.u32(crc32(writer.written()));
    return writer.ok() ? Bytes(writer.written()) : Bytes();
}

ErrorOr<Recording> Recording::read(Bytes bytes, const GameSpec& game) {
    static constexpr ErrorKind damaged{"it is damaged"};
    if (bytes.size() < checksum_bytes) return damaged;
    const Bytes body = bytes.first(bytes.size() - checksum_bytes);
    ByteReader reader(body);
    if (reader.u32() != magic || ByteReader(bytes.subspan(body.size())).u32() != crc32(body)) return damaged;
    Recording recording{reader.u8()};
    if (recording.format != token_format && recording.format != coded_format)
        return fail("it was made by another version of Phosphor");
    if (read_text(reader) != game.name) return fail("it is of another game");
    if (reader.u16() != game.rules_version || !read_setup(reader, game, recording.setup))
        return fail("it was made under other rules");
    if (!reader.ok() || reader.rest().size() < result_bytes) return damaged;
    recording.inputs = reader.bytes(reader.rest().size() - result_bytes);
    recording.frames = reader.u32();
    recording.score = reader.u32();
    recording.digest = reader.u32();
    return recording;
}

Playback::Playback(const Recording& recording)
    : format_(recording.format),
      frames_left_(recording.frames),
      inputs_(RangeCoder::reading(recording.inputs)),
      tokens_(recording.inputs) {}

Optional<Players> Playback::next() {
    if (format_ == token_format) return tokens_.next();
    if (frames_left_ == 0 || inputs_.coder().ran_out()) return {};
    --frames_left_;
    return inputs_.code({});
}
