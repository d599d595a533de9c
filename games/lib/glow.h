// What a game may add to its picture on the glow display: see Canvas::glow. These calls mix freely with the canvas's,
// later things over earlier ones, and are clipped in the same way. The rules must never know of them.
#pragma once

#include "kernel/display/glow/shape_list.h"

class Glow {
public:
    // As Canvas::line and dot, but between the units. Brightness is a percentage, and goes up to about 130.
    // Under about 45 there is no halo, which makes it several times cheaper. A spot's size is from 1 to 6.
    void beam(FinePoint from, FinePoint to, Colour colour, int brightness = 100, Ends ends = Ends::bright) {
        shapes_->add_beam(from, to, colour, brightness, ends);
    }
    void spot(FinePoint at, Colour colour, int size = 1, int brightness = 100) {
        shapes_->add_spot(at, colour, size, brightness);
    }
    // For the beams, lines and dots that follow, until the next call or the end of the frame.
    void afterglow(Afterglow afterglow = {}) { shapes_->set_afterglow(afterglow); }

    // These cover what was drawn before them, and its light. A polygon's sides are not smoothed: run a beam along them.
    void fill(Rect rect, const Paint& paint) { shapes_->add_fill(rect, paint); }
    void surface(Span<const FinePoint> corners, const Paint& paint) { shapes_->add_polygon(corners, paint); }
    // The radius is in sixteenths too.
    void disc(FinePoint centre, int radius, const Paint& paint) { shapes_->add_disc(centre, radius, paint); }

    // An ellipse of soft light, which is `colour` in its middle and fades to nothing at its radii.
    void haze(FinePoint centre, Point radii, Rgb colour) { shapes_->add_haze(centre, radii, colour); }

private:
    friend class Renderer;
    friend class Canvas;

    glow::ShapeList* shapes_ = nullptr;
};
