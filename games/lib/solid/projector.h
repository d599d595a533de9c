// Projects a model's corners quickly. Its rotation, its position and the lens are folded into whole numbers,
// scaled to suit its distance, so that a corner takes a few 32-bit products and two divisions.
#pragma once

#include "games/lib/solid/lens.h"
#include "games/lib/solid/orientation.h"
#include "games/lib/solid/part.h"

namespace solid {

class Projector {
public:
    static constexpr Fixed depth_max = 16383;  // The most that `ray_bits` can hold.

    // It serves only for a model that is wholly in the field, and not very much deeper than it is distant.
    static bool serves(const Lens& lens, const Vec3& position, Fixed radius) {
        if (position.extent() >= depth_max - radius) return false;
        const Fixed nearest = position.z - radius;
        const Fixed widest = max(abs(position.x), abs(position.y)) + radius;
        return nearest >= Lens::near_depth && nearest.raw() >= position.z.raw() >> 3 &&
               widest.raw() >> (Lens::field_bits - lens.focal_bits()) <= nearest.raw();
    }

    static constexpr int ray_bits = 30;  // Of the farthest corner's depth.

    // Turns a vector into a ray, whose spot is x and y over the top bits of z.
    struct Scale {
        Scale(const Lens& lens, const Vec3& position, Fixed radius)
            : gain(ray_bits - bit_width((position.z + radius).raw())),
              narrowing(Lens::field_bits - lens.focal_bits()) {}

        Vec3 operator()(const Vec3& at) const {
            return {Fixed::from_raw(at.x.raw() >> narrowing << gain),
                    Fixed::from_raw(-(at.y.raw() >> narrowing << gain)), Fixed::from_raw(at.z.raw() << gain)};
        }

        int gain;
        int narrowing;
    };

    // The pose is as the camera sees it.
    [[gnu::noinline]] Projector(const Lens& lens, const Pose& pose, Fixed radius)
        : centre_(lens.centre()), level_(pose.orientation.level()) {
        const Scale scale(lens, pose.position, radius);
        const int gain = scale.gain;
        const int narrowing = scale.narrowing;
        const Vec3 origin = scale(pose.position);
        origin_ = {origin.x.raw(), origin.y.raw(), origin.z.raw()};

        const int loss = Orientation::Axis::fraction_bits - Step::spare_bits - gain;
        const auto ray = [=](const Orientation::Axis& axis) {
            return Ray{axis.x >> (loss + narrowing), -(axis.y >> (loss + narrowing)), axis.z >> loss};
        };
        right_ = ray(pose.orientation.right_);
        up_ = ray(pose.orientation.up_);
        forward_ = ray(pose.orientation.forward_);
    }

    void project(const Part& part, Subpixel* spots) const {
        level_ ? walk<true>(part.steps, spots) : walk<false>(part.steps, spots);
    }

private:
    struct Ray {
        int32_t x, y, z;
    };

    template <bool Level>
    [[gnu::noinline]] void walk(const Span<const Step>& steps, Subpixel* spot) const {
        Ray at = origin_;
        const auto move = [&](const Ray& axis, int distance, bool vertical) {
            if (distance == 0) return;
            if (!Level || vertical) at.y += axis.y * distance;
            if (Level && vertical) return;
            at.x += axis.x * distance;
            at.z += axis.z * distance;
        };
        for (const Step& step : steps) {
            move(right_, step.x, false);
            move(up_, step.y, true);
            move(forward_, step.z, false);
            const int32_t depth = at.z >> (ray_bits - Lens::depth_bits);
            spot->x = centre_.x + at.x / depth;
            spot->y = centre_.y + at.y / depth;
            ++spot;
        }
    }

    Ray origin_;
    Ray right_;  // These three are each one 64th of a unit long.
    Ray up_;
    Ray forward_;
    Subpixel centre_;
    bool level_;
};

}  // namespace solid
