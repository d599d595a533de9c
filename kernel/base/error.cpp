#include "kernel/base/error.h"

Error formatted_error(StringView pattern, Span<const FormatArgument> arguments) {
    static constinit FixedString<200> text;
    static constinit ErrorKind kind;
    char draft[text.capacity()];  // An argument may be the last message.
    text = format_to(draft, pattern, arguments);
    kind.message = text;
    return kind;
}
