// The soft light round bright things. It is gathered on a grid of nodes a quarter of a tile apart, where blurring is
// cheap, and only then spread over the pixels.
#pragma once

#include "kernel/display/glow/inks.h"
#include "kernel/display/glow/tiles.h"

namespace glow {

class Halo {
public:
    static constexpr int tile_to_cell_shift = 2;

    // A cell is the square of pixels between four nodes: 4 or 8 pixels wide.
    void attach(const Tiles& tiles, Arena& arena);
    // How many pixels away a thing's light can be seen.
    int reach() const { return 3 << shift_; }

    void clear();
    // The light is shared among the four nearest nodes. `levels` is from Inks, and `strength` from 0 to 255.
    void add_point(FinePoint at, const WidePixel* levels, int strength);
    void add_line(FinePoint from, FinePoint to, const WidePixel* levels, int strength);
    void add_haze(const Solid& haze, Pixel colour, const Tiles& tiles);
    // Something solid hides the light behind a row of pixels. Only rows that have nodes need be given.
    void hide(int y, int left, int right);
    int cell_side() const { return 1 << shift_; }

    void blur(const Tiles& tiles);
    // These take whole tiles. The first replaces the pixels, and is much the quicker.
    void lay_on(const Plane& picture, const Rect& run, Pixel background) const;
    void add_to(const Plane& picture, const Rect& run) const;

private:
    template <class Write>
    void spread(const Plane& picture, const Rect& run, Write write) const;

    int shift_ = 0;
    size_t words_ = 0;
    Plane nodes_;  // WidePixels at half brightness until they are blurred, and then Pixels.
    Plane blurred_across_;
};

}  // namespace glow
