#include "drivers/input/key_decoder.h"

#include <string>

#include "games/lib/random.h"
#include "tests/unit/support/test.h"

namespace {

// The presses, such as "A Left+", where a plus marks a repeat.
std::string feed(KeyDecoder& decoder, std::initializer_list<uint8_t> scancodes) {
    std::string names;
    for (const uint8_t scancode : scancodes) {
        const auto press = decoder.feed(scancode);
        if (!press) continue;
        const StringView name = key_name(press->key);
        names += (names.empty() ? "" : " ") + std::string(name.data(), name.size()) + (press->repeat ? "+" : "");
    }
    return names;
}

bool nothing_held(const KeyDecoder& decoder) { return decoder.held() == KeySet{}; }

}  // namespace

TEST_CASE("a key is held from its make code to its break code, and repeats are marked") {
    KeyDecoder decoder;
    CHECK(feed(decoder, {0x1E, 0x1E, 0x1E}) == "A A+ A+");
    CHECK(decoder.held().contains(Key::a));
    CHECK(feed(decoder, {0x9E, 0x9E, 0x1E, 0x9E}) == "A");
    CHECK(nothing_held(decoder));
}

TEST_CASE("E0 tells the grey keys from the keypad") {
    KeyDecoder decoder;
    CHECK(feed(decoder, {0xE0, 0x4B, 0x4B, 0xCB}) == "Left Pad 4");
    CHECK(decoder.held().contains(Key::left));
    CHECK(!decoder.held().contains(Key::pad4));
}

TEST_CASE("fake shifts neither press nor release Shift") {
    KeyDecoder decoder;
    CHECK(feed(decoder, {0xE0, 0x2A, 0xE0, 0x48, 0xE0, 0xC8, 0xE0, 0xAA}) == "Up");
    CHECK(nothing_held(decoder));
    CHECK(feed(decoder, {0x2A, 0x36, 0xE0, 0xAA, 0xE0, 0xB6, 0xE0}) == "Left Shift Right Shift");
    CHECK(decoder.feed(0x48)->shift);
}

TEST_CASE("Pause is one press, and is neither Ctrl, Num Lock nor Scroll Lock") {
    KeyDecoder decoder;
    CHECK(feed(decoder, {0xE1, 0x1D, 0x45, 0xE1, 0x9D, 0xC5}) == "Pause");
    CHECK(nothing_held(decoder));
    CHECK(!decoder.num_lock());
    CHECK(feed(decoder, {0x1D, 0xE0, 0x46, 0xE0, 0xC6, 0xE1, 0x1D, 0x45, 0xE1, 0x9D, 0xC5}) == "Left Ctrl Pause Pause");
    CHECK(decoder.held().contains(Key::left_ctrl));
}

TEST_CASE("an overrun lets go of every key and forgets a prefix") {
    for (const uint8_t overrun : {0x00, 0xFF}) {
        KeyDecoder decoder;
        feed(decoder, {0x39, 0xE0, 0x4D, 0xE0, overrun});
        CHECK(nothing_held(decoder));
        CHECK(feed(decoder, {0x4D}) == "Pad 6");
    }
}

TEST_CASE("replies do not disturb a sequence, and media keys are not joysticks") {
    KeyDecoder decoder;
    CHECK(feed(decoder, {0xE0, 0xFA, 0xFE, 0x50, 0xE0, 0xD0}) == "Down");
    CHECK(feed(decoder, {0xE0, 0x01, 0xE0, 0x08, 0xE0, 0x5B, 0xE0, 0x20, 0xAA, 0xEE}).empty());
    CHECK(nothing_held(decoder));
}

TEST_CASE("a press carries the modifiers, and the locks ignore repeats") {
    KeyDecoder decoder(false, true);
    feed(decoder, {0x3A, 0x3A, 0xBA, 0xE0, 0x1D, 0xE0, 0x38});
    const KeyPress press = *decoder.feed(0x10);
    CHECK((press.caps_lock && press.num_lock && press.ctrl && press.alt_gr));
    CHECK((!press.shift && !press.alt));
}

TEST_CASE("after any noise, releasing each key leaves none held") {
    Random random(7);
    for (int round = 0; round < 200; ++round) {
        KeyDecoder decoder;
        for (int count = 0; count < 300; ++count) static_cast<void>(decoder.feed(random.next()));
        feed(decoder, {0x81});  // Ends any sequence that the noise began.
        for (uint8_t code = 0x81; code < 0xE0; ++code) feed(decoder, {code, 0xE0, code});
        CHECK(nothing_held(decoder));
    }
}
