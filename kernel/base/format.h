// A small std::format: {} takes the next argument, and {:<12}, {:5}, {:05} and {:08x} pad it.
#pragma once

#include "kernel/base/fixed_string.h"

// Two words, since there are a great many of them in a kernel that must be small.
class FormatArgument {
public:
    FormatArgument() = default;
    [[gnu::always_inline]] FormatArgument(StringView text) : text_(text.data()), size_or_kind_(text.size()) {}
    [[gnu::always_inline]] FormatArgument(const char* text) : FormatArgument(StringView(text)) {}
    template <size_t Capacity>
    [[gnu::always_inline]] FormatArgument(const FixedString<Capacity>& text) : FormatArgument(text.view()) {}
    FormatArgument(char letter) : number_(static_cast<uint8_t>(letter)), size_or_kind_(character) {}
    FormatArgument(int number) : FormatArgument(static_cast<long>(number)) {}
    FormatArgument(unsigned number) : FormatArgument(static_cast<unsigned long>(number)) {}
    FormatArgument(unsigned long number) : number_(number), size_or_kind_(unsigned_number) {}
    FormatArgument(long number) : number_(number), size_or_kind_(signed_number) {}

    // Numbers are spelt at the end of `scratch`, without their sign.
    StringView spell(Span<char> scratch, unsigned base) const;
    bool negative() const { return size_or_kind_ == signed_number && static_cast<long>(number_) < 0; }

private:
    enum Kind : size_t { character = SIZE_MAX - 2, unsigned_number, signed_number };

    union {
        const char* text_;
        unsigned long number_;
    };
    size_t size_or_kind_;
};

// An array may not be empty.
template <class... Arguments>
using FormatArguments = const FormatArgument[max(sizeof...(Arguments), size_t{1})];

// Returns the part of `buffer` that was written. What does not fit is cut off.
StringView format_to(Span<char> buffer, StringView pattern, Span<const FormatArgument> arguments);

template <size_t Capacity>
[[gnu::noinline]] FixedString<Capacity> format_list(StringView pattern, Span<const FormatArgument> arguments) {
    char buffer[Capacity];
    return format_to(buffer, pattern, arguments);
}

template <size_t Capacity = 100, class... Arguments>
FixedString<Capacity> format(StringView pattern, const Arguments&... arguments) {
    FormatArguments<Arguments...> list = {FormatArgument(arguments)...};
    return format_list<Capacity>(pattern, list);
}
