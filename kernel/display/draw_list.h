// Turns a canvas's calls into clipped items in screen pixels, and lists them for a ChangeTracker. For the glow
// display the items stay in canvas units, and what is round or slanted is handed over whole.
// games/lib/canvas.h says what each call draws.
#pragma once

#include "kernel/base/string_view.h"
#include "kernel/display/item.h"

class ChangeTracker;
namespace glow {
class Display;
class ShapeList;
}  // namespace glow

enum class Align : uint8_t { left, centre, right };

class DrawList {
public:
    static constexpr Rect area{0, 0, 800, 600};
    static constexpr int scale_max = 8;
    static constexpr int coordinate_max = 16383;
    static constexpr size_t corners_max = 256;

    void attach(Screen& screen, ChangeTracker& tracker, const Font& font);
    glow::Display& attach(GlowScreen& screen, const Font& font);
    void present();
    // The first that the frame just presented passed.
    StringView limit_passed() const { return shown_limit_; }
    void report_limit(StringView limit) { limit_ = limit_.empty() ? limit : limit_; }

    void add_dot(Point at, Colour colour) {
        if (is_near(at)) add_near_dot(at, colour);
    }
    void add_large_dot(Point at, Colour colour, int size);
    void add_line(Point from, Point to, Colour colour) {
        if (is_near({from.x | to.x, from.y | to.y})) add_near_line(from, to, colour);
        else add_clipped_line(from, to, colour);
    }
    void add_near_line(Item::Pixel from, Item::Pixel to, Colour colour);
    void add_polyline(Span<const Offset> points, Point at, Colour colour);
    void add_figure(Span<const Offset> points, Point at, Colour colour);
    void add_fill(Rect rect, Colour colour);
    void add_outline(Rect rect, Colour colour);
    void add_round(Item::Kind kind, Point centre, int radius, Colour colour);
    // Of Points or Offsets.
    template <class Corner>
    void add_polygon(Span<const Corner> corners, Point at, Colour colour);
    void add_bitmap(const SpriteView<uint32_t>& bitmap, Point centre_at, Colour colour, int scale) {
        if (shrink_ != 0 || !area.contains(centre_at) || scale < 1 || scale > scale_max)
            return add_any_bitmap(bitmap, centre_at, colour, scale);
        add(Item::bitmap(bitmap, centre_at, colour, scale));
    }
    void add_pixmap(const SpriteView<ColourRow>& pixmap, Point centre_at);
    void add_text(StringView text, Point at, Colour colour, int scale, Align align);
    int text_height(int scale) const;

    template <class Draw>
    void add_backdrop(uint32_t version, Draw& draw) {
        static constinit char this_drawer = 0;
        const bool first = items_->taken().empty();
        if (!first) report_limit("a backdrop is not the frame's first drawing, so it is drawn every frame");
        if (!first || !reuse_backdrop(&this_drawer, version)) {
            draw();
            if (first) remember_backdrop(&this_drawer, version);
        }
        clip(area);
    }

    void clip(Rect rect);
    void tint(Tint tint) { tint_ = {tint.towards, clamp(tint.strength, 0, Tint::full)}; }

private:
    void start(Point screen_size, Pool<Item>& items, const Font& font);
    // A quick test that a point fits an Item::Pixel with room to spare. All that is on the canvas passes.
    static bool is_near(Point at) { return static_cast<unsigned>(at.x | at.y) <= coordinate_max; }
    int to_screen(int units) const { return shrink_ == 0 ? units : static_cast<int>(int64_t{units} * shrink_ >> 16); }
    Point to_screen(Point point) const { return {to_screen(point.x), to_screen(point.y)}; }
    // The same, without multiplying, for a point on the canvas.
    Item::Pixel shrunk(Item::Pixel at) const { return Point{shrunk_[at.x], shrunk_[at.y]}; }
    // What was not empty keeps a pixel.
    Rect shrunk_box(const Rect& rect) const {
        if (shrink_ == 0) return rect;
        const Point first = to_screen({rect.x, rect.y});
        const Point size = to_screen({rect.right(), rect.bottom()}) - first;
        return {first.x, first.y, max(size.x, 1), max(size.y, 1)};
    }
    int to_screen_scale(int scale) const;
    void add_near_dot(Item::Pixel at, Colour colour);
    void add_any_line(Item::Pixel from, Item::Pixel to, Colour colour);
    void add_clipped_line(Point from, Point to, Colour colour);
    bool shows(Point corner, Point size) const;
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

    // Either these two are set, or the next two.
    Screen* screen_ = nullptr;
    ChangeTracker* tracker_ = nullptr;
    glow::Display* glow_ = nullptr;
    glow::ShapeList* shapes_ = nullptr;
    Point screen_size_;
    Pool<Item>* items_ = nullptr;
    int shrink_ = 0;  // Screen pixels in 65,536 units, or zero when they are the same.
    Rect clip_;
    PixelBox unclipped_;  // The same as clip_.
    PixelBox direct_;     // What lies in here needs neither clipping nor shrinking.
    StringView limit_;
    StringView shown_limit_;
    Tint tint_;
    Tint shown_tint_;
    int16_t shrunk_[area.width]{};
    uint32_t glyphs_[256][Font::height]{};
};
