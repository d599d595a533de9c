#include "kernel/base/string_view.h"

bool equal_ignoring_case(StringView a, StringView b) {
    if (a.size() != b.size()) return false;
    for (size_t at = 0; at < a.size(); ++at)
        if (to_lower(a[at]) != to_lower(b[at])) return false;
    return true;
}

Optional<uint32_t> parse_number(StringView text) {
    if (text.empty()) return {};
    uint64_t number = 0;
    for (const char digit : text) {
        if (!is_digit(digit)) return {};
        number = number * 10 + (digit - '0');
        if (number > UINT32_MAX) return {};
    }
    return static_cast<uint32_t>(number);
}

StringView trimmed(StringView text) {
    while (text.starts_with(" ")) text = text.substr(1);
    while (!text.empty() && text[text.size() - 1] == ' ') text = text.substr(0, text.size() - 1);
    return text;
}
