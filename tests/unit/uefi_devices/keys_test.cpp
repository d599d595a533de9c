#include <set>
#include <string>
#include <vector>

#include "drivers/uefi/input/hid_reports.h"
#include "drivers/uefi/input/key_merger.h"
#include "drivers/uefi/input/text_keys.h"
#include "games/lib/random.h"
#include "tests/unit/support/test.h"

namespace {

std::string name_of(Key key) { return {key_name(key).data(), key_name(key).size()}; }

hid::Keys decode(const std::vector<uint8_t>& report, const hid::Keys& before = {}) {
    return hid::keys_down(report, before);
}

std::string names(const hid::Keys& keys) {
    std::string all;
    for (const Key key : keys) all += (all.empty() ? "" : ",") + name_of(key);
    return all;
}

// Such as "A,B+", where a plus marks a repeat.
std::string presses(KeyMerger& merger) {
    std::string all;
    while (const auto press = merger.next_press())
        all += (all.empty() ? "" : ",") + name_of(press->key) + (press->repeat ? "+" : "");
    return all;
}

std::string report(KeyMerger& merger, size_t keyboard, const std::vector<Key>& down) {
    merger.report(keyboard, down);
    return presses(merger);
}

std::string wait(KeyMerger& merger, int milliseconds) {
    for (int passed = 0; passed < milliseconds; passed += 10) merger.pass_time(10);
    return presses(merger);
}

EFI_KEY_DATA stroke(uint16_t scan_code, char16_t character, uint32_t shift_state = 0) {
    return {{scan_code, character}, {shift_state, 0}};
}

}  // namespace

TEST_CASE("a report gives its modifiers, then its keys in order") {
    CHECK(names(decode({0x42, 0xFF, 0x1D, 0, 0x04, 0x27, 0x2C, 0x50})) == "Left Shift,Right Alt,Z,A,0,Space,Left");
    CHECK(names(decode({0, 0, 0x32, 0x39, 0x45, 0x48, 0x4C, 0x64})) == "\\,Caps Lock,F12,Pause,Delete,<");
    CHECK(names(decode({0, 0, 0x52, 0x53, 0x58, 0x59, 0x62, 0x63})) == "Up,Num Lock,Pad Enter,Pad 1,Pad 0,Pad .");
    CHECK(decode({0x88, 0, 0x65, 0xE0, 0xFF, 0, 0, 0, 0x04}).empty());
    CHECK(decode({0x01, 0}).empty());
}

TEST_CASE("a USB keyboard has every key that a PS/2 one has") {
    std::set<Key> keys;
    for (uint8_t usage = 0; usage < 0xFF; ++usage)
        for (const Key key : decode({0xFF, 0, usage})) keys.insert(key);
    for (int code = 0; code < 256; ++code) {
        const auto key = static_cast<Key>(code);
        CHECK(keys.contains(key) == (!key_name(key).empty() && !is_mouse_button(key) && !is_stick_key(key)));
    }
}

TEST_CASE("roll-over keeps the keys, and only the modifiers change") {
    const hid::Keys before = decode({0x01, 0, 0x50, 0x2C, 0, 0, 0, 0});
    CHECK(names(decode({0x02, 0, 1, 1, 1, 1, 1, 1}, before)) == "Left Shift,Left,Space");
    CHECK(names(decode({0, 0, 0x50, 0, 0, 0, 0, 0}, before)) == "Left");
}

TEST_CASE("after any reports from any keyboards, empty ones leave no key held or repeating") {
    Random random(3);
    KeyMerger merger;
    Array<hid::Keys, 3> keys{};
    for (int round = 0; round < 5000; ++round) {
        std::vector<uint8_t> bytes(random.below(12));
        for (uint8_t& byte : bytes) byte = random.below(2) == 0 ? random.below(8) : random.next();
        const size_t keyboard = random.below(keys.size());
        keys[keyboard] = decode(bytes, keys[keyboard]);
        merger.report(keyboard, keys[keyboard]);
        presses(merger);
    }
    for (size_t keyboard = 0; keyboard < keys.size(); ++keyboard) report(merger, keyboard, {});
    CHECK(merger.state().held() == KeySet{});
    CHECK(wait(merger, 1000).empty());
}

