// Turns scancodes (set 1) into presses and a table of held keys.
#pragma once

#include "kernel/base/key.h"

class KeyDecoder {
public:
    static constexpr uint8_t released = 0x80;
    static constexpr uint8_t overrun = 0xFF;  // Codes were lost, so no key can be trusted to be down.

    constexpr KeyDecoder() = default;
    constexpr KeyDecoder(bool caps_lock, bool num_lock) : caps_lock_(caps_lock), num_lock_(num_lock) {}

    Optional<KeyPress> feed(uint8_t scancode);
    // For keys that come some other way.
    KeyPress press(Key key);
    void set_held(const KeySet& keys) { held_ = keys; }

    const KeySet& held() const { return held_; }
    bool caps_lock() const { return caps_lock_; }
    bool num_lock() const { return num_lock_; }

private:
    enum class Prefix : uint8_t { none, extended, pause };

    Optional<KeyPress> feed_key(Prefix prefix, uint8_t code, bool down);

    KeySet held_;
    Prefix prefix_ = Prefix::none;
    bool caps_lock_ = false;
    bool num_lock_ = false;
};

constexpr bool asks_for_restart(const KeyPress& press) {
    return press.ctrl && (press.alt || press.alt_gr) && (press.key == Key::del || press.key == Key::pad_period);
}
