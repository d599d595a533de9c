#include "cabinet/input.h"

#include "cabinet/devices/keys.h"
#include "games/lib/frame_time.h"

namespace {

constexpr int stick_repeat_delay_frames = frames_in(0.4);
constexpr int stick_repeat_period_frames = frames_in(0.1);

constexpr int stick_codes_end = static_cast<int>(Key::stick2_b) + 1;

struct Meaning {
    Intent intent;
    Array<Key, 4> keys;
};

constexpr Meaning meanings[] = {
    {Intent::up, {Key::up, Key::pad8, Key::stick1_up}},
    {Intent::down, {Key::down, Key::pad2, Key::stick1_down}},
    {Intent::left, {Key::left, Key::pad4, Key::stick1_left}},
    {Intent::right, {Key::right, Key::pad6, Key::stick1_right}},
    {Intent::accept, {Key::space, Key::enter, Key::pad_enter, Key::stick1_a}},
    {Intent::back, {Key::backspace, Key::stick1_b}},
};

Optional<Tap> next_key_tap() {
    if (const auto press = platform::next_key_press())
        return Tap{press->key, keys::keymap().translate(*press).value_or({}).character, press->repeat};
    if (const auto typed = keys::next_from_terminal())
        return Tap{typed->cancels() ? Key::escape : typed->key, typed->character, typed->repeat};
    return {};
}

}  // namespace

Intent Tap::intent() const {
    if (key == Key::none) return Intent::none;
    for (const Meaning& meaning : meanings) {
        // Only directions repeat: a held Enter must not run on from one screen into the next.
        if (repeat && meaning.intent >= Intent::accept) break;
        for (const Key candidate : meaning.keys)
            if (candidate == key) return meaning.intent;
    }
    return Intent::none;
}

void InputReader::begin_frame() {
    const sticks::Reading reading = sticks::read();
    const bool moved = reading.axes[0] != state_.axes[0];
    state_ = {reading.held, {}, reading.axes, moved ? 0 : state_.idle_frames + 1};
    sticks_before_ = sticks_held_;
    sticks_held_ = reading.held;
    next_stick_code_ = sticks_held_ == KeySet{} ? stick_codes_end : static_cast<int>(Key::mouse_left);
    taps_ = 0;

    // Sticks do not repeat by themselves as keys do.
    frames_sticks_unchanged_ = sticks_held_ == sticks_before_ ? frames_sticks_unchanged_ + 1 : 0;
    sticks_repeat_ = frames_sticks_unchanged_ >= stick_repeat_delay_frames;
    if (sticks_repeat_) frames_sticks_unchanged_ -= stick_repeat_period_frames;
}

Optional<Tap> InputReader::next_tap() {
    if (taps_++ == taps_max) return {};
    Optional<Tap> tap = next_stick_tap();
    if (!tap) tap = next_key_tap();
    if (tap) state_.idle_frames = 0;
    if (!tap || tap->repeat || tap->key == Key::none) return tap;
    state_.pressed.set(tap->key);
    state_.held.set(tap->key);
    return tap;
}

Optional<Tap> InputReader::next_stick_tap() {
    while (next_stick_code_ < stick_codes_end) {
        const auto key = static_cast<Key>(next_stick_code_++);
        if (!sticks_held_.contains(key)) continue;
        const bool already_down = sticks_before_.contains(key);
        if (!already_down || sticks_repeat_) return Tap{key, 0, already_down};
    }
    return {};
}

InputState& InputReader::state() {
    state_.held |= platform::held_keys();
    return state_;
}
