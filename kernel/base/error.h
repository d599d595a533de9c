// The one way to say that something could not be done: return an Error, or an ErrorOr a value.
// Optional is for what may simply be absent, and ASSERT for bugs.
#pragma once

#include "kernel/base/format.h"

// A failure that callers tell from others by its address: declare it `inline constexpr`.
struct ErrorKind {
    StringView message;  // For the user, such as "the disk is full".
};

class [[nodiscard]] Error {
public:
    constexpr Error() = default;
    constexpr Error(const ErrorKind& kind) : kind_(&kind) {}
    Error(const ErrorKind&&) = delete;

    constexpr explicit operator bool() const { return kind_ != nullptr; }
    constexpr StringView message() const { return kind_ != nullptr ? kind_->message : ""; }
    constexpr bool operator==(const Error&) const = default;

private:
    const ErrorKind* kind_ = nullptr;
};

constexpr Error no_error;

template <class T>
class [[nodiscard]] ErrorOr : public Optional<T> {
public:
    constexpr ErrorOr(const T& value) : Optional<T>(value) {}
    constexpr ErrorOr(Error error) : error_(error) {}
    constexpr ErrorOr(const ErrorKind& kind) : error_(kind) {}

    constexpr Error error() const { return error_; }

private:
    Error error_;
};

Error formatted_error(StringView pattern, Span<const FormatArgument> arguments);

// An error whose message is made as by `format`. There is no heap, so it lasts only until the next one is made.
template <class... Arguments>
Error fail(StringView pattern, const Arguments&... arguments) {
    FormatArguments<Arguments...> list = {arguments...};
    return formatted_error(pattern, list);
}

// Returns from the calling function if the step failed.
#define TRY(step)                                 \
    do {                                          \
        if (const Error met = (step)) return met; \
    } while (false)
