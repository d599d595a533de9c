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

#else  // On the host, where the sanitizers must see each access.

inline void copy_dwords(uint8_t*& to, const uint8_t*& from, size_t count) {
    for (; count != 0; --count, to += 4, from += 4) __builtin_memcpy(to, from, 4);
}

inline void fill_dwords(uint8_t*& to, uint32_t value, size_t count) {
    for (; count != 0; --count, to += 4) __builtin_memcpy(to, &value, 4);
}

#endif
