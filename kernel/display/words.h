// Rows of pixels are too short to be worth a call to memcpy or memset. These move their pointers on.
#pragma once

#include <stddef.h>
#include <stdint.h>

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
