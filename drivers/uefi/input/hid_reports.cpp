#include "drivers/uefi/input/hid_reports.h"

namespace hid {
namespace {

using enum Key;

// By their bits in a report's first byte.
constexpr Array<Key, 8> modifiers{left_ctrl, left_shift, left_alt, none, right_ctrl, right_shift, right_alt, none};

constexpr size_t first_key_byte = 2;
constexpr uint8_t first_usage = 0x04;  // Those from 1 up to here are errors, such as roll-over.

// HID Usage Tables, page 7. The second backslash is the key beside an ISO keyboard's Enter.
// clang-format off
constexpr Key keys_by_usage[] = {
    /* 04 */ a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
    /* 1E */ digit1, digit2, digit3, digit4, digit5, digit6, digit7, digit8, digit9, digit0,
    /* 28 */ enter, escape, backspace, tab, space, minus, equals, left_bracket, right_bracket, backslash,
    /* 32 */ backslash, semicolon, quote, backquote, comma, period, slash, caps_lock,
    /* 3A */ f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12, print_screen, scroll_lock, pause,
    /* 49 */ insert, home, page_up, del, end, page_down, right, left, down, up,
    /* 53 */ num_lock, pad_slash, pad_star, pad_minus, pad_plus, pad_enter,
    /* 59 */ pad1, pad2, pad3, pad4, pad5, pad6, pad7, pad8, pad9, pad0, pad_period, iso_backslash,
};
// clang-format on

bool is_error(uint8_t usage) { return usage != 0 && usage < first_usage; }

Key key_of(uint8_t usage) {
    const size_t index = usage - first_usage;
    return index < sizeof keys_by_usage ? keys_by_usage[index] : none;
}

}  // namespace

Keys keys_down(Bytes report, const Keys& before) {
    Keys keys;
    if (report.size() <= first_key_byte) return keys;
    const auto add = [&](Key key) {
        if (key != none) keys.push_back(key);
    };
    for (size_t bit = 0; bit < modifiers.size(); ++bit)
        if ((report[0] >> bit & 1) != 0) add(modifiers[bit]);

    const Bytes usages = report.first(min(report.size(), keyboard_report_bytes)).subspan(first_key_byte);
    if (find_if(usages, is_error) == nullptr) {
        for (const uint8_t usage : usages) add(key_of(usage));
    } else {
        for (const Key key : before)
            if (count_if(modifiers, [&](Key modifier) { return modifier == key; }) == 0) add(key);
    }
    return keys;
}

platform::MouseReport mouse_report(Bytes report) {
    enum Button : uint8_t { left_button = 1 << 0, right_button = 1 << 1 };
    if (report.size() < 3) return {};
    return {static_cast<int8_t>(report[1]), static_cast<int8_t>(report[2]), (report[0] & left_button) != 0,
            (report[0] & right_button) != 0};
}

}  // namespace hid
