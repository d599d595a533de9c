#pragma once

#include "kernel/base/key.h"

// One key as typing sees it.
struct Typed {
    Key key = Key::none;  // From a terminal, the key that types the character on a US keyboard.
    char character = 0;   // In code page 437. Zero for Enter, the arrows and the like, and with Ctrl.
    char control = 0;     // The lower-case letter that was typed with Ctrl.
    bool repeat = false;  // Sent by the keyboard because the key is still held.

    constexpr bool cancels() const { return key == Key::escape || control == 'c'; }
    constexpr bool operator==(const Typed&) const = default;
};