TEST_CASE("a mouse's report is signed, and its wheel is left out") {
    CHECK(hid::mouse_report(std::vector<uint8_t>{0x06, 0xFE, 0x7F, 0x01}) ==
          platform::MouseReport{-2, 127, false, true});
    CHECK(hid::mouse_report(std::vector<uint8_t>{0x01, 0x05}) == platform::MouseReport{});
}

TEST_CASE("a key on two keyboards is pressed once, and is held until both let go") {
    KeyMerger merger;
    CHECK(report(merger, 0, {Key::caps_lock}) == "Caps Lock");
    merger.press(1, Key::caps_lock);
    CHECK(presses(merger).empty());
    report(merger, 0, {});
    CHECK(merger.state().held().contains(Key::caps_lock));
    merger.release_all_but(1, {});
    CHECK(merger.state().held() == KeySet{});

    report(merger, 0, {Key::left_shift});
    merger.press(1, Key::a);
    const KeyPress press = *merger.next_press();
    CHECK((press.shift && press.caps_lock));
}

TEST_CASE("the newest key of a report repeats after half a second, until it is let go") {
    KeyMerger merger;
    CHECK(report(merger, 0, {Key::b, Key::a}) == "B,A");
    CHECK(wait(merger, 490).empty());
    CHECK(wait(merger, 80) == "A+,A+,A+");
    CHECK(report(merger, 0, {Key::a}).empty());
    CHECK(wait(merger, 30) == "A+");
    CHECK(report(merger, 0, {Key::a, Key::c}) == "C");
    report(merger, 0, {Key::a});
    CHECK(wait(merger, 1000).empty());
}

TEST_CASE("a stall makes no repeat, and a keyboard that repeats by itself gets no more") {
    KeyMerger merger;
    report(merger, 0, {Key::a});
    merger.pass_time(5000);
    merger.press(1, Key::b);
    merger.press(1, Key::b);
    CHECK(wait(merger, 1000) == "B,B+");
}

TEST_CASE("text input is taken back to the keys of a US keyboard") {
    uefi::TextKeys keys;
    const auto feed = [&](const EFI_KEY_DATA& data) {
        const auto press = keys.feed(data, 0);
        if (!press) return std::string();
        return std::string(press->ctrl ? "Ctrl-" : "") + (press->shift ? "Shift-" : "") + name_of(press->key);
    };
    CHECK(feed(stroke(0, u'a')) == "A");
    CHECK(feed(stroke(0, u'?')) == "Shift-/");
    CHECK(feed(stroke(0, u' ')) == "Space");
    CHECK(feed(stroke(0, u'\r')) == "Enter");
    CHECK(feed(stroke(0, u'\b')) == "Backspace");
    CHECK(feed(stroke(0, u'\x03')) == "Ctrl-C");
    CHECK(feed(stroke(0, u'c', EFI_SHIFT_STATE_VALID | EFI_RIGHT_CONTROL_PRESSED)) == "Ctrl-C");
    CHECK(feed(stroke(0, u'c', EFI_RIGHT_CONTROL_PRESSED)) == "C");
    CHECK(feed(stroke(SCAN_LEFT, 0)) == "Left");
    CHECK(feed(stroke(SCAN_F12, 0)) == "F12");
    CHECK(feed(stroke(SCAN_ESC, 0)) == "Esc");
    CHECK((feed(stroke(0x100, 0)) + feed(stroke(0, u'é')) + feed(stroke(0, 0))).empty());
}

TEST_CASE("text input holds a key for as long as it repeats") {
    uefi::TextKeys keys;
    CHECK(!keys.feed(stroke(SCAN_LEFT, 0), 1000)->repeat);
    for (uint64_t now = 1092; now < 2000; now += 92) {
        CHECK(keys.held(now).contains(Key::left));
        CHECK(keys.feed(stroke(SCAN_LEFT, 0), now)->repeat);
    }
    CHECK(keys.held(2100) == KeySet{});
    CHECK(!keys.feed(stroke(SCAN_LEFT, 0), 2100)->repeat);
}
