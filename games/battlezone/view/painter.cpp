#include "games/battlezone/view/painter.h"

#include "games/battlezone/rules/battlefield.h"

namespace battlezone {

using namespace solid;

namespace {

constexpr Rgb firelight{255, 132, 40};
constexpr int fire_reach = 30;
constexpr Angle moonlight = degrees(-50);

}  // namespace

Painter::Painter(Glow& glow, const Lens& lens, Angle heading)
    : Shader(glow, lens, Vec3{sine(moonlight - heading), 1.5, cosine(moonlight - heading)}.unit()), heading_(heading) {}

void Painter::add_fire(const Vec3& at, int strength) {
    if (strength <= fire_strength_) return;
    fire_ = at;
    fire_strength_ = strength;
}

int Painter::firelight_at(const Vec3& at) const {
    return fire_strength_ == 0 ? 0
                               : max(0, ((fire_reach - (at - fire_).length()) * fire_strength_).floor() / fire_reach);
}

// A grid that fades with distance, with a pebble in each square.
void Painter::ground(Vec2 eye, Fixed height) {
    constexpr int side = 4;
    constexpr int reach = 12;  // In squares.
    constexpr int squares = (1 << battlefield_bits) / side;
    const int horizon = lens().centre().point().y;
    const int depth = (height * 48).floor();  // Nearer than that, the ground is black.
    glow().fill({0, horizon, Canvas::width, depth}, Paint::linear({0, horizon}, {3, 34, 24}, {0, horizon + depth}, {}));
    glow().beam(FinePoint::middle_of({0, horizon}), FinePoint::middle_of({Canvas::width, horizon}), Colour::green, 30,
                Ends::plain);

    const Vec2 turn = Vec2::unit(-heading_);
    const auto seen = [&](Vec2 way) {
        const Vec2 turned = way.rotated(turn);
        return Vec3{turned.y, 0, turned.x};
    };
    const Vec3 sides[] = {seen({side, 0}), seen({0, side})};
    const Point first{eye.x.floor() / side - reach, eye.y.floor() / side - reach};
    Vec3 row = seen(Vec2::at(first) * side - eye);
    row.y = -height;
    for (int y = first.y; y <= first.y + 2 * reach; ++y, row += sides[1]) {
        Vec3 from = row;
        for (int x = first.x; x <= first.x + 2 * reach; ++x, from += sides[0]) {
            if (abs(from.x) > from.z / 2 + side) continue;
            const int brightness = 30 - (from.length() * 30).floor() / (reach * side);
            if (brightness <= 0) continue;
            const int fire = min(firelight_at(from) * 2 / 5, brightness * 5);
            for (const Vec3& way : sides)
                beam(from, from + way, fire > brightness ? Colour::orange : Colour::green, max(fire, brightness));
            const uint32_t bits = Random((y & (squares - 1)) * squares + (x & (squares - 1))).next();
            const Vec3 pebble = from + (sides[0] * (bits % 16) + sides[1] * (bits / 16 % 16)) / 16;
            spot(pebble, Colour::green, 1, brightness * 3);
        }
    }
}

void Painter::faces(const Model& model, const Pose& pose, Colour colour) const {
    const int fire = firelight_at(pose.position);
    const Finish finish{.colour = blend(blend({}, rgb_of(colour), 22), firelight, fire, 170), .matt = true};
    const Vec3 to_fire = (fire_ - pose.position).unit();
    Shader(glow(), lens(), (to_light() * 20 + to_fire * fire).unit()).model(model, pose, {&finish, 1});
}

void Painter::pool(const Vec3& ground, Fixed radius, Colour colour, int strength) {
    ellipse(ground, radius, -ground.y * radius / max(ground.z, radius * 3 / 2), colour, strength);
}

void Painter::ellipse(const Vec3& at, Fixed across, Fixed up, Colour colour, int strength) {
    constexpr int radius_max = 160;  // Light that filled the screen would be slow, and would hide the enemy.
    const auto size = [&](Fixed length) {
        return min((length.raw() << 4) / (at.z.raw() >> (lens().focal_bits() - 4)) + 4, radius_max);
    };
    if (Subpixel centre; strength > 0 && lens().project(at, centre))
        glow().haze(centre.fine(), {size(across), size(up)}, blend({}, rgb_of(colour), strength));
}

}  // namespace battlezone
