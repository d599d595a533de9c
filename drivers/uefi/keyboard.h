#pragma once

#include "kernel/platform.h"

namespace uefi::keyboard {

void init();
FixedString<80> description();
// For the user to read at boot, or empty.
StringView warning();

// As in kernel/platform.h.
Optional<KeyPress> next_press();
const KeySet& held();
bool restart_asked();
void forget_restart();

}  // namespace uefi::keyboard
