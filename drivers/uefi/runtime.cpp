// The functions that the compiler calls without being asked.
#include <stddef.h>
#include <stdint.h>

namespace {

// Memory moves eight bytes at a time, and then the bytes left over.
constexpr size_t qword = 8;

}  // namespace

extern "C" {

void* memcpy(void* target, const void* source, size_t bytes) {
    void* to = target;
    size_t qwords = bytes / qword;
    bytes %= qword;
    asm volatile("rep movsq" : "+D"(to), "+S"(source), "+c"(qwords) : : "memory");
    asm volatile("rep movsb" : "+D"(to), "+S"(source), "+c"(bytes) : : "memory");
    return target;
}

// Backwards without the direction flag, which the firmware's interrupt handlers need not expect.
void* memmove(void* target, const void* source, size_t bytes) {
    if (reinterpret_cast<uintptr_t>(target) - reinterpret_cast<uintptr_t>(source) >= bytes)
        return memcpy(target, source, bytes);
    while (bytes-- != 0) static_cast<volatile uint8_t*>(target)[bytes] = static_cast<const uint8_t*>(source)[bytes];
    return target;
}

void* memset(void* target, int value, size_t bytes) {
    void* to = target;
    const uint64_t pattern = static_cast<uint8_t>(value) * (UINT64_MAX / UINT8_MAX);
    size_t qwords = bytes / qword;
    bytes %= qword;
    asm volatile("rep stosq" : "+D"(to), "+c"(qwords) : "a"(pattern) : "memory");
    asm volatile("rep stosb" : "+D"(to), "+c"(bytes) : "a"(pattern) : "memory");
    return target;
}

int memcmp(const void* first, const void* second, size_t bytes) {
    const auto* a = static_cast<const uint8_t*>(first);
    const auto* b = static_cast<const uint8_t*>(second);
    for (size_t at = 0; at < bytes; ++at)
        if (a[at] != b[at]) return a[at] - b[at];
    return 0;
}

size_t strlen(const char* text) {
    const char* end = text;
    while (*end != '\0') ++end;
    return end - text;
}

}  // extern "C"
