// For laying a struct over bytes from the network. Fields then cost an instruction or two each, which matters
// because every frame on the cable is looked at, wanted or not.
#pragma once

#include "kernel/base/span.h"

static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__);

// A number with its most significant byte first, at any address.
template <class Number>
class [[gnu::packed]] BigEndian {
public:
    BigEndian() = default;
    [[gnu::always_inline]] constexpr BigEndian(Number value) : stored_(swapped(value)) {}
    [[gnu::always_inline]] constexpr operator Number() const { return swapped(stored_); }

private:
    [[gnu::always_inline]] static constexpr Number swapped(Number value) {
        return sizeof value == 2 ? __builtin_bswap16(value) : __builtin_bswap32(value);
    }

    Number stored_;
};

using Big16 = BigEndian<uint16_t>;
using Big32 = BigEndian<uint32_t>;

// `Layout` is const when the bytes are.
template <class Layout, class Byte>
Layout& overlay(Span<Byte> bytes) {
    static_assert(alignof(Layout) == 1, "it has a field that would be padded");
    ASSERT(bytes.size() >= sizeof(Layout));
    return *reinterpret_cast<Layout*>(bytes.data());
}

template <class Layout>
Bytes bytes_of(const Layout& layout) {
    return {reinterpret_cast<const uint8_t*>(&layout), sizeof layout};
}
