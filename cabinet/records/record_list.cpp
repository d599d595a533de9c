#include "cabinet/records/record_list.h"

#include "kernel/base/string_view.h"

constexpr size_t sizes_bytes = 3;

Optional<Record> take_record(Bytes& packed) {
    ByteReader reader(packed);
    const Bytes name = reader.bytes(reader.u8());
    const Bytes value = reader.bytes(reader.u16());
    if (!reader.ok()) return {};
    packed = reader.rest();
    return Record{as_text(name), value};
}

Optional<Record> find_record(Bytes packed, StringView name) {
    while (const auto record = take_record(packed))
        if (record->name == name) return record;
    return {};
}

bool well_formed_records(Bytes packed) {
    while (take_record(packed)) {
    }
    return packed.empty();
}

Optional<size_t> put_record(Span<uint8_t> storage, size_t size, StringView name, Bytes value) {
    ASSERT(name.size() <= UINT8_MAX && value.size() <= UINT16_MAX);
    const Optional<Record> old = find_record(storage.first(size), name);
    const size_t old_end = old ? old->value.end() - storage.data() : size;
    const size_t start = old ? old_end - (sizes_bytes + name.size() + old->value.size()) : size;
    const size_t end = value.empty() ? start : start + sizes_bytes + name.size() + value.size();
    const Bytes following = storage.subspan(old_end, size - old_end);
    if (end + following.size() > storage.size()) return {};

    copy_bytes(storage.subspan(end), following);
    ByteWriter writer(storage.subspan(start, end - start));  // Has no room for a record that is being removed.
    writer.u8(name.size());
    writer.bytes(as_bytes(name));
    writer.u16(value.size());
    writer.bytes(value);
    return end + following.size();
}
