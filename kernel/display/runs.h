#pragma once

#include "kernel/display/sprite_view.h"

constexpr uint32_t four_of(Colour colour) { return static_cast<uint8_t>(colour) * 0x01010101U; }

// At any alignment.
template <class Word>
void store(uint8_t* at, Word word) {
    __builtin_memcpy(at, &word, sizeof word);
}

// Calls visit(x, length) for each run of lit pixels in a row of a sprite.
template <class Visit>
[[gnu::always_inline]] inline void for_each_run(uint32_t pixels, Visit visit) {
    while (pixels != 0) {
        // Adding the lowest lit pixel carries through its run, to the bit beyond.
        const int last = __builtin_ctz(pixels);
        const uint32_t carried = pixels + (pixels & -pixels);
        const int beyond = carried == 0 ? strip_width : __builtin_ctz(carried);
        pixels &= carried;
        visit(strip_width - beyond, beyond - last);
    }
}
