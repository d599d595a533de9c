#include "games/lib/solid/lens.h"

namespace solid {

namespace {

// Moves an end that is outside a plane along the line until it meets it. `height` is negative outside.
// This takes a 64-bit division, but only for lines that pass right by the camera.
bool cut(Vec3& from, int64_t from_height, Vec3& to, int64_t to_height) {
    if (from_height >= 0 && to_height >= 0) return true;
    if (from_height < 0 && to_height < 0) return false;
    if (to_height < 0) return cut(to, to_height, from, from_height);

    constexpr int share_bits = 30;
    const int64_t share = -from_height * (1 << share_bits) / (to_height - from_height);
    const auto between = [=](Fixed a, Fixed b) {
        return Fixed::from_raw(static_cast<int32_t>(a.raw() + ((int64_t{b.raw()} - a.raw()) * share >> share_bits)));
    };
    from = {between(from.x, to.x), between(from.y, to.y), between(from.z, to.z)};
    return true;
}

}  // namespace

[[gnu::always_inline]] inline Subpixel Lens::spot_of(const Vec3& at) const {
    const int excess = max(0, bit_width(at.z.raw()) - depth_bits);
    const int depth = at.z.raw() >> excess;
    const int scale_bits = focal_bits_ + Subpixel::fraction_bits;
    return {centre_.x + static_cast<int>((at.x.raw() >> excess << scale_bits) / depth),
            centre_.y - static_cast<int>((at.y.raw() >> excess << scale_bits) / depth)};
}

[[gnu::noinline]] bool Lens::project(const Vec3& at, Subpixel& spot) const {
    if (at.z < near_depth || max(abs(at.x), abs(at.y)).raw() >> (field_bits - focal_bits_) > at.z.raw()) return false;
    spot = spot_of(at);
    return true;
}

bool Lens::project(const Vec3& from, const Vec3& to, Segment& segment) const {
    return (project(from, segment.from) && project(to, segment.to)) || cut_and_project(from, to, segment);
}

int64_t Lens::height_above(int plane, const Vec3& at) const {
    const Fixed across = plane <= 2 ? at.x : at.y;
    const int32_t limit = (plane % 2 == 0 ? across : -across).raw() >> (field_bits - focal_bits_);
    return int64_t{at.z.raw()} - (plane == 0 ? near_depth.raw() : limit);
}

[[gnu::noinline]] bool Lens::cut_and_project(Vec3 from, Vec3 to, Segment& segment) const {
    for (int plane = 0; plane < planes; ++plane)
        if (!cut(from, height_above(plane, from), to, height_above(plane, to))) return false;
    segment = {spot_of(from), spot_of(to)};

    // What is left of a line that barely enters the field is too short for its direction to be trusted. As the
    // side of an outline, it could uncover the whole screen.
    constexpr int shortest = 16 * Subpixel::pixel;
    return !segment.from.within(shortest, segment.to) || window_.overlaps(Box::between(segment.from, segment.to));
}

// Sutherland and Hodgman's method.
[[gnu::cold]] void Lens::cut_off(int plane, Polygon& polygon) const {
    const Polygon whole = polygon;
    polygon.size = 0;
    for (size_t at = 0; at < whole.size && polygon.size + 2 <= Polygon::capacity; ++at) {
        Vec3 from = whole.corners[at];
        Vec3 to = whole.corners[(at + 1) % whole.size];
        const int64_t to_height = height_above(plane, to);
        if (!cut(from, height_above(plane, from), to, to_height)) continue;
        polygon.corners[polygon.size++] = from;
        if (to_height < 0) polygon.corners[polygon.size++] = to;
    }
}

[[gnu::cold]] bool Lens::project(Span<const Vec3> corners, Polygon& seen) const {
    ASSERT(corners.size() <= corners_max);
    bool in_field = true;
    for (seen.size = 0; seen.size < corners.size(); ++seen.size)
        in_field = project(seen.corners[seen.size] = corners[seen.size], seen.spots[seen.size]) && in_field;
    for (int plane = 0; plane < planes && !in_field; ++plane) cut_off(plane, seen);
    Box bounds = Box::empty();
    for (size_t at = 0; at < seen.size; ++at) {
        if (!in_field) seen.spots[at] = spot_of(seen.corners[at]);
        bounds.include(seen.spots[at]);
    }
    return window_.overlaps(bounds);
}

bool Lens::may_see(const Vec3& centre, Fixed radius) const {
    if (centre.z < near_depth - radius) return false;
    constexpr int spare_bits = 13;  // So that the products fit. The reach makes up for the rounding.
    const int depth = (centre.z.raw() >> spare_bits) + 1;
    const int reach = (radius.raw() >> spare_bits) + 2;
    const auto within = [&](Fixed across, int edge_spots) {
        const int edge = (edge_spots >> Subpixel::fraction_bits) + 1;
        const int beyond = (abs(across).raw() >> spare_bits << focal_bits_) - depth * edge;
        // The factor is never less than the hypotenuse.
        return beyond <= 0 || beyond <= reach * (max(focal_length(), edge) + min(focal_length(), edge) / 2);
    };
    return within(centre.x, centre.x < 0 ? centre_.x - window_.left : window_.right - centre_.x) &&
           within(centre.y, centre.y < 0 ? window_.bottom - centre_.y : centre_.y - window_.top);
}

}  // namespace solid
