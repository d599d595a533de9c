#pragma once

#include "kernel/base/fixed_string.h"

// What a FAT directory says of a file.
struct FileEntry {
    static constexpr size_t bytes = 32;
    static constexpr uint8_t end_mark = 0;  // These two stand in place of a name's first letter.
    static constexpr uint8_t deleted_mark = 0xE5;
    using Name = FixedString<12>;

    enum Attribute : uint8_t { read_only = 1 << 0, volume_label = 1 << 3, directory = 1 << 4 };

    struct Time {
        int year, month, day, hour, minute;
    };

    Name name{};  // Such as "SAVE.DAT". Never holds a control code.
    uint8_t attributes = 0;
    uint16_t packed_time = 0;
    uint16_t packed_date = 0;
    uint16_t first_cluster = 0;  // Zero for an empty file, and for the root directory.
    uint32_t size = 0;
    uint32_t offset = 0;  // Of this entry in its directory.

    bool is(Attribute attribute) const { return (attributes & attribute) != 0; }
    bool is_root() const { return is(directory) && first_cluster == 0; }
    Time modified() const;
};

// Nothing for a deleted entry, a piece of a long name, "." or "..".
Optional<FileEntry> parse_file_entry(Bytes raw);

// `name` is padded, such as "SAVE    DAT".
void pack_file_entry(StringView name, const FileEntry& entry, Span<uint8_t> raw);

// A name or label without the spaces that pad it.
FileEntry::Name unpadded(Bytes field);
