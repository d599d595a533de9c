// The keymap in use, which is a saved record.
#pragma once

#include "kernel/input/keymap.h"

const Keymap& chosen_keymap();

// False if there is no room for the record.
bool choose_keymap(const Keymap& keymap);
