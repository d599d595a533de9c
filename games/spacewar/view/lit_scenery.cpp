#include "games/spacewar/view/lit_scenery.h"

#include "games/lib/random.h"
#include "games/lib/vector/light.h"
#include "games/spacewar/view/scenery.h"

namespace spacewar {
namespace {

// Two arms of stars, in a plane that is seen at a slant.
void draw_galaxy(Glow& glow) {
    constexpr int stars = 200;
    constexpr Vec2 middle = Vec2::at(galaxy_centre);
    glow.haze(fine(middle), {84, 44}, {50, 50, 130});
    glow.haze(fine(middle), {22, 14}, {220, 170, 140});
    Random random;
    for (int star = 0; star < stars; ++star) {
        const Angle bearing = star * (half_turn + degrees(2)) + random.below(degrees(50));
        const Vec2 flat = Vec2::unit(bearing) * (6 + star / 4);
        draw_spot(glow, middle + Vec2{flat.x, flat.y / 2 - flat.x / 4}, star % 5 == 0 ? Colour::magenta : Colour::blue,
                  1, 32 - star / 12);
    }
}

// It is lit from the sun, through a thin air. Its night side is as dark as the sky.
void draw_planet(Glow& glow) {
    constexpr int radius = planet_radius * FinePoint::unit;
    constexpr FinePoint centre = FinePoint::middle_of(planet_centre);
    static constexpr Paint air = Paint::flat({44, 100, 164});
    static constexpr Paint ground = Paint::linear({620, 500}, {16, 48, 100}, {720, 600}, {2, 4, 14});
    static constexpr Cloud weather{596, 590, 22, -17, 9, 36, {26, 34, 34}, {16, 30, 30}};
    glow.haze(centre, {planet_radius * 3 / 2, planet_radius * 3 / 2}, {40, 130, 255});
    glow.disc(centre, radius, air);
    glow.disc(centre + FinePoint{16, 16}, radius - 8, ground);
    draw_cloud(glow, weather);
}

}  // namespace

// The wide light stands still, and so costs little. Only the flames round the rim move.
void draw_lit_sun(Glow& glow, Point centre, uint32_t frame) {
    constexpr int radius = 25;
    constexpr int flames = 17;
    const Vec2 middle = Vec2::at(centre);
    const FinePoint fine_middle = fine(middle);
    glow.disc(fine_middle, radius * FinePoint::unit, Paint::radial(centre, {255, 255, 255}, radius, {255, 90, 0}));
    glow.haze(fine_middle, {150, 150}, {130, 40, 10});
    glow.haze(fine_middle, {60, 60}, {255, 190, 70});
    for (int flame = 0; flame < flames; ++flame) {
        const Fixed reach = sine(frame * (degrees(3) + flame * degrees(0.4)) + flame * degrees(140)) * 5 + radius + 4;
        shine(glow, middle + Vec2::unit(frame * degrees(0.3) + flame * (2 * half_turn / flames)) * reach, 16,
              Colour::orange, 34);
    }
}

void draw_lit_worlds(Glow& glow) {
    static constexpr Cloud nebulae[] = {{20, 350, 62, 44, 6, 200, {20, 6, 50}, {36, 6, 20}},
                                        {450, 90, 70, 24, 6, 170, {0, 22, 24}, {6, 14, 52}}};
    for (const Cloud& cloud : nebulae) draw_cloud(glow, cloud);
    draw_galaxy(glow);
    draw_planet(glow);
}

}  // namespace spacewar
