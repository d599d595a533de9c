#include "cabinet/input_reader.h"

#include "games/lib/frame_time.h"
#include "kernel/platform.h"
#include "shell/console/chosen_keymap.h"
#include "shell/console/typing.h"

namespace {

constexpr int stick_repeat_delay_frames = frames_in(0.4);
constexpr int stick_repeat_period_frames = frames_in(0.1);

constexpr int stick_codes_end = static_cast<int>(Key::stick2_b) + 1;

constinit KeySet sticks_held;
int frames_sticks_unchanged = 0;

// Sticks do not repeat by themselves as keys do.
bool sticks_repeat(bool unchanged) {
    frames_sticks_unchanged = unchanged ? frames_sticks_unchanged + 1 : 0;
    if (frames_sticks_unchanged < stick_repeat_delay_frames) return false;
    frames_sticks_unchanged -= stick_repeat_period_frames;
    return true;
}

Optional<Tap> next_key_tap() {
    if (const auto press = platform::next_key_press())
        return Tap{press->key, chosen_keymap().translate(*press).value_or({}).character, press->repeat};
    if (const auto typed = typing::next_from_terminal())
        return Tap{typed->cancels() ? Key::escape : typed->key, typed->character, typed->repeat};
    return {};
}

}  // namespace

PanelReader::PanelReader() : sticks_before_(sticks_held) {
    const sticks::Reading reading = sticks::read();
    sticks_held = reading.held;
    sticks_repeat_ = sticks_repeat(sticks_held == sticks_before_);
    if (sticks_held == KeySet{}) next_stick_code_ = stick_codes_end;
    panel_.held = reading.held;
    panel_.axes = reading.axes;
}

Optional<Tap> PanelReader::next_tap() {
    if (taps_++ == taps_max) return {};
    Optional<Tap> tap = next_stick_tap();
    if (!tap) tap = next_key_tap();
    if (tap) panel_.add(*tap);
    return tap;
}

Optional<Tap> PanelReader::next_stick_tap() {
    while (next_stick_code_ < stick_codes_end) {
        const auto key = static_cast<Key>(next_stick_code_++);
        if (!sticks_held.contains(key)) continue;
        const bool already_down = sticks_before_.contains(key);
        if (!already_down || sticks_repeat_) return Tap{key, 0, already_down};
    }
    return {};
}

Panel& PanelReader::panel() {
    panel_.held |= platform::held_keys();
    return panel_;
}
