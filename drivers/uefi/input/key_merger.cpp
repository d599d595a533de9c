#include "drivers/uefi/input/key_merger.h"

void KeyMerger::press(size_t keyboard, Key key) {
    const bool only_elsewhere = state_.held().contains(key) && !down_[keyboard].contains(key);
    down_[keyboard].set(key);
    if (only_elsewhere) return;
    presses_.try_push(state_.press(key));
    repeating_ = Key::none;
}

void KeyMerger::release_all_but(size_t keyboard, const KeySet& still_down) {
    KeySet anywhere;
    for (int code = 0; code <= UINT8_MAX; ++code)
        if (!still_down.contains(static_cast<Key>(code))) down_[keyboard].set(static_cast<Key>(code), false);
    for (const KeySet& down : down_) anywhere |= down;
    state_.set_held(anywhere);
    if (!anywhere.contains(repeating_)) repeating_ = Key::none;
}

void KeyMerger::report(size_t keyboard, Span<const Key> down) {
    KeySet set;
    for (const Key key : down) set.set(key);
    release_all_but(keyboard, set);
    for (const Key key : down) {
        if (down_[keyboard].contains(key)) continue;
        press(keyboard, key);
        repeating_ = key;
        until_repeat_ = repeat_delay_milliseconds;
    }
}

// A long stall counts for little, since the key's release may be on its way.
void KeyMerger::pass_time(uint64_t milliseconds) {
    if (repeating_ == Key::none) return;
    until_repeat_ -= static_cast<int>(min(milliseconds, uint64_t{repeat_period_milliseconds}));
    if (until_repeat_ > 0) return;
    until_repeat_ += repeat_period_milliseconds;
    presses_.try_push(state_.press(repeating_));
}
