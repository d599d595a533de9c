#include "kernel/base/format.h"

namespace {

struct Field {
    size_t width = 0;
    unsigned base = 10;
    char padding = ' ';
    bool left_aligned = false;
};

Field parse_field(StringView inside_braces) {
    Field field;
    for (const char c : inside_braces) {
        if (c == '<') field.left_aligned = true;
        if (c == 'x') field.base = 16;
        if (c == '0' && field.width == 0) field.padding = '0';
        if (is_digit(c)) field.width = field.width * 10 + (c - '0');
    }
    return field;
}

class Writer {
public:
    explicit Writer(Span<char> buffer) : buffer_(buffer) {}

    void put(char c, size_t count = 1) {
        for (; count > 0 && size_ < buffer_.size(); --count) buffer_[size_++] = c;
    }

    void put(const FormatArgument& argument, Field field) {
        char scratch[20];  // The digits of a 64-bit long, on the host.
        const StringView text = argument.spell(scratch, field.base);
        const size_t signs = argument.negative() ? 1 : 0;
        const size_t gap = field.width - min(field.width, text.size() + signs);
        if (!field.left_aligned && field.padding == ' ') put(' ', gap);
        put('-', signs);
        if (field.padding == '0') put('0', gap);
        for (const char c : text) put(c);
        if (field.left_aligned) put(' ', gap);
    }

    StringView written() const { return {buffer_.data(), size_}; }

private:
    Span<char> buffer_;
    size_t size_ = 0;
};

}  // namespace

StringView FormatArgument::spell(Span<char> scratch, unsigned base) const {
    if (size_or_kind_ < character) return {text_, size_or_kind_};
    size_t start = scratch.size();
    if (size_or_kind_ == character) {
        scratch[--start] = static_cast<char>(number_);
    } else {
        unsigned long rest = negative() ? 0UL - number_ : number_;
        do scratch[--start] = "0123456789ABCDEF"[rest % base];
        while ((rest /= base) != 0);
    }
    return {&scratch[start], scratch.size() - start};
}

StringView format_to(Span<char> buffer, StringView pattern, Span<const FormatArgument> arguments) {
    Writer writer(buffer);
    size_t used = 0;
    for (size_t at = 0; at < pattern.size(); ++at) {
        if (pattern[at] != '{') {
            writer.put(pattern[at]);
            continue;
        }
        const size_t length = *pattern.substr(at).find('}');
        writer.put(arguments[used++], parse_field(pattern.substr(at, length)));
        at += length;
    }
    return writer.written();
}
