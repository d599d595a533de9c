#include <string>
#include <vector>

#include "kernel/base/code_page.h"
#include "kernel/input/keymap.h"
#include "tests/unit/support/test.h"

namespace {

char typed_by(StringView keymap, KeyPress press) { return find_keymap(keymap)->translate(press)->character; }

}  // namespace

TEST_CASE("every keymap can type every character that commands use") {
    for (const Keymap& map : all_keymaps()) {
        for (char wanted = ' '; wanted <= '~'; ++wanted) {
            bool found = false;
            for (int code = 0; code < 3 * 128; ++code) {
                const auto typed =
                    map.translate({.key = Key(code / 3), .shift = code % 3 == 1, .alt_gr = code % 3 == 2});
                found = found || (typed && typed->character == wanted);
            }
            CHECK_MESSAGE(found, map.name, " lacks ", wanted);
        }
    }
}

TEST_CASE("keymaps follow their layouts and the locks") {
    CHECK(typed_by("us", {.key = Key::digit2, .shift = true}) == '@');
    CHECK(typed_by("uk", {.key = Key::digit2, .shift = true}) == '"');
    CHECK(typed_by("de", {.key = Key::y}) == 'z');
    CHECK(typed_by("de", {.key = Key::quote, .caps_lock = true}) == '\x8E');
    CHECK(typed_by("de", {.key = Key::q, .ctrl = true, .alt = true}) == '@');
    CHECK(typed_by("fr", {.key = Key::semicolon}) == 'm');
    CHECK(typed_by("fr", {.key = Key::digit1, .shift = true}) == '1');
    CHECK(typed_by("us", {.key = Key::a, .shift = true, .caps_lock = true}) == 'a');
    CHECK(typed_by("us", {.key = Key::digit1, .caps_lock = true}) == '1');
    CHECK(typed_by("us", {.key = Key::a, .alt = true}) == 0);
    CHECK(typed_by("us", {.key = Key::pad4, .num_lock = true}) == '4');
    CHECK(find_keymap("us")->translate({.key = Key::pad4})->key == Key::left);
    CHECK(find_keymap("fr")->translate({.key = Key::z, .ctrl = true})->control == 'w');
    CHECK(!find_keymap("us")->translate({.key = Key::left_shift}));
}

TEST_CASE("UTF-8 is turned into the code page, and anything else is left as it is") {
    const auto decoded = [](std::string text) {
        const StringView result = decode_text(text);
        return std::string(result.data(), result.size());
    };
    CHECK(decoded("Grüße ─ 日😀") ==
          "Gr\x81\xE1"
          "e \xC4 \xFE\xFE");
    CHECK(decoded("Gr\x81\xE1"
                  "e") ==
          "Gr\x81\xE1"
          "e");
    CHECK(decoded("cut \xC3") == "cut \xC3");
    CHECK(decoded("\xE0\x80\x8A") == "\xFE");  // An overlong line feed.
}
