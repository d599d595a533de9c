// The functions that the compiler calls without being asked.
#include <stddef.h>

#include "kernel/x86/long_division.h"

namespace {

// Memory moves a dword at a time, and then the bytes left over.
constexpr size_t dword = 4;

inline Division<uint32_t> divide_step(uint32_t high, uint32_t low, uint32_t divisor) {
    Division<uint32_t> result{};
    asm("divl %4" : "=a"(result.quotient), "=d"(result.remainder) : "0"(low), "1"(high), "rm"(divisor) : "cc");
    return result;
}

}  // namespace

extern "C" {

void* memcpy(void* target, const void* source, size_t bytes) {
    void* to = target;
    size_t dwords = bytes / dword;
    bytes %= dword;
    asm volatile("rep movsl" : "+D"(to), "+S"(source), "+c"(dwords) : : "memory");
    if (bytes != 0) asm volatile("rep movsb" : "+D"(to), "+S"(source), "+c"(bytes) : : "memory");
    return target;
}

void* memmove(void* target, const void* source, size_t bytes) {
    if (reinterpret_cast<uintptr_t>(target) - reinterpret_cast<uintptr_t>(source) >= bytes)
        return memcpy(target, source, bytes);

    auto* to = static_cast<uint8_t*>(target) + bytes;
    const auto* from = static_cast<const uint8_t*>(source) + bytes;
    for (size_t odd = bytes % dword; odd > 0; --odd) *--to = *--from;
    to -= dword;
    from -= dword;
    size_t dwords = bytes / dword;
    asm volatile("std; rep movsl; cld" : "+D"(to), "+S"(from), "+c"(dwords) : : "memory");
    return target;
}

void* memset(void* target, int value, size_t bytes) {
    void* to = target;
    const uint32_t pair = (value & 0xFF) << 8 | (value & 0xFF);
    const uint32_t pattern = pair << 16 | pair;
    size_t dwords = bytes / dword;
    bytes %= dword;
    asm volatile("rep stosl" : "+D"(to), "+c"(dwords) : "a"(pattern) : "memory");
    if (bytes != 0) asm volatile("rep stosb" : "+D"(to), "+c"(bytes) : "a"(pattern) : "memory");
    return target;
}

int memcmp(const void* first, const void* second, size_t bytes) {
    const auto* a = static_cast<const uint8_t*>(first);
    const auto* b = static_cast<const uint8_t*>(second);
    const auto dword_at = [](const uint8_t* at) { return *reinterpret_cast<const uint32_t*>(at); };
    for (; bytes >= dword && dword_at(a) == dword_at(b); bytes -= dword) {
        a += dword;
        b += dword;
    }
    for (size_t at = 0; at < bytes; ++at)
        if (a[at] != b[at]) return a[at] - b[at];
    return 0;
}

size_t strlen(const char* text) {
    const char* end = text;
    while (*end != '\0') ++end;
    return end - text;
}

uint64_t __udivdi3(uint64_t a, uint64_t b) { return long_divide<divide_step>(a, b).quotient; }
uint64_t __umoddi3(uint64_t a, uint64_t b) { return long_divide<divide_step>(a, b).remainder; }
int64_t __divdi3(int64_t a, int64_t b) { return long_divide_signed<divide_step>(a, b).quotient; }
int64_t __moddi3(int64_t a, int64_t b) { return long_divide_signed<divide_step>(a, b).remainder; }

uint64_t __udivmoddi4(uint64_t a, uint64_t b, uint64_t* remainder) {
    const auto result = long_divide<divide_step>(a, b);
    *remainder = result.remainder;
    return result.quotient;
}

int64_t __divmoddi4(int64_t a, int64_t b, int64_t* remainder) {
    const auto result = long_divide_signed<divide_step>(a, b);
    *remainder = result.remainder;
    return result.quotient;
}

}  // extern "C"
