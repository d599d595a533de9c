#include "games/lib/solid/orientation.h"

namespace solid {

namespace {

constexpr int unit_bits = 30;

// In each pair of factors, at least one is a part of an axis.
int32_t product(int32_t a, int32_t b) { return static_cast<int32_t>(int64_t{a} * b >> unit_bits); }

[[gnu::noinline]] int32_t two_products(int32_t a, int32_t b, int32_t c, int32_t d) {
    return static_cast<int32_t>((int64_t{a} * b + int64_t{c} * d) >> unit_bits);
}

[[gnu::noinline]] Vec3 turned_level(const Vec3& at, int32_t cos, int32_t sin) {
    return {Fixed::from_raw(two_products(at.x.raw(), cos, at.z.raw(), sin)), at.y,
            Fixed::from_raw(two_products(at.z.raw(), cos, at.x.raw(), -sin))};
}

}  // namespace

// The top half of each product is a quarter of the answer, and takes no shifting or carrying.
[[gnu::always_inline]] inline int32_t Orientation::Axis::quarter_dot(const Axis& other) const {
    static_assert(fraction_bits == unit_bits);
    const auto top = [](int32_t a, int32_t b) { return static_cast<int32_t>(int64_t{a} * b >> 32); };
    return top(x, other.x) + top(y, other.y) + top(z, other.z);
}

[[gnu::always_inline]] inline int32_t Orientation::Axis::dot(const Axis& other) const { return quarter_dot(other) * 4; }

Orientation::Axis Orientation::Axis::times(int32_t factor) const {
    return {product(x, factor), product(y, factor), product(z, factor)};
}

Orientation::Axis Orientation::Axis::plus(const Axis& other, int32_t factor) const {
    const Axis added = other.times(factor);
    return {x + added.x, y + added.y, z + added.z};
}

Orientation::Axis Orientation::Axis::cross(const Axis& other) const {
    return {two_products(y, other.z, -z, other.y), two_products(z, other.x, -x, other.z),
            two_products(x, other.y, -y, other.x)};
}

// One step of Newton's method, which squares the error of an axis that is nearly a unit long.
Orientation::Axis Orientation::Axis::renormalised() const { return times(one + (one - dot(*this)) / 2); }

Orientation Orientation::looking(const Vec3& forward, const Vec3& up) {
    constexpr Fixed nearly_parallel = 0.02;
    const Vec3 ahead = forward.unit();
    Vec3 side = up.unit().cross(ahead);
    if (side.extent() < nearly_parallel)
        side = (abs(ahead.y) < Fixed(0.5) ? Vec3{0, 1, 0} : Vec3{0, 0, -1}).cross(ahead);

    const auto axis = [](const Vec3& unit) {
        return Axis{Axis::from_fixed(unit.x), Axis::from_fixed(unit.y), Axis::from_fixed(unit.z)};
    };
    Orientation result;
    result.forward_ = axis(ahead);
    result.up_ = axis(ahead.cross(side.unit()));
    result.square_up();
    return result;
}

Orientation Orientation::turned(Angle yaw, Angle pitch, Angle roll) {
    const int32_t sin = Axis::from_fixed(sine(yaw));
    const int32_t cos = Axis::from_fixed(cosine(yaw));
    Orientation result;
    result.right_ = {cos, 0, -sin};
    result.forward_ = {sin, 0, cos};
    if (pitch != 0) {
        const int32_t rise = Axis::from_fixed(sine(pitch));
        const int32_t run = Axis::from_fixed(cosine(pitch));
        result.up_ = {-product(sin, rise), run, -product(cos, rise)};
        result.forward_ = {product(sin, run), rise, product(cos, run)};
    }
    if (roll != 0) result.turn(0, 0, roll);
    return result;
}

void Orientation::turn(Angle yaw, Angle pitch, Angle roll) {
    if ((yaw | pitch | roll) == 0) return;
    swing(forward_, right_, yaw);
    swing(forward_, up_, pitch);
    swing(up_, right_, roll);
    square_up();
}

void Orientation::swing(Axis& axis, Axis& towards, Angle angle) {
    if (angle == 0) return;
    const int32_t cos = Axis::from_fixed(cosine(angle));
    // The table rounds down, which would make small turns one way larger than the other.
    const int32_t sin = Axis::from_fixed(angle < half_turn ? sine(angle) : -sine(-angle));
    const Axis swung = axis.times(cos).plus(towards, sin);
    towards = towards.times(cos).plus(axis, -sin);
    axis = swung;
}

// Gram and Schmidt's method, leaving the direction of `forward_` alone.
void Orientation::square_up() {
    forward_ = forward_.renormalised();
    up_ = up_.plus(forward_, -up_.dot(forward_)).renormalised();
    right_ = up_.cross(forward_);
}

// A short vector is made four times longer first, so as to keep all of its bits.
[[gnu::noinline]] Vec3 Orientation::tilted_to_local(const Vec3& world) const {
    constexpr uint32_t short_limit = 1U << 29;
    const auto biased = [](Fixed part) { return static_cast<uint32_t>(part.raw()) + short_limit; };
    const bool is_short = (biased(world.x) | biased(world.y) | biased(world.z)) < 2 * short_limit;
    const Vec3 scaled = is_short ? world * 4 : world;
    const Axis raw{scaled.x.raw(), scaled.y.raw(), scaled.z.raw()};
    const Vec3 quarter{Fixed::from_raw(right_.quarter_dot(raw)), Fixed::from_raw(up_.quarter_dot(raw)),
                       Fixed::from_raw(forward_.quarter_dot(raw))};
    return is_short ? quarter : quarter * 4;
}

Vec3 Orientation::to_local(const Vec3& world) const {
    return level() ? turned_level(world, forward_.z, -forward_.x) : tilted_to_local(world);
}

Vec3 Orientation::to_world(const Vec3& local) const {
    if (level()) return turned_level(local, forward_.z, forward_.x);
    Orientation transposed;
    transposed.right_ = {right_.x, up_.x, forward_.x};
    transposed.up_ = {right_.y, up_.y, forward_.y};
    transposed.forward_ = {right_.z, up_.z, forward_.z};
    return transposed.to_local(local);
}

Orientation Orientation::to_local(const Orientation& world) const {
    const auto in_own_terms = [&](const Axis& axis) __attribute__((noinline)) {
        return Axis{right_.dot(axis), up_.dot(axis), forward_.dot(axis)};
    };
    Orientation result;
    result.right_ = in_own_terms(world.right_);
    result.up_ = in_own_terms(world.up_);
    result.forward_ = in_own_terms(world.forward_);
    return result;
}

}  // namespace solid
