// Named values packed end to end, just as they lie on the disk: name size, name, 16-bit value size, value.
#pragma once

#include "kernel/base/array.h"
#include "kernel/base/bytes.h"
#include "kernel/base/string_view.h"

struct Record {
    StringView name;
    Bytes value;
};

// Removes the first record from `packed`. Nothing at the end, or if it is cut short.
Optional<Record> take_record(Bytes& packed);
Optional<Record> find_record(Bytes packed, StringView name);
bool well_formed_records(Bytes packed);

// Replaces a record in the first `size` bytes of `storage` by one whose value must lie elsewhere.
// Returns the new size, or nothing (having changed nothing) if there is no room.
Optional<size_t> put_record(Span<uint8_t> storage, size_t size, StringView name, Bytes value);

template <size_t Capacity>
class RecordList {
public:
    Bytes packed() const { return {storage_.data(), size_}; }
    // Empty if there is none.
    Bytes value(StringView name) const { return find_record(packed(), name).value_or({}).value; }

    // An empty value removes the record. False if there is no room.
    bool set(StringView name, Bytes value) {
        const Optional<size_t> size = put_record(storage_, size_, name, value);
        size_ = size.value_or(size_);
        return size.has_value();
    }

    void assign(Bytes packed) {
        copy_bytes(storage_, packed);
        size_ = packed.size();
    }

private:
    Array<uint8_t, Capacity> storage_{};
    size_t size_ = 0;
};
