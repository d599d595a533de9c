// Which characters the keys type. Games go by position and never look here.
#pragma once

#include "kernel/base/array.h"
#include "kernel/input/typed.h"

struct Keymap {
    // The four rows from 1, Q, A and the US backslash on, then the extra key beside an ISO keyboard's left Shift.
    static constexpr size_t key_count = 48;
    using Layer = Array<char, key_count>;  // A space where a key types nothing.

    StringView name;
    Layer plain;
    Layer shifted;
    Layer alt_gr;

    // Nothing for Shift, Ctrl, Alt and the locks.
    Optional<Typed> translate(const KeyPress& press) const;
    Key key_for(char character) const;
};

// The first is the US layout.
Span<const Keymap> all_keymaps();

// In any letter case; null if there is none.
const Keymap* find_keymap(StringView name);
