#include "cabinet/input.h"

namespace {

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

void Panel::add(const Tap& tap) {
    if (tap.repeat || tap.key == Key::none) return;
    pressed.set(tap.key);
    held.set(tap.key);
}
