#include "kernel/display/glow/beams.h"

namespace glow {
namespace {

constexpr int unit = FinePoint::unit;
constexpr int spot_percent = 165;  // Of its energy, in its very middle: the beam rests there.
constexpr int end_percent = 60;
constexpr int ends_from_energy = 24;

// To where its light ends, in sixteenths of a pixel.
int spot_radius(int size, Scale scale) { return min(scale(12 + 14 * size), (beam_reach_max - 1) * unit); }

void draw_spot(const Plane& picture, FinePoint at, int radius, const Pixel* levels, int peak) {
    const int seen = radius * 7 / 8;
    const Point first = (at - FinePoint{seen - unit / 2, seen - unit / 2}).point();
    const Point last = (at + FinePoint{seen - unit / 2, seen - unit / 2}).point();
    const FinePoint offset = FinePoint::middle_of(first) - at;
    const uint32_t to_bell = (64 << 16) / (radius * radius);
    Pixel* row = picture.at(first.x, first.y);
    for (int rows = last.y - first.y, down = offset.y; rows >= 0; --rows, down += unit, row += picture.pitch) {
        int across = offset.x;
        for (Pixel *pixel = row, *end = row + (last.x - first.x); pixel <= end; ++pixel, across += unit)
            add_light(*pixel, levels[Inks::bell((across * across + down * down) * to_bell >> 16) * peak >> 8]);
    }
}

// A step for each pixel along the longer side. `across` is where the taps begin, with 16 bits of fraction.
struct Walk {
    int first;
    int end;
    int across;
    int slope;
};

// With no number of taps, it takes the section's.
template <bool Steep, int Taps>
[[gnu::noinline]] void walk_line(const Plane& picture, const Walk& walk, const Inks::CrossSection& section) {
    const int pitch = picture.pitch;
    const int taps = Taps != 0 ? Taps : section.taps;
    const int step = Steep ? pitch : 1;
    const int slope = walk.slope;
    int across = walk.across;
    for (Pixel *at = picture.origin + walk.first * step, *end = picture.origin + walk.end * step; at != end;
         at += step) {
        const Pixel* light = section.pixels[(across & 0xFFFF) >> (16 - Inks::phase_bits)];
        Pixel* pixel = at + (across >> 16) * (Steep ? 1 : pitch);
#pragma GCC unroll 4
        for (int tap = 0; tap < taps; ++tap, pixel += Steep ? 1 : pitch) add_light(*pixel, light[tap]);
        across += slope;
    }
}

template <bool Steep>
void walk_with_taps(const Plane& picture, const Walk& walk, const Inks::CrossSection& section) {
    if (section.taps == 2) walk_line<Steep, 2>(picture, walk, section);
    else if (section.taps == 4) walk_line<Steep, 4>(picture, walk, section);
    else walk_line<Steep, 0>(picture, walk, section);
}

// It takes in the pixels whose middles it passes, so that the sides of a curve neither overlap nor leave a gap.
// With bright ends it takes in every pixel that it enters.
void draw_line(const Plane& picture, const Beam& line, Inks& inks) {
    FinePoint from = line.from;
    FinePoint to = line.to;
    const bool steep = abs(to.y - from.y) > abs(to.x - from.x);
    if (steep) {
        exchange_values(from.x, from.y);
        exchange_values(to.x, to.y);
    }
    if (to.x < from.x) exchange_values(from, to);
    const bool bright_ends = line.ends == Ends::bright;
    const int first = bright_ends ? from.x / unit : pixel_from(from.x);
    const int end = bright_ends ? to.x / unit + 1 : pixel_from(to.x);
    if (first == end || from.x == to.x) return;

    const int slope = (to.y - from.y) * (1 << 15) / (to.x - from.x) * 2;
    const Inks::CrossSection& section = inks.cross_section(line, abs(slope) > 1 << 15);
    const int middle = (from.y << (16 - FinePoint::fraction_bits)) + (first * unit + unit / 2 - from.x) * slope / unit;
    const Walk walk{first, end, middle - ((section.taps - 1) << 15), slope};
    steep ? walk_with_taps<true>(picture, walk, section) : walk_with_taps<false>(picture, walk, section);
}

}  // namespace

int core_reach(const Beam& beam, Scale scale) {
    return max(spot_radius(max<int>(beam.spot_size, 1), scale) / unit, scale(2)) + 1;
}

void draw_beam(const Plane& picture, const Beam& beam, Inks& inks, Scale scale) {
    const Pixel* levels = inks.beam_levels(beam.named);
    if (beam.spot_size != 0)
        return draw_spot(picture, beam.from, spot_radius(beam.spot_size, scale), levels,
                         beam.energy * spot_percent / 100);
    draw_line(picture, beam, inks);
    if (beam.ends == Ends::plain || beam.energy < ends_from_energy) return;
    draw_spot(picture, beam.from, spot_radius(1, scale), levels, beam.energy * end_percent / 100);
    draw_spot(picture, beam.to, spot_radius(1, scale), levels, beam.energy * end_percent / 100);
}

}  // namespace glow
