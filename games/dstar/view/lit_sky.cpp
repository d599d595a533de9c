// The stars, the nebulae and the sun.
#include "games/dstar/view/lit.h"

namespace dstar {
namespace {

constexpr Fixed sky_distance = 1000;

// Each has a twin on the opposite side of the sky. Over half of them crowd round the galaxy's equator.
constexpr int star_pairs = 1200;
constexpr Axes galaxy{{0.6, 0.8, 0}, {0.8, -0.6, 0}, {0, 0, 1}};
constexpr Colour star_colours[] = {Colour::white, Colour::white, Colour::white,  Colour::grey,
                                   Colour::cyan,  Colour::blue,  Colour::yellow, Colour::orange};

// They lie round the galaxy's equator.
constexpr Rgb nebula_colours[] = {{62, 22, 84}, {16, 44, 92}, {84, 26, 52}, {12, 58, 72}, {38, 28, 98}};
constexpr int nebula_layers = 7;
constexpr int nebula_sides = 24;
constexpr Fixed nebula_reach = 680;

// Layers of faint colour, each within the last. Flat paint costs a tenth of what haze does.
void draw_nebula(const Shader& shader, const Axes& axes, Rgb colour, Random random) {
    const Vec3 centre = axes.across * sky_distance;
    if (!shader.lens().may_see(centre, nebula_reach)) return;
    Vec3 corners[nebula_sides];
    int reach = 220;
    for (int corner = 0; corner < nebula_sides; ++corner) {
        const int angle = corner * (2 * half_turn / nebula_sides);
        reach = (reach + random.between(130, 310)) / 2;
        corners[corner] = centre + axes.along * (cosine(angle) * (2 * reach + 60)) + axes.pole * (sine(angle) * reach);
    }
    for (int layer = 0; layer < nebula_layers; ++layer) {
        shader.surface(corners, Shading::flat(blend({}, colour, (layer + 1) * (layer + 8), 120)));
        int pull = 12;
        for (Vec3& corner : corners) {
            pull = (pull + random.between(4, 20)) / 2;
            corner += (centre - corner) * pull / (10 * (nebula_layers - layer + 1));
        }
    }
}

// A point this share of the way from the middle of the view to where the sun is.
bool find_sun(const Shader& shader, const Vec3& direction, int percent, FinePoint& place) {
    solid::Subpixel seen;
    if (!shader.lens().project(Vec3{direction.x * percent, direction.y * percent, direction.z * 100}, seen))
        return false;
    place = seen.fine();
    return true;
}

}  // namespace

void draw_nebulae(const Shader& shader, const Orientation& camera) {
    const Axes axes = galaxy.seen_by(camera);
    const Span<const Rgb> colours(nebula_colours);
    for (size_t at = 0; at < colours.size(); ++at) {
        draw_nebula(shader, axes.turned(at * (2 * half_turn / colours.size())), colours[at], Random(at));
    }
}

void draw_lit_stars(const Shader& shader, const Orientation& camera) {
    const Axes axes = galaxy.seen_by(camera);
    // In whole numbers, since this is done for every star.
    const auto along = [&](Fixed Vec3::*part, int pole, int across, int forth) {
        return Fixed::from_raw((axes.pole.*part).raw() * pole + (axes.across.*part).raw() * across +
                               (axes.along.*part).raw() * forth);
    };
    Random random(1992);
    for (int star = 0; star < star_pairs; ++star) {
        const uint32_t bits = random.next();
        const int across = static_cast<int8_t>(bits);
        const int forth = static_cast<int8_t>(bits >> 8);
        const int height = static_cast<int8_t>(bits >> 16);
        const int pole = star % 8 < 3 ? height : height * abs(height) >> 9;
        Vec3 at{along(&Vec3::x, pole, across, forth), 0, along(&Vec3::z, pole, across, forth)};
        if (abs(at.x) > abs(at.z)) continue;
        at.y = along(&Vec3::y, pole, across, forth);
        if (abs(at.y) > abs(at.z) / 2) continue;
        const int size = star < 14 ? 3 : star < 130 ? 2 : 1;
        shader.spot(at.z > 0 ? at : -at, star_colours[bits >> 29], size,
                    size == 3   ? 90
                    : size == 2 ? brightest_without_halo
                                : 16 + 24000 / (star + 200));
    }
}

void draw_sun(const Shader& shader, const Vec3& direction) {
    FinePoint at;
    if (!find_sun(shader, direction, 100, at)) return;
    Glow& glow = shader.glow();
    glow.disc(at, 17 * FinePoint::unit, Paint::radial(at.point(), {255, 255, 255}, 19, {255, 230, 170}));
    glow.haze(at, {120, 120}, {170, 90, 40});
    glow.haze(at, {50, 50}, {255, 220, 150});
}

// Rings of flat colour, from its corona in to its white heart, with prominences that rise and fall.
void draw_lit_sun(const Shader& shader, const Vec3& seen, uint32_t frame) {
    constexpr int sides = solid::Lens::corners_max;
    constexpr int layers = 5;
    const solid::Circle rim = rim_of({seen, match_sun.radius});
    Vec3 ways[sides];
    Vec3 corners[sides];
    for (int corner = 0; corner < sides; ++corner) {
        const Angle angle = corner * (2 * half_turn / sides);
        ways[corner] = (rim.across * cosine(angle) + rim.along * sine(angle)) / 64;
    }
    constexpr int glare_max = 120;  // In pixels. A nearer sun would cover it.
    if (shader.lens().apparent(match_sun.radius, seen.z) < glare_max)
        shader.haze(seen, match_sun.radius * 2, {255, 130, 40}, glare_max);
    for (int layer = -2; layer < layers; ++layer) {
        for (int corner = 0; corner < sides; ++corner) {
            const Fixed flame = sine(corner * corner * degrees(77) + frame * degrees(4) * (corner % 3 + 1)) + 2;
            const Fixed reach = layer < 0 ? 64 - flame * layer * 2 : Fixed(64 - layer * (layer + 3));
            corners[corner] = rim.centre + ways[corner] * reach;
        }
        shader.surface(corners, Shading::flat(layer < 0 ? blend({255, 130, 30}, {200, 56, 14}, -layer, 2)
                                                        : blend({255, 190, 70}, {255, 255, 240}, layer, layers - 1)));
    }
}

void draw_flare(const Shader& shader, const Vec3& direction) {
    FinePoint at;
    if (!find_sun(shader, direction, 100, at) || !shader.lens().may_see(direction * sky_distance, 0)) return;
    Glow& glow = shader.glow();
    glow.haze(at, {220, 8}, {150, 170, 230});
    glow.haze(at, {7, 80}, {170, 140, 110});
    struct Ghost {
        int8_t percent;
        uint8_t radius;
        Rgb colour;
    };
    static constexpr Ghost ghosts[] = {
        {55, 9, {255, 170, 60}}, {-25, 15, {70, 255, 170}}, {-50, 7, {255, 120, 220}}, {-85, 30, {90, 130, 255}}};
    for (const Ghost& ghost : ghosts)
        if (find_sun(shader, direction, ghost.percent, at))
            glow.disc(at, ghost.radius * FinePoint::unit, Paint::flat(ghost.colour).with_opacity(11));
}

}  // namespace dstar
