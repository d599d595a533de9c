#pragma once

#include "games/battlezone/view/models.h"
#include "games/battlezone/view/painter.h"

namespace battlezone {

// Flying wreckage and sparks. Every flight follows from a seed and an age, so there is nothing to step.
struct Explosion {
    // How a kind of thing blows up.
    struct Style {
        const Span<const Piece>* pieces;  // Null for sparks alone.
        Colour colour;
        uint8_t sparks;
        uint8_t frames;
        uint8_t fire;  // The size of its fireball with glow, as a percentage of a tank's.
    };

    struct FlyingPiece {
        const solid::Model* model;
        solid::Vec3 position;
        Angle yaw, pitch;

        solid::Pose pose() const { return {position, solid::Orientation::turned(yaw, pitch)}; }
    };
    using Wreckage = FixedVector<FlyingPiece, 8>;

    const Style* style = nullptr;
    Vec2 position{};
    Angle heading = 0;
    Angle blown = 0;  // Every piece drifts this way.
    uint32_t seed = 0;
    int age = 0;

    bool over() const { return age >= style->frames; }

    // In all of these, `ground` is its position as the camera sees it.
    // The pieces that are still in the air, the nearest first.
    Wreckage wreckage(const solid::Vec3& ground, Angle camera_heading) const;
    void draw_sparks(solid::View& view, const solid::Vec3& ground) const;
    void draw_wreckage(solid::View& view, const solid::Vec3& ground, Angle camera_heading) const;

    // With glow: the fireball, the sparks and the faces of the wreckage.
    void paint(Painter& painter, const solid::Vec3& ground, Angle camera_heading) const;
    // How strongly it lights what is round it.
    int firelight() const { return style->fire * max(0, fire_frames() - age) / fire_frames(); }

private:
    static constexpr Fixed gravity = per_second_squared(13);

    static Fixed fallen(int frames) { return gravity * (frames * frames) / 2; }
    int fire_frames() const { return style->frames * 2 / 3; }
};

}  // namespace battlezone
