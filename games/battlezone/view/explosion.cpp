#include "games/battlezone/view/explosion.h"

namespace battlezone {

using namespace solid;

namespace {

constexpr Fixed drift = per_second(12);
constexpr int spin_max = degrees(330 * frame_seconds());
constexpr int spark_frames = frames_in(0.75);

// From the plain to the camera's space, for something that is already turned to suit the camera.
Vec3 in_space(Vec2 place, Fixed height) { return {place.y, height, place.x}; }

}  // namespace

void Explosion::draw_sparks(solid::View& view, const Vec3& ground) const {
    if (age >= spark_frames) return;
    const int count = style->sparks;
    const int frames = age + 1;
    Random random(~seed);
    constexpr Colour cooling[] = {Colour::white, Colour::yellow, Colour::orange, Colour::red, Colour::dark_red};
    const Colour colour = cooling[age * Span(cooling).size() / spark_frames];
    const Vec3 centre = ground + Vec3{0, shell_height - fallen(frames), 0};
    // Each byte of a random number is one part of a velocity.
    const Fixed step = per_second(0.75) * (count * frames) / INT8_MAX;
    for (int spark = 0; spark < count; ++spark) {
        const uint32_t bytes = random.next();
        const Vec3 at = centre + Vec3{step * int8_t(bytes), step * (bytes >> 8 & INT8_MAX), step * int8_t(bytes >> 16)};
        if (at.y > ground.y) view.dot(at, colour, frames < spark_frames / 2 ? 2 : 1);
    }
}

Explosion::Wreckage Explosion::wreckage(const Vec3& ground, Angle camera_heading) const {
    Wreckage flying;
    if (style->pieces == nullptr) return flying;

    const Angle yaw = heading - camera_heading;
    const Vec2 facing = Vec2::unit(yaw);
    const Vec3 centre = ground + in_space(Vec2::unit(blown - camera_heading) * (drift * age), -fallen(age));
    Random random(seed);
    for (const Piece& piece : *style->pieces) {
        const Fixed spread = random.fixed_between(per_second(1.2), per_second(2.6));
        const Fixed climb = random.fixed_between(per_second(7), per_second(11.5));
        const int yaw_rate = random.between(-spin_max, spin_max);
        const int pitch_rate = random.between(-spin_max, spin_max);
        const Vec2 outward = Vec2{piece.start.z, piece.start.x}.rotated(facing) * (1 + spread * age);
        const Vec3 at = centre + in_space(outward, piece.start.y + climb * age);
        if (at.y > ground.y) flying.push_back({&piece.model, at, Angle(yaw + yaw_rate * age), Angle(pitch_rate * age)});
    }
    sort(flying, [](const FlyingPiece& a, const FlyingPiece& b) { return a.position.z < b.position.z; });
    return flying;
}

void Explosion::draw_wreckage(solid::View& view, const Vec3& ground, Angle camera_heading) const {
    constexpr int white_hot_frames = 4;
    const Colour colour =
        age < white_hot_frames ? Colour::white : dimmed(style->colour, max(0, age * 8 / style->frames - 3));
    for (const FlyingPiece& piece : wreckage(ground, camera_heading))
        if (view.lens().may_see(piece.position, piece.model->radius())) view.model(*piece.model, piece.pose(), colour);
}

}  // namespace battlezone
