// Lists a frame's beams and solids. They come from a DrawList's items, and from the calls of games/lib/glow.h, which
// says what each draws.
#pragma once

#include "kernel/base/fixed_vector.h"
#include "kernel/base/string_view.h"
#include "kernel/display/glow/shapes.h"
#include "kernel/display/item.h"

namespace glow {

class ShapeList {
public:
    static constexpr size_t beams_max = 16 * 1024;
    static constexpr size_t solids_max = 8 * 1024;
    static constexpr size_t corners_max = 16 * 1024;

    // Bitmaps whose rows lie in `glyph_rows` are text.
    void attach(Scale scale, Span<const uint32_t> glyph_rows);

    // A DrawList fills this in canvas units, and calls take_items as soon as it is exhausted.
    Pool<Item>& items() { return items_; }
    void take_items();

    void clip(const Rect& rect);
    void set_afterglow(Afterglow afterglow);
    void add_beam(FinePoint from, FinePoint to, Colour colour, int brightness, Ends ends);
    void add_spot(FinePoint at, Colour colour, int size, int brightness);
    void add_circle(FinePoint centre, int radius, Colour colour);
    void add_fill(const Rect& rect, const Paint& paint);
    void add_polygon(Span<const FinePoint> corners, const Paint& paint);
    void add_disc(FinePoint centre, int radius, const Paint& paint);
    void add_haze(FinePoint centre, Point radii, Rgb colour);

    Span<const Beam> beams() const { return beams_; }
    Span<const Solid> solids() const { return solids_; }
    // The first that was passed since the list was cleared.
    StringView limit_passed() const { return limit_; }
    void clear();

private:
    void catch_up() {
        if (items_.end != items_.first) take_items();
    }
    void take(const Item& item);
    void add_sprite(const Item& sprite);
    void add_black_line(FinePoint from, FinePoint to);
    void add(FinePoint from, FinePoint to, Colour colour, int brightness, Ends ends, int spot_size);
    void add(Solid solid);
    bool in_range(FinePoint at);
    void report_limit(StringView limit) { limit_ = limit_.empty() ? limit : limit_; }

    Scale scale_;
    Span<const uint32_t> glyph_rows_;
    Rect clip_;         // In pixels.
    Rect canvas_clip_;  // The same, in sixteenths of a unit.
    Afterglow afterglow_;
    StringView limit_;
    Pool<Item> items_;
    Item item_memory_[256];
    FixedVector<Beam, beams_max> beams_;
    FixedVector<Solid, solids_max> solids_;
    FixedVector<FinePoint, corners_max> corners_;
};

}  // namespace glow
