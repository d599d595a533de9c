#include "kernel/input/keymap.h"

#include "kernel/base/code_page.h"

namespace {

// clang-format off
constexpr Keymap keymaps[] = {
    {"us",
     in_code_page(u"1234567890-=" "qwertyuiop[]" "asdfghjkl;'`" "\\zxcvbnm,./" "\\"),
     in_code_page(u"!@#$%^&*()_+" "QWERTYUIOP{}" "ASDFGHJKL:\"~" "|ZXCVBNM<>?" "|"),
     in_code_page(u"            " "            " "            " "           " " ")},
    {"uk",
     in_code_page(u"1234567890-=" "qwertyuiop[]" "asdfghjkl;'`" "#zxcvbnm,./" "\\"),
     in_code_page(u"!\"£$%^&*()_+" "QWERTYUIOP{}" "ASDFGHJKL:@¬" "~ZXCVBNM<>?" "|"),
     in_code_page(u"            " "  é   úíó   " "á          |" "           " " ")},
    {"de",
     in_code_page(u"1234567890ß'" "qwertzuiopü+" "asdfghjklöä^" "#yxcvbnm,.-" "<"),
     in_code_page(u"!\"§$%&/()=?`" "QWERTZUIOPÜ*" "ASDFGHJKLÖÄ°" "'YXCVBNM;:_" ">"),
     in_code_page(u" ²    {[]}\\ " "@          ~" "            " "       µ   " "|")},
    {"fr",
     in_code_page(u"&é\"'(-è_çà)=" "azertyuiop^$" "qsdfghjklmù²" "*wxcvbn,;:!" "<"),
     in_code_page(u"1234567890°+" "AZERTYUIOP £" "QSDFGHJKLM% " "µWXCVBN?./§" ">"),
     in_code_page(u" ~#{[|`\\^@]}" "            " "            " "           " " ")},
};
// clang-format on

struct KeyRun {
    Key first;
    Key last;
};

constexpr KeyRun layer_order[] = {{Key::digit1, Key::equals},
                                  {Key::q, Key::right_bracket},
                                  {Key::a, Key::backquote},
                                  {Key::backslash, Key::slash},
                                  {Key::iso_backslash, Key::iso_backslash}};

constexpr auto layer_keys = [] {
    Array<Key, Keymap::key_count> keys{};
    size_t count = 0;
    for (const KeyRun run : layer_order)
        for (int code = static_cast<int>(run.first); code <= static_cast<int>(run.last); ++code)
            keys[count++] = static_cast<Key>(code);
    return keys;
}();

// Keys that are the same in every layout.
struct CommonKey {
    Key key;
    char character;
    Key without_num_lock = Key::none;
};

constexpr CommonKey common_keys[] = {
    {Key::space, ' '},
    {Key::pad_star, '*'},
    {Key::pad_slash, '/'},
    {Key::pad_minus, '-'},
    {Key::pad_plus, '+'},
    {Key::pad_period, '.', Key::del},
    {Key::pad0, '0', Key::insert},
    {Key::pad1, '1', Key::end},
    {Key::pad2, '2', Key::down},
    {Key::pad3, '3', Key::page_down},
    {Key::pad4, '4', Key::left},
    {Key::pad5, '5', Key::pad5},
    {Key::pad6, '6', Key::right},
    {Key::pad7, '7', Key::home},
    {Key::pad8, '8', Key::up},
    {Key::pad9, '9', Key::page_up},
};

constexpr Key modifiers[] = {Key::left_shift, Key::right_shift, Key::left_ctrl, Key::right_ctrl, Key::left_alt,
                             Key::right_alt,  Key::caps_lock,   Key::num_lock,  Key::scroll_lock};

bool is_letter(char c) { return to_upper(c) != c; }

bool follows_caps_lock(char plain) {
    static constexpr auto umlauts = in_code_page(u"äöü");
    return is_letter(plain) || find_if(umlauts, [&](char umlaut) { return umlaut == plain; }) != nullptr;
}

Typed from_layers(const Keymap& map, size_t index, const KeyPress& press) {
    const char plain = map.plain[index];
    char character = press.shift != (press.caps_lock && follows_caps_lock(plain)) ? map.shifted[index] : plain;
    // Ctrl with Alt stands in for AltGr, which 84-key keyboards lack.
    if (press.alt_gr || press.alt) character = press.alt_gr || press.ctrl ? map.alt_gr[index] : ' ';
    else if (press.ctrl) return {press.key, 0, is_letter(plain) ? plain : '\0'};
    return {press.key, character == ' ' ? '\0' : character};
}

}  // namespace

Optional<Typed> Keymap::translate(const KeyPress& press) const {
    const auto is_pressed = [&](Key key) { return key == press.key; };
    if (find_if(Span<const Key>(modifiers), is_pressed) != nullptr) return {};
    if (const Key* key = find_if(layer_keys, is_pressed)) return from_layers(*this, key - layer_keys.begin(), press);
    for (const CommonKey& common : common_keys) {
        if (!is_pressed(common.key)) continue;
        const bool moves = common.without_num_lock != Key::none && press.num_lock == press.shift;
        return moves ? Typed{common.without_num_lock} : Typed{press.key, common.character};
    }
    return Typed{press.key == Key::pad_enter ? Key::enter : press.key};
}

Key Keymap::key_for(char character) const {
    if (character == ' ') return Key::space;
    for (size_t index = 0; index < key_count; ++index)
        if (plain[index] == character || shifted[index] == character) return layer_keys[index];
    return Key::none;
}

Span<const Keymap> all_keymaps() { return keymaps; }

const Keymap* find_keymap(StringView name) {
    return find_if(all_keymaps(), [&](const Keymap& map) { return equal_ignoring_case(map.name, name); });
}
