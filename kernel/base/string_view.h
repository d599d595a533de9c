#pragma once

#include <stddef.h>
#include <stdint.h>

#include "kernel/base/algorithm.h"
#include "kernel/base/optional.h"
#include "kernel/base/span.h"

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_printable(char c) { return c >= ' ' && c <= '~'; }
constexpr char to_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr char to_upper(char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c; }

class StringView : public Span<const char> {
public:
    constexpr StringView() = default;
    constexpr StringView(const char* text, size_t size) : Span(text, size) {}
    // Inlined, a literal's length is a constant.
    [[gnu::always_inline]] constexpr StringView(const char* text) : Span(text, __builtin_strlen(text)) {}

    // `count` is cut to what there is.
    constexpr StringView substr(size_t start, size_t count = SIZE_MAX) const {
        ASSERT(start <= size());
        return {data() + start, min(count, size() - start)};
    }

    constexpr Optional<size_t> find(char wanted) const {
        for (size_t at = 0; at < size(); ++at)
            if (data()[at] == wanted) return at;
        return {};
    }

    constexpr bool starts_with(StringView prefix) const { return substr(0, prefix.size()) == prefix; }

    friend constexpr bool operator==(StringView a, StringView b) {
        return a.size() == b.size() && (a.empty() || __builtin_memcmp(a.data(), b.data(), a.size()) == 0);
    }
};

inline StringView as_text(Bytes bytes) { return {reinterpret_cast<const char*>(bytes.data()), bytes.size()}; }
inline Bytes as_bytes(StringView text) { return {reinterpret_cast<const uint8_t*>(text.data()), text.size()}; }

bool equal_ignoring_case(StringView a, StringView b);

// Without the spaces at either end.
StringView trimmed(StringView text);

// Decimal digits only; nothing if there are none, or the number needs more than 32 bits.
Optional<uint32_t> parse_number(StringView text);
