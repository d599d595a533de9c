#include "kernel/fs/file_entry.h"

#include "kernel/base/bytes.h"
#include "kernel/base/string_view.h"

namespace {

constexpr size_t stem_bytes = 8;
constexpr size_t extension_bytes = 3;
constexpr size_t unused_bytes = 10;  // Creation and access times, and FAT32's half of the cluster number.
constexpr uint8_t stands_for_e5 = 0x05;
constexpr uint8_t long_name_attributes = 0x0F;

}  // namespace

FileEntry::Time FileEntry::modified() const {
    constexpr int first_year = 1980;
    return {first_year + (packed_date >> 9), packed_date >> 5 & 15, packed_date & 31, packed_time >> 11,
            packed_time >> 5 & 63};
}

Optional<FileEntry> parse_file_entry(Bytes raw) {
    ByteReader reader(raw);
    const Bytes name = reader.bytes(stem_bytes + extension_bytes);
    FileEntry entry;
    entry.attributes = reader.u8();
    reader.bytes(unused_bytes);
    entry.packed_time = reader.u16();
    entry.packed_date = reader.u16();
    entry.first_cluster = reader.u16();
    entry.size = reader.u32();
    if (name[0] == FileEntry::deleted_mark || name[0] == '.') return {};
    if ((entry.attributes & long_name_attributes) == long_name_attributes) return {};

    const bool is_label = entry.is(FileEntry::volume_label);
    entry.name = unpadded(is_label ? name : name.first(stem_bytes));
    const FileEntry::Name extension = unpadded(name.subspan(stem_bytes));
    if (!is_label && !extension.empty()) {
        entry.name.push_back('.');
        entry.name.append(extension);
    }
    if (name[0] == stands_for_e5) entry.name[0] = static_cast<char>(FileEntry::deleted_mark);
    return entry;
}

void pack_file_entry(StringView name, const FileEntry& entry, Span<uint8_t> raw) {
    constexpr uint8_t unused[unused_bytes]{};
    ByteWriter writer(raw);
    writer.bytes(as_bytes(name));
    writer.u8(entry.attributes);
    writer.bytes(unused);
    writer.u16(entry.packed_time);
    writer.u16(entry.packed_date);
    writer.u16(entry.first_cluster);
    writer.u32(entry.size);
    ASSERT(writer.ok() && writer.room() == 0);
}

FileEntry::Name unpadded(Bytes field) {
    FileEntry::Name name;
    for (const uint8_t byte : field) name.push_back(byte < ' ' ? '?' : static_cast<char>(byte));
    while (!name.empty() && name.back() == ' ') name.pop_back();
    return name;
}
