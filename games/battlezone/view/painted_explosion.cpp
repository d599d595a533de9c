// An explosion on the glow display.
#include "games/battlezone/view/explosion.h"

namespace battlezone {

using namespace solid;

namespace {

// From white heat, as `part` goes from 0 to 100.
Colour cooled(int part) {
    constexpr Colour cooling[] = {Colour::white,  Colour::yellow, Colour::orange,
                                  Colour::orange, Colour::red,    Colour::red};
    return cooling[min(part, 99) * Span(cooling).size() / 100];
}

// Each byte of a random number is one part of a direction, which is never downwards.
Vec3 scattered(uint32_t bytes) {
    return Vec3{int8_t(bytes), int(bytes >> 8 & INT8_MAX), int8_t(bytes >> 16)} / INT8_MAX;
}

}  // namespace

void Explosion::paint(Painter& painter, const Vec3& ground, Angle camera_heading) const {
    const Vec3 centre = ground + Vec3{0, shell_height, 0};
    const int burnt = age * 100 / fire_frames();
    const int left = max(0, 100 - burnt);
    const Fixed size = Fixed(style->fire) / 100;
    // It swells at once, and then slowly.
    const Fixed swell = size * (age + 2) / (age + 5);
    Random random(~seed);

    painter.glow().afterglow({0});  // Sparks have their own tails.
    painter.pool(ground, size * 10, Colour::orange, firelight() / 2);
    if (style->pieces != nullptr) {
        constexpr int sides = 32;
        const auto on_ring = [&](int corner) {
            const Vec2 way = Vec2::unit(corner * (2 * half_turn / sides)) * (swell * 3 + Fixed(age) / 2);
            return ground + Vec3{way.x, 0, way.y};
        };
        for (int side = 0; side < sides; ++side)
            painter.beam(on_ring(side), on_ring(side + 1), Colour::orange, 60 - burnt);
    }

    const Wreckage flying = wreckage(ground, camera_heading);
    for (size_t index = flying.size(); index-- > 0;)
        painter.faces(*flying[index].model, flying[index].pose(), style->colour);

    constexpr int billows = 3;
    for (int billow = 0; billow < billows; ++billow)
        painter.light(centre + scattered(random.next()) * (swell * 3 + size * age / 20), swell * 4,
                      cooled(burnt / 2 + 34 + billow * 6), left * left / 130 - 8);
    painter.light(centre, swell * 5, cooled(burnt * 2), 80 - burnt * 4);

    for (int spark = 0; spark < style->sparks * 3; ++spark) {
        const Vec3 velocity = scattered(random.next()) * (size * per_second(13) + per_second(3));
        const auto after = [&](int frames) { return centre + velocity * frames - Vec3{0, fallen(frames), 0}; };
        const int spent = burnt + spark % 8 * 6;
        if (after(age + 1).y > ground.y)
            painter.beam(after(max(age - 1, 0)), after(age + 1), cooled(spent),
                         (110 - spent) / (spark % 3 == 0 ? 1 : 2));
    }
    painter.glow().afterglow(solid_afterglow);
}

}  // namespace battlezone
