#include "drivers/uefi/input/text_keys.h"

#include "kernel/input/keymap.h"

namespace uefi {
namespace {

// clang-format off
constexpr Array<Key, SCAN_ESC + 1> keys_by_scan_code{
    Key::none, Key::up, Key::down, Key::right, Key::left, Key::home, Key::end, Key::insert, Key::del,
    Key::page_up, Key::page_down, Key::f1, Key::f2, Key::f3, Key::f4, Key::f5, Key::f6, Key::f7, Key::f8,
    Key::f9, Key::f10, Key::f11, Key::f12, Key::escape};
// clang-format on

struct Modifier {
    uint32_t bit;
    Key key;
};

constexpr Modifier modifiers[] = {
    {EFI_LEFT_SHIFT_PRESSED, Key::left_shift},  {EFI_RIGHT_SHIFT_PRESSED, Key::right_shift},
    {EFI_LEFT_CONTROL_PRESSED, Key::left_ctrl}, {EFI_RIGHT_CONTROL_PRESSED, Key::right_ctrl},
    {EFI_LEFT_ALT_PRESSED, Key::left_alt},      {EFI_RIGHT_ALT_PRESSED, Key::right_alt}};

// Firmware takes every keyboard to be a US one. Going back to the key lets Phosphor's own keymap apply.
KeyPress press_for(char16_t character) {
    constexpr char16_t ctrl_z = 26;
    if (character == CHAR_BACKSPACE) return {Key::backspace};
    if (character == CHAR_TAB) return {Key::tab};
    if (character == CHAR_CARRIAGE_RETURN) return {Key::enter};
    if (character == CHAR_NULL || character > u'~') return {};
    const bool ctrl = character <= ctrl_z;
    const char typed = static_cast<char>(ctrl ? character - 1 + 'a' : character);
    const Keymap& us = all_keymaps()[0];
    const bool shift = count_if(us.shifted, [&](char shifted) { return shifted == typed; }) != 0;
    return {.key = us.key_for(typed), .shift = shift, .ctrl = ctrl};
}

}  // namespace

Optional<KeyPress> TextKeys::feed(const EFI_KEY_DATA& stroke, uint64_t now_milliseconds) {
    KeyPress press = press_for(stroke.Key.UnicodeChar);
    if (press.key == Key::none && stroke.Key.ScanCode < keys_by_scan_code.size())
        press.key = keys_by_scan_code[stroke.Key.ScanCode];
    if (press.key == Key::none) return {};

    const uint32_t state = stroke.KeyState.KeyShiftState;
    const auto any_of = [&](uint32_t bits) { return (state & EFI_SHIFT_STATE_VALID) != 0 && (state & bits) != 0; };
    // Only the newest key repeats.
    press.repeat = !holds_.empty() && holds_.back().key == press.key && now_milliseconds < holds_.back().until;
    press.ctrl = press.ctrl || any_of(EFI_LEFT_CONTROL_PRESSED | EFI_RIGHT_CONTROL_PRESSED);
    press.alt = any_of(EFI_LEFT_ALT_PRESSED);
    press.alt_gr = any_of(EFI_RIGHT_ALT_PRESSED);
    for (const Modifier& modifier : modifiers)
        if (any_of(modifier.bit)) hold(modifier.key, now_milliseconds);
    hold(press.key, now_milliseconds);
    return press;
}

void TextKeys::hold(Key key, uint64_t now_milliseconds) {
    holds_.erase_if([&](const Hold& old) { return old.key == key; });
    if (holds_.full()) holds_.erase(0);
    holds_.push_back({key, now_milliseconds + hold_milliseconds});
}

KeySet TextKeys::held(uint64_t now_milliseconds) const {
    KeySet keys;
    for (const Hold& each : holds_) keys.set(each.key, now_milliseconds < each.until);
    return keys;
}

}  // namespace uefi
