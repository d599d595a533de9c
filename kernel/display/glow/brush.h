// A Paint, made ready to colour rows of pixels.
#pragma once

#include "kernel/display/glow/inks.h"

namespace glow {

class Brush {
public:
    Brush(const Solid& surface, const Inks& inks);

    void paint(Pixel* row, int y, int left, int right) const {
        if (gradient_ == Paint::Gradient::none && opacity_ == whole_share)
            fill_pixels(row + left, first_, right - left);
        else paint_any(row, y, left, right);
    }
    // For a pixel at an edge, of which only `share` is inside.
    void paint_partly(Pixel& pixel, Point at, uint32_t share) const;

private:
    static constexpr int last_shade = 255;
    static constexpr int linear_bits = 10;

    bool same_along_rows() const { return gradient_ != Paint::Gradient::radial && per_pixel_.x == 0; }
    void mix_shades(int first, int last);
    void paint_any(Pixel* row, int y, int left, int right) const;
    template <class Shade>
    void paint_shades(Pixel* row, int left, int right, Shade shade_at) const;
    auto linear_shades(int y) const;
    auto radial_shades(int y) const;
    Pixel colour_at(Point at) const;

    Paint::Gradient gradient_;
    uint32_t opacity_;
    Pixel first_;
    Pixel last_ = 0;
    Point from_;
    int at_origin_ = 0;             // A linear gradient's shade at the top left of the screen, with a fraction.
    Point per_pixel_;               // How that changes.
    uint32_t squared_length_ = 0;   // Of the gradient.
    uint32_t per_square_ = 0;       // Of a radial one.
    int same_pixels_ = 1;           // How many in a row may have the same shade without its showing: 1, 2 or 4.
    Pixel shades_[last_shade + 1];  // Only those that the surface has.
};

}  // namespace glow
