// Text in a record or a recording: a length byte, and the characters.
#pragma once

#include "kernel/base/bytes.h"
#include "kernel/base/string_view.h"

inline void write_text(ByteWriter& writer, StringView text) {
    writer.u8(text.size());
    writer.bytes(as_bytes(text));
}

inline StringView read_text(ByteReader& reader) { return as_text(reader.bytes(reader.u8())); }
