#pragma once

#include "kernel/base/array.h"
#include "kernel/display/colour.h"

constexpr int strip_width = 32;
constexpr uint32_t leftmost_pixel = 0x80000000;  // In a row of a strip.

struct ColourRow {
    uint32_t lit;
    Array<Colour, strip_width> colours;
};

// What the canvas needs of a sprite: `height` rows for each 32-pixel strip of its width.
template <class Row>
struct SpriteView {
    const Row* rows;
    int width;
    int height;
    uint16_t version;  // Zero promises that the picture will not change during this game.
};
