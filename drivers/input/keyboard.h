#pragma once

#include "kernel/base/key.h"

namespace keyboard {

// Keys that went down while the BIOS still had the keyboard.
struct HeldAtBoot {
    bool shift = false;
    bool ctrl = false;
};
HeldAtBoot held_at_boot();

// An Esc that was pressed while the kernel loaded becomes the first press.
void init();

// Such as "AT or PS/2".
StringView description();
// For the user to read at boot. Empty on a PC that has a keyboard controller.
StringView warning();

// Collects the keys that arrived during bios::call_with_irqs.
void catch_up();

// As in kernel/platform.h.
Optional<KeyPress> next_press();
const KeySet& held();
bool restart_asked();
void forget_restart();

}  // namespace keyboard
