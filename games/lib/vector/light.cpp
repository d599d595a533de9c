#include "games/lib/vector/light.h"

#include "games/lib/random.h"

FinePoint fine(Vec2 at) {
    constexpr int shift = Fixed::fraction_bits - FinePoint::fraction_bits;
    return FinePoint{at.x.raw() >> shift, at.y.raw() >> shift} + FinePoint::middle_of({});
}

// A beam with no length would be a spot, and far brighter than a very short one.
void draw_beam(Glow& glow, Vec2 from, Vec2 to, Colour colour, int brightness) {
    const FinePoint start = fine(from), end = fine(to);
    if (start != end) glow.beam(start, end, colour, brightness, Ends::plain);
}

void draw_spot(Glow& glow, Vec2 at, Colour colour, int size, int brightness) {
    glow.spot(fine(at), colour, size, brightness);
}

// Squaring each part gives a deeper colour, which does not turn grey as it fades.
void shine(Glow& glow, Vec2 at, int radius, Colour colour, int brightness) {
    const Rgb full = rgb_of(colour);
    const auto part = [=](int value) { return static_cast<uint8_t>(value * value * min(brightness, 100) / 25'500); };
    glow.haze(fine(at), {radius, radius}, {part(full.red), part(full.green), part(full.blue)});
}

void draw_comet(Glow& glow, Vec2 at, Vec2 velocity, int frames, Colour colour) {
    shine(glow, at, 18, colour, 50);
    draw_spot(glow, at, Colour::white, 2, 120);
    for (int frame = 0; frame < frames; ++frame, at -= velocity)
        draw_beam(glow, at - velocity, at, colour, 110 >> frame);
}

void set_afterglow(Glow& glow, int frames, int strength, Colour colour) {
    glow.afterglow({static_cast<uint8_t>(frames), static_cast<uint8_t>(strength), colour});
}

void draw_cloud(Glow& glow, const Cloud& cloud) {
    const int stray = cloud.radius / 4;
    Random random(cloud.x);
    for (int puff = 0; puff < cloud.puffs; ++puff) {
        const Point at{cloud.x + puff * cloud.step_x, cloud.y + puff * cloud.step_y + random.between(-stray, stray)};
        const Point radii{cloud.radius - random.below(stray), cloud.radius - stray - random.below(stray)};
        glow.haze(FinePoint::middle_of(at), radii, blend(cloud.first, cloud.last, puff, cloud.puffs));
    }
}

void draw_stars(Glow& glow, const Rect& area) {
    constexpr int stars = 240;
    static constexpr Colour tints[] = {Colour::white, Colour::white, Colour::blue, Colour::grey};
    Random random;
    for (int star = 0; star < stars; ++star) {
        const FinePoint at{random.below(Canvas::width * FinePoint::unit),
                           random.below(Canvas::height * FinePoint::unit)};
        if (area.contains(at.point())) glow.spot(at, tints[star % 4], 1, 16 + 1200 / (24 + star));
    }
}
