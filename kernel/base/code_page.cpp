#include "kernel/base/code_page.h"

namespace {

constexpr StringView control_likenesses = "???????*?o?????*><|!PS-|^v><L-^v";
constexpr StringView upper_likenesses =
    "CueaaaaceeeiiiAAEaAooouuyOUcLYPfaiounNao?--%%!<>###|++++++|+++++"
    "++++-++++++++=+++++++++++++#####asGpSsutFTOd8fen=+><||/~o..vn2? ";
static_assert(control_likenesses.size() == ' ' && upper_likenesses.size() == 128);
static_assert(sizeof code_page_upper_half / sizeof(char16_t) == upper_likenesses.size() + 1);

// Removes one UTF-8 sequence from `rest`. Nothing if it is not valid.
Optional<char32_t> take_utf8(Span<char>& rest) {
    const uint8_t lead = rest[0];
    const size_t length = lead < 0x80 ? 1 : lead < 0xC2 ? 0 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : lead < 0xF5 ? 4 : 0;
    if (length == 0 || length > rest.size()) return {};
    char32_t code = length == 1 ? lead : lead & 0x7F >> length;
    for (size_t at = 1; at < length; ++at) {
        if (!continues_utf8(rest[at])) return {};
        code = code << 6 | (rest[at] & 0x3F);
    }
    rest = rest.subspan(length);
    return code;
}

}  // namespace

StringView decode_text(Span<char> text) {
    const StringView unchanged(text.data(), text.size());
    if (find_if(text, [](uint8_t byte) { return byte >= 0x80; }) == nullptr) return unchanged;
    for (Span<char> rest = text; !rest.empty();)
        if (!take_utf8(rest)) return unchanged;
    size_t size = 0;
    for (Span<char> rest = text; !rest.empty();) {
        const char32_t code = *take_utf8(rest);
        text[size++] = code < ' ' && code != '\t' ? unknown_character : from_unicode(code);
    }
    return {text.data(), size};
}

char nearest_ascii(char character) {
    if (is_printable(character)) return character;
    const uint8_t code = character;
    if (code < control_likenesses.size()) return control_likenesses[code];
    return code < upper_likenesses.size() ? '?' : upper_likenesses[code - upper_likenesses.size()];
}
