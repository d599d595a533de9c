// Games draw their whole scene here every frame, in 800×600 units, later things over earlier ones.
// Everything is clipped. The canvas works out what changed and sends only that to the screen, so
// what stays the same, in the same order, costs almost nothing.
#pragma once

#include "games/lib/sprite.h"
#include "kernel/base/geometry.h"
#include "kernel/base/string_view.h"
#include "kernel/display/colour.h"
#include "kernel/display/item.h"

class ChangeTracker;

enum class Align : uint8_t { left, centre, right };

class Canvas {
public:
    static constexpr int width = 800;
    static constexpr int height = 600;
    static constexpr Rect area{0, 0, width, height};
    static constexpr Point centre = area.centre();
    static constexpr int scale_max = 8;
    static constexpr int coordinate_max = 16383;  // Either way from the origin, for everything drawn.

    // A square, centred on `at`.
    void dot(Point at, Colour colour, int size = 1) {
        if (size == 1) add_dot(at, colour);
        else fill({at.x - size / 2, at.y - size / 2, size, size}, colour);
    }
    void line(Point from, Point to, Colour colour) { add_line(from, to, colour); }
    // Joins each point to the next; quicker than as many calls of `line`.
    void polyline(Span<const Offset> points, Point at, Colour colour);
    // The same, and quicker still, for points that are a constant: the canvas remembers them by their address.
    void figure(Span<const Offset> points, Point at, Colour colour);
    void fill(Rect rect, Colour colour);
    void outline(Rect rect, Colour colour);

    // A 1-bit sprite. On plain VGA the scale is rounded down: 2 becomes 1, and 3 becomes 2.
    template <class AnyBitmap>
    void sprite(const AnyBitmap& bitmap, Point centre_at, Colour colour, int scale = 1) {
        const SpriteView<uint32_t> view = bitmap.view();
        if (!direct_.contains(Item::Pixel(centre_at)) || scale < 1 || scale > scale_max)
            return add_any_bitmap(view, centre_at, colour, scale);
        add(Item::bitmap(view, centre_at, colour, scale));
    }

    template <int Width, int Height>
    void sprite(const Pixmap<Width, Height>& pixmap, Point centre_at) {
        add_pixmap(pixmap.view(), centre_at);
    }

    // Code page 437 in 8×16 cells times `scale`; `at.y` is the top of the cells. On plain VGA, text at
    // scale 1 cannot shrink, so leave it a quarter more room.
    void text(StringView text, Point at, Colour colour, int scale = 1, Align align = Align::left);

    // How tall a line of text comes out, in canvas units.
    int text_height(int scale) const;

    // Calls `draw()` for what seldom changes, such as scenery and scores, unless the last frame began with
    // the same call and `version`; then what it drew simply stays. It saves time only as a frame's first drawing.
    // `version` must change whenever the picture would, and `draw` must not tint.
    template <class Draw>
    void backdrop(uint32_t version, Draw draw) {
        static constinit char this_drawer = 0;
        const bool first = items_->taken().empty();
        if (!first || !reuse_backdrop(&this_drawer, version)) {
            draw();
            if (first) remember_backdrop(&this_drawer, version);
        }
        clip(area);
    }

    // Limits later dots, lines and fills to `rect`, until the next call or the end of the frame.
    void clip(Rect rect);

    // For this frame only: a flash towards a bright colour, or a fade towards black.
    void tint(Tint tint) { tint_ = tint; }

private:
    friend class Renderer;

    void attach(Screen& screen, ChangeTracker& tracker, const Font& font);
    void present();
    int to_screen(int units) const { return shrink_ == 0 ? units : units * shrink_ >> 16; }
    Point to_screen(Point point) const { return {to_screen(point.x), to_screen(point.y)}; }
    // The same, without multiplying, for a point on the canvas.
    Item::Pixel shrunk(Item::Pixel at) const { return Point{shrunk_[at.x], shrunk_[at.y]}; }
    int to_screen_scale(int scale) const;
    void add_dot(Item::Pixel at, Colour colour);
    void add_line(Item::Pixel from, Item::Pixel to, Colour colour);
    void add_any_dot(Item::Pixel at, Colour colour);
    void add_any_line(Item::Pixel from, Item::Pixel to, Colour colour);
    void add_clipped_line(Point from, Point to, Colour colour);
    bool shows(Point centre_at, Point size) const;
    void overflow();
    bool reuse_backdrop(const void* drawer, uint32_t version);
    void remember_backdrop(const void* drawer, uint32_t version);

    [[gnu::always_inline]] void add(const Item& item) {
        Pool<Item>& items = *items_;
        Item* slot = items.end++;
        const bool last = items.exhausted();
        *slot = item;
        if (last) overflow();
    }

    void add_any_bitmap(const SpriteView<uint32_t>& bitmap, Point centre_at, Colour colour, int scale);
    void add_pixmap(const SpriteView<ColourRow>& pixmap, Point centre_at);

    Screen* screen_ = nullptr;
    ChangeTracker* tracker_ = nullptr;
    Pool<Item>* items_ = nullptr;
    int shrink_ = 0;  // Screen pixels in 65,536 units, or zero when they are the same.
    Rect clip_;
    PixelBox unclipped_;  // The same as clip_.
    PixelBox direct_;     // What lies in here needs neither clipping nor shrinking.
    Tint tint_;
    Tint shown_tint_;
    int16_t shrunk_[width]{};
    uint32_t glyphs_[256][Font::height]{};
};
