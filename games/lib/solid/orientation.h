#pragma once

#include "games/lib/solid/vec3.h"
#include "games/lib/trig.h"

namespace solid {

// Which way a thing faces: a rotation matrix whose rows are its own three axes. Every change squares it
// up again, so it stays true however long it is turned. It starts facing along z, with y up.
class Orientation {
public:
    // Any two vectors will do: they need not be unit, square to each other or even different.
    static Orientation looking(const Vec3& forward, const Vec3& up = {0, 1, 0});
    // True to a part in 10,000 until it is next turned.
    static Orientation turned(Angle yaw, Angle pitch = 0, Angle roll = 0);

    // About its own axes, in this order: nose right, nose up, right wing down. Negative ints turn back.
    void turn(Angle yaw, Angle pitch = 0, Angle roll = 0);
    // Quicker than `turn`, for something that is drawn and then forgotten: it is not squared up.
    Orientation rolled(Angle roll) const {
        Orientation result = *this;
        swing(result.up_, result.right_, roll);
        return result;
    }

    constexpr Vec3 right() const { return right_.vector(); }
    constexpr Vec3 up() const { return up_.vector(); }
    constexpr Vec3 forward() const { return forward_.vector(); }

    // Vectors must be shorter than 32,768.
    Vec3 to_local(const Vec3& world) const;
    Vec3 to_world(const Vec3& local) const;

    // Another orientation, in this one's own terms.
    Orientation to_local(const Orientation& world) const;

    constexpr bool operator==(const Orientation&) const = default;

private:
    friend class Projector;

    // In 2.30 fixed point: with 16 bits, the far end of a large model would wobble by several pixels.
    struct Axis {
        static constexpr int fraction_bits = 30;
        static constexpr int32_t one = 1 << fraction_bits;
        static constexpr int extra_bits = fraction_bits - Fixed::fraction_bits;

        int32_t x, y, z;

        static constexpr int32_t from_fixed(Fixed value) { return value.raw() * (1 << extra_bits); }
        static constexpr Fixed to_fixed(int32_t value) {
            return Fixed::from_raw((value + (1 << (extra_bits - 1))) >> extra_bits);
        }
        constexpr Vec3 vector() const { return {to_fixed(x), to_fixed(y), to_fixed(z)}; }
        constexpr bool operator==(const Axis&) const = default;

        int32_t quarter_dot(const Axis& other) const;
        int32_t dot(const Axis& other) const;
        Axis times(int32_t factor) const;
        Axis plus(const Axis& other, int32_t factor) const;
        Axis cross(const Axis& other) const;
        Axis renormalised() const;
    };

    // Turned only by yaw, so that five of the nine products can be skipped.
    constexpr bool level() const { return (up_.x | up_.z) == 0 && up_.y > 0; }

    Vec3 tilted_to_local(const Vec3& world) const;
    static void swing(Axis& axis, Axis& towards, Angle angle);
    void square_up();

    Axis right_{Axis::one, 0, 0};
    Axis up_{0, Axis::one, 0};
    Axis forward_{0, 0, Axis::one};
};

// Where a thing is and which way it faces. A camera is one too: to_local gives things as it sees them.
struct Pose {
    Vec3 position{};
    Orientation orientation{};

    Vec3 to_local(const Vec3& world) const { return orientation.to_local(world - position); }
    Pose to_local(const Pose& world) const {
        return {to_local(world.position), orientation.to_local(world.orientation)};
    }
    Vec3 to_world(const Vec3& local) const { return position + orientation.to_world(local); }
};

}  // namespace solid
