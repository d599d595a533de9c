#include "kernel/display/glow/sprites.h"

namespace glow {
namespace {

constexpr int bloom_strength = 64;  // Of each sample.
constexpr int bloom_spacing = 3;    // Between samples, in units.

const ColourRow& colour_row(const Solid& pixmap, int y) { return static_cast<const ColourRow*>(pixmap.data)[y]; }

uint32_t lit_in_row(const Solid& sprite, int y) {
    return sprite.kind == Solid::Kind::pixmap ? colour_row(sprite, y).lit
                                              : static_cast<const uint32_t*>(sprite.data)[y];
}

Colour colour_at(const Solid& sprite, int x, int y) {
    return sprite.kind == Solid::Kind::pixmap ? colour_row(sprite, y).colours[x] : sprite.colour;
}

// A pixel of an enlarged glyph lies over one of its dots, and perhaps partly over the next.
struct Overlap {
    int dot;
    uint32_t share;  // Of that first one.
};

Overlap overlap_of(int pixel, int pixels, int dots) {
    const int dot = pixel * dots / pixels;
    return {dot, min(((dot + 1) * pixels - pixel * dots) * whole_share / dots, whole_share)};
}

// Small letters would have strokes of uneven widths if each dot were rounded to whole pixels.
void draw_smooth_glyph(const Plane& picture, const Solid& glyph, const Rect& place, Pixel ink) {
    for (int y = glyph.box.y; y < glyph.box.bottom(); ++y) {
        const Overlap down = overlap_of(y - place.y, place.height, glyph.size.y);
        const uint32_t upper = lit_in_row(glyph, down.dot);
        const uint32_t lower = down.share < whole_share ? lit_in_row(glyph, down.dot + 1) : 0;
        if ((upper | lower) == 0) continue;
        const auto cover = [&](int dot) {
            return (upper << dot >> 31) * down.share + (lower << dot >> 31) * (whole_share - down.share);
        };
        for (int x = glyph.box.x; x < glyph.box.right(); ++x) {
            const auto [dot, share] = overlap_of(x - place.x, place.width, glyph.size.x);
            Pixel& pixel = *picture.at(x, y);
            pixel = blended(pixel, ink, (cover(dot) * share + cover(dot + 1) * (whole_share - share)) / whole_share);
        }
    }
}

}  // namespace

void draw_sprite(const Plane& picture, const Solid& sprite, const Inks& inks, Scale scale) {
    if (sprite.kind == Solid::Kind::glyph && sprite.scale == 1 && !scale.is_whole()) {
        const Rect place = scale(Rect{sprite.origin.x, sprite.origin.y, sprite.size.x, sprite.size.y});
        return draw_smooth_glyph(picture, sprite, place, inks.solid(sprite.colour));
    }
    // Where each of its columns begins. Those off the screen have no width.
    int columns[strip_width + 1];
    for (int x = 0; x <= sprite.size.x; ++x)
        columns[x] = clamp(scale(sprite.origin.x + x * sprite.scale), sprite.box.x, sprite.box.right());
    int top = sprite.box.y;
    for (int y = 0; y < sprite.size.y; ++y) {
        const int bottom = min(scale(sprite.origin.y + (y + 1) * sprite.scale), sprite.box.bottom());
        const uint32_t lit = lit_in_row(sprite, y);
        for (; top < bottom; ++top) {
            Pixel* row = picture.at(0, top);
            for_each_run(lit, [&](int first, int length) {
                if (sprite.kind != Solid::Kind::pixmap)
                    return fill_pixels(row + columns[first], inks.solid(sprite.colour),
                                       columns[first + length] - columns[first]);
                const Colour* colour = colour_row(sprite, y).colours.data() + first;
                Pixel* pixel = row + columns[first];
                for (const int end : Span(columns + first + 1, length)) {
                    const Pixel ink = inks.solid(*colour++);
                    while (pixel < row + end) *pixel++ = ink;
                }
            });
        }
    }
}

// The samples move with the sprite, so its bloom does not shimmer.
void add_bloom(const Solid& sprite, Halo& halo, const Inks& inks, Scale scale) {
    const int side = scale(bloom_spacing * FinePoint::unit) / halo.cell_side();
    const int strength = bloom_strength * side * side / (12 * 12);
    for (int down = bloom_spacing / 2; down < sprite.size.y * sprite.scale; down += bloom_spacing) {
        const int y = down / sprite.scale;
        const uint32_t lit = lit_in_row(sprite, y);
        for (int across = bloom_spacing / 2; across < sprite.size.x * sprite.scale; across += bloom_spacing) {
            const int x = across / sprite.scale;
            if ((lit & leftmost_pixel >> x) == 0) continue;
            const FinePoint at = scale(FinePoint::middle_of({sprite.origin.x + across, sprite.origin.y + down}));
            const Colour colour = colour_at(sprite, x, y);
            if (sprite.box.contains(at.point()))
                halo.add_point(at, inks.halo_levels_of(dimmed(colour, 0)), strength * inks.brightness(colour) / 255);
        }
    }
}

}  // namespace glow
