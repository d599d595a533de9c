#include "drivers/input/key_decoder.h"

namespace {

constexpr uint8_t extended_prefix = 0xE0;
constexpr uint8_t pause_prefix = 0xE1;
constexpr uint8_t other_overrun = 0x00;
constexpr uint8_t acknowledge = 0xFA;
constexpr uint8_t resend = 0xFE;

constexpr uint8_t extended_keys = 0x80;

constexpr uint8_t code_of(Key key) { return static_cast<uint8_t>(key); }

}  // namespace

Optional<KeyPress> KeyDecoder::feed(uint8_t scancode) {
    if (scancode == acknowledge || scancode == resend) return {};  // Replies may come between any two codes.

    const Prefix prefix = prefix_;
    prefix_ = Prefix::none;
    switch (scancode) {
        case overrun:
        case other_overrun: held_ = {}; return {};
        case extended_prefix: prefix_ = Prefix::extended; return {};
        case pause_prefix: prefix_ = Prefix::pause; return {};
        default: return feed_key(prefix, scancode & ~released, (scancode & released) == 0);
    }
}

Optional<KeyPress> KeyDecoder::feed_key(Prefix prefix, uint8_t code, bool down) {
    // Pause poses as Ctrl and Num Lock, or with Ctrl as an extended Scroll Lock. Its release follows at once.
    if (prefix == Prefix::pause && code == code_of(Key::left_ctrl)) {
        prefix_ = Prefix::pause;
        return {};
    }
    const bool is_pause = (prefix == Prefix::pause && code == code_of(Key::num_lock)) ||
                          (prefix == Prefix::extended && code == code_of(Key::scroll_lock));
    const Key key = is_pause ? Key::pause : static_cast<Key>(prefix == Prefix::extended ? code | extended_keys : code);

    // Keys with no name include the fake shifts round the grey keys. Media keys must not pose as a joystick.
    if (key_name(key).empty() || is_mouse_button(key) || is_stick_key(key)) return {};
    if (down) return press(key);
    held_.set(key, false);
    return {};
}

KeyPress KeyDecoder::press(Key key) {
    const bool repeat = held_.contains(key);
    held_.set(key);
    if (!repeat && key == Key::caps_lock) caps_lock_ = !caps_lock_;
    if (!repeat && key == Key::num_lock) num_lock_ = !num_lock_;
    return {
        .key = key,
        .repeat = repeat,
        .shift = held_.contains(Key::left_shift) || held_.contains(Key::right_shift),
        .ctrl = held_.contains(Key::left_ctrl) || held_.contains(Key::right_ctrl),
        .alt = held_.contains(Key::left_alt),
        .alt_gr = held_.contains(Key::right_alt),
        .caps_lock = caps_lock_,
        .num_lock = num_lock_,
    };
}
