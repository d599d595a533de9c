// Makes one keyboard of several. A key is down while any of them has it down, and they share modifiers and locks.
#pragma once

#include "drivers/input/key_decoder.h"
#include "kernel/base/array.h"
#include "kernel/base/queue.h"

class KeyMerger {
public:
    static constexpr size_t keyboards_max = 9;
    static constexpr int repeat_delay_milliseconds = 500;
    static constexpr int repeat_period_milliseconds = 33;

    constexpr KeyMerger() = default;
    constexpr KeyMerger(bool caps_lock, bool num_lock) : state_(caps_lock, num_lock) {}

    // For a keyboard that sends presses, and repeats them by itself.
    void press(size_t keyboard, Key key);
    void release_all_but(size_t keyboard, const KeySet& still_down);

    // For one that sends all that is down. Its newest key is repeated by `pass_time`.
    void report(size_t keyboard, Span<const Key> down);
    void pass_time(uint64_t milliseconds);

    // Take them all before giving it more.
    Optional<KeyPress> next_press() { return presses_.pop(); }
    const KeyDecoder& state() const { return state_; }

private:
    Array<KeySet, keyboards_max> down_{};
    KeyDecoder state_;
    Queue<KeyPress, 16> presses_;
    Key repeating_ = Key::none;
    int until_repeat_ = 0;
};
