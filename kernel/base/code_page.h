// Code page 437, the character set of the VGA ROM font and so of the console.
#pragma once

#include "kernel/base/array.h"
#include "kernel/base/string_view.h"

constexpr char16_t code_page_upper_half[] =
    u"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
    u"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00A0";

constexpr char unknown_character = '\xFE';  // A small square.

constexpr char from_unicode(char32_t code) {
    constexpr char32_t ascii_end = 0x80;
    if (code < ascii_end) return static_cast<char>(code);
    if (code == U'§') return '\x15';  // Among the pictures that stand in for control codes.
    for (char32_t at = 0; at < ascii_end; ++at)
        if (code_page_upper_half[at] == code) return static_cast<char>(ascii_end + at);
    return unknown_character;
}

// Lets the source spell text as it will look.
template <size_t Size>
consteval Array<char, Size - 1> in_code_page(const char16_t (&text)[Size]) {
    Array<char, Size - 1> bytes{};
    for (size_t at = 0; at < bytes.size(); ++at) bytes[at] = from_unicode(text[at]);
    return bytes;
}

// Converts `text` in place if it is valid UTF-8; if not, it is taken to be in the code page already.
StringView decode_text(Span<char> text);

constexpr bool continues_utf8(uint8_t byte) { return (byte & 0xC0) == 0x80; }

// The printable ASCII character that looks most like `character`.
char nearest_ascii(char character);
