// Runs of pixels in a row. They are too short to be worth a call to memcpy or memset.
#pragma once

#include "kernel/display/item.h"

constexpr uint32_t four_of(Colour colour) { return static_cast<uint8_t>(colour) * 0x01010101U; }

// At any alignment.
template <class Word>
void store(uint8_t* at, Word word) {
    __builtin_memcpy(at, &word, sizeof word);
}

// Calls visit(x, length) for each run of lit pixels in a row of a sprite.
template <class Visit>
[[gnu::always_inline]] inline void for_each_run(uint32_t pixels, Visit visit) {
    while (pixels != 0) {
        // Adding the lowest lit pixel carries through its run, to the bit beyond.
        const int last = __builtin_ctz(pixels);
        const uint32_t carried = pixels + (pixels & -pixels);
        const int beyond = carried == 0 ? strip_width : __builtin_ctz(carried);
        pixels &= carried;
        visit(strip_width - beyond, beyond - last);
    }
}

// These two move their pointers on.
#ifdef __i386__

[[gnu::always_inline]] inline void copy_dwords(uint8_t*& to, const uint8_t*& from, size_t count) {
    asm volatile("rep movsl" : "+D"(to), "+S"(from), "+c"(count) : : "memory");
}

[[gnu::always_inline]] inline void fill_dwords(uint8_t*& to, uint32_t value, size_t count) {
    asm volatile("rep stosl" : "+D"(to), "+c"(count) : "a"(value) : "memory");
}

#else  // Every x86-64 moves 16 bytes at a time. On the host, the sanitizers see each access.

using FourDwords [[gnu::vector_size(16)]] = uint32_t;

// Calls move(offset, Word) for words that cover `count` dwords. The last may overlap the one before.
template <class Move>
[[gnu::always_inline]] inline void cover_dwords(size_t count, Move move) {
    constexpr size_t wide = sizeof(FourDwords);
    const size_t bytes = count * 4;
    size_t at = 0;
    if (bytes < wide) {
        for (; at != bytes; at += 4) move(at, uint32_t{});
        return;
    }
    for (; at != (bytes & -(8 * wide)); at += 8 * wide)
#pragma GCC unroll 8
        for (size_t word = 0; word < 8; ++word) move(at + word * wide, FourDwords{});
    for (; at != (bytes & -wide); at += wide) move(at, FourDwords{});
    if (at != bytes) move(bytes - wide, FourDwords{});
}

[[gnu::always_inline]] inline void copy_dwords(uint8_t*& to, const uint8_t*& from, size_t count) {
    cover_dwords(count, [to, from](size_t at, auto word) { __builtin_memcpy(to + at, from + at, sizeof word); });
    to += count * 4;
    from += count * 4;
}

[[gnu::always_inline]] inline void fill_dwords(uint8_t*& to, uint32_t value, size_t count) {
    cover_dwords(count, [to, value](size_t at, auto zero) { store(to + at, zero + value); });
    to += count * 4;
}

#endif
