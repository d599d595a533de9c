// Draws a frame's shapes as a vector monitor would, in true colour and at any size.
//
// Only changed tiles are made ready in the picture, and only they are sent. So a shape may spill over into the others,
// and need not be cut to them: what they hold is never seen.
#pragma once

#include "kernel/display/glow/afterglow.h"
#include "kernel/display/glow/halo.h"

namespace glow {

class Display {
public:
    static size_t memory_needed(Point size);
    // Makes one in the screen's memory. Bitmaps whose rows lie in `glyph_rows` are text.
    static Display& attach(GlowScreen& screen, Span<const uint32_t> glyph_rows);

    ShapeList& shapes() { return shapes_; }
    // Shows the shapes, and returns the first limit that they passed. With none at all, the screen goes dark at once.
    StringView present(Tint tint);
    // Whether the same shapes would make another picture next time.
    bool fading() const { return !fading_.beams().empty(); }

private:
    // What depends on the screen's size.
    struct Surfaces {
        Tiles tiles;
        Halo halo;
        Plane picture;

        Surfaces() = default;
        Surfaces(Point size, Arena& arena);
    };

    template <class VisitBeam, class VisitSolid>
    void for_each_in_order(VisitBeam visit_beam, VisitSolid visit_solid) const;
    int core_reach_of(const Beam& beam) const;
    int reach_of(const Beam& beam) const;
    int reach_of(const Solid& solid) const;
    bool changes(const Beam& beam, int reach) const;

    void mark_tiles(Tint tint);
    void gather_light();
    void draw();
    void send();

    GlowScreen* screen_;
    Scale scale_;
    int shown_page_;
    int line_reach_;
    Surfaces on_;
    Inks inks_;
    ShapeList shapes_;
    FadingBeams fading_;
};

}  // namespace glow
