// Games draw their whole scene here every frame, in 800×600 units, later things over earlier ones.
// Everything is clipped. The canvas works out what changed and sends only that to the screen, so
// what stays the same, in the same order, costs almost nothing.
#pragma once

#include "games/lib/glow.h"
#include "games/lib/sprite.h"
#include "kernel/display/draw_list.h"

class Canvas {
public:
    static constexpr Rect area = DrawList::area;
    static constexpr int width = area.width;
    static constexpr int height = area.height;
    static constexpr Point centre = area.centre();
    static constexpr int scale_max = DrawList::scale_max;
    static constexpr int coordinate_max = DrawList::coordinate_max;  // For a radius, and a polygon's corners.

    // Null on the plain display.
    Glow* glow() { return glow_.shapes_ != nullptr ? &glow_ : nullptr; }

    // A square, centred on `at`. With glow, a small one is round.
    void dot(Point at, Colour colour, int size = 1) {
        if (size == 1) list_.add_dot(at, colour);
        else list_.add_large_dot(at, colour, size);
    }
    void line(Point from, Point to, Colour colour) { list_.add_line(from, to, colour); }
    // The same, a little quicker, for ends that are known to be within coordinate_max.
    void near_line(Point from, Point to, Colour colour) { list_.add_near_line(from, to, colour); }
    // Joins each point to the next; quicker than as many calls of `line`.
    void polyline(Span<const Offset> points, Point at, Colour colour) { list_.add_polyline(points, at, colour); }
    // The same, and quicker still, for points that are a constant: the canvas remembers them by their address.
    void figure(Span<const Offset> points, Point at, Colour colour) { list_.add_figure(points, at, colour); }
    void fill(Rect rect, Colour colour) { list_.add_fill(rect, colour); }
    void outline(Rect rect, Colour colour) { list_.add_outline(rect, colour); }

    // Both are 2 * radius + 1 across, and the circle is just the disc's rim. A negative radius draws nothing.
    void circle(Point centre_at, int radius, Colour colour) {
        list_.add_round(Item::Kind::circle, centre_at, radius, colour);
    }
    void disc(Point centre_at, int radius, Colour colour) {
        list_.add_round(Item::Kind::disc, centre_at, radius, colour);
    }
    // Filled, and of any shape; where it crosses itself, overlaps are holes. The last corner joins the first.
    // Like `fill`, it stops just short of its right and bottom edges, so neighbours fit together.
    void polygon(Span<const Point> corners, Colour colour) { list_.add_polygon(corners, {}, colour); }
    void polygon(Span<const Offset> corners, Point at, Colour colour) { list_.add_polygon(corners, at, colour); }

    // A 1-bit sprite. On plain VGA the scale is rounded down: 2 becomes 1, and 3 becomes 2.
    template <class AnyBitmap>
    void sprite(const AnyBitmap& bitmap, Point centre_at, Colour colour, int scale = 1) {
        list_.add_bitmap(bitmap.view(), centre_at, colour, scale);
    }

    template <int Width, int Height>
    void sprite(const Pixmap<Width, Height>& pixmap, Point centre_at) {
        list_.add_pixmap(pixmap.view(), centre_at);
    }

    // Code page 437 in 8×16 cells times `scale`; `at.y` is the top of the cells. On plain VGA, text at
    // scale 1 cannot shrink, so leave it a quarter more room. `align` is left, centre or right.
    void text(StringView text, Point at, Colour colour, int scale = 1, Align align = Align::left) {
        list_.add_text(text, at, colour, scale, align);
    }

    // How tall a line of text comes out, in canvas units.
    int text_height(int scale) const { return list_.text_height(scale); }

    // Calls `draw()` for what seldom changes, such as scenery and scores, unless the last frame began with
    // the same call and `version`; then what it drew simply stays. It saves time only as a frame's first drawing.
    // `version` must change whenever the picture would, and `draw` must not tint.
    template <class Draw>
    void backdrop(uint32_t version, Draw draw) {
        list_.add_backdrop(version, draw);
    }

    // Limits everything later, other than sprites and text, to `rect`, until the next call or the end of the frame.
    void clip(Rect rect) { list_.clip(rect); }

    // For this frame only: a flash towards a bright colour, or a fade towards black.
    void tint(Tint tint) { list_.tint(tint); }

    // For a library that could not draw all that it was asked to. The words must be a constant; they go to COM1.
    void report_limit(StringView limit) { list_.report_limit(limit); }

private:
    friend class Renderer;

    DrawList list_;
    Glow glow_;
};
