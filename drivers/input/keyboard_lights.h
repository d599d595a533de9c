// The Caps Lock and Num Lock lights of an AT or PS/2 keyboard. It takes the command, acknowledges it, and only then
// takes the lights. If no answer comes, the next press of a lock key starts again.
#pragma once

#include "drivers/input/i8042.h"
#include "drivers/input/key_decoder.h"

class KeyboardLights {
public:
    void notice(const KeyPress& press, uint32_t tick) {
        if (press.repeat || (press.key != Key::caps_lock && press.key != Key::num_lock)) return;
        if (asked_at_ && tick - *asked_at_ < answer_ticks_max) return;
        if (i8042::send(i8042::data, set_lights)) asked_at_ = tick;
    }

    void hear(uint8_t scancode, const KeyDecoder& locks) {
        if (scancode != acknowledge || !asked_at_) return;
        asked_at_.reset();
        i8042::send(i8042::data, (locks.caps_lock() ? caps_lock_light : 0) | (locks.num_lock() ? num_lock_light : 0));
    }

private:
    static constexpr uint8_t set_lights = 0xED;
    static constexpr uint8_t acknowledge = 0xFA;
    static constexpr uint8_t num_lock_light = 1 << 1;
    static constexpr uint8_t caps_lock_light = 1 << 2;
    static constexpr uint32_t answer_ticks_max = 10;

    Optional<uint32_t> asked_at_;
};
