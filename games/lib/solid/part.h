// The pieces that models are made of. Write only the corners: the compiler finds the faces and edges.
//
//     constexpr Vec3 roof[] = {{-1, 0, -1}, {1, 0, -1}, {1, 0, 1}, {-1, 0, 1}, {0, 2, 0}};
//     constexpr Vec3 mast[] = {{0, 2, 0}, {0, 3, 0}};
//     constexpr Part tent_parts[] = {convex<roof>, wire<mast>};
//     constexpr Model tent{tent_parts};
#pragma once

#include "games/lib/solid/hull.h"

namespace solid {

// From one corner to the next, in 64ths of a unit. Neighbours often share a coordinate, and a step of zero
// needs no multiplying.
struct Step {
    static constexpr int fraction_bits = 6;
    static constexpr int spare_bits = Fixed::fraction_bits - fraction_bits;
    static constexpr Fixed corner_max = 255;  // From the origin, along each axis.

    int16_t x, y, z;

    constexpr Vec3 vector() const {
        return {Fixed::from_raw(x << spare_bits), Fixed::from_raw(y << spare_bits), Fixed::from_raw(z << spare_bits)};
    }
};

struct Part {
    Span<const Step> steps;  // The first is from the origin.
    Span<const Edge> edges;
    Span<const Face> faces;  // A wire has none: it shows from every side, and hides nothing.

    constexpr Vec3 corner(size_t index) const {
        Vec3 at;
        for (const Step& step : steps.first(index + 1)) at += step.vector();
        return at;
    }
};

namespace detail {

template <class T, size_t Count, class Source>
constexpr Array<T, Count> trimmed(const Source& source) {
    Array<T, Count> items{};
    for (size_t at = 0; at < Count; ++at) items[at] = source[at];
    return items;
}

template <const auto& Corners>
inline constexpr auto steps_through = [] {
    Array<Step, Span<const Vec3>(Corners).size()> steps{};
    Step* step = steps.data();
    Vec3 from;
    for (const Vec3& to : Corners) {
        ASSERT(to.extent() <= Step::corner_max);
        const auto rounded = [](Fixed part) { return (part * (1 << Step::fraction_bits)).round(); };
        const auto change = [&](Fixed a, Fixed b) { return static_cast<int16_t>(rounded(b) - rounded(a)); };
        *step++ = {change(from.x, to.x), change(from.y, to.y), change(from.z, to.z)};
        from = to;
    }
    return steps;
}();

template <const auto& Corners>
struct Convex {
    static constexpr Hull hull{Corners};
    static constexpr auto edges = trimmed<Edge, hull.edges().size()>(hull.edges());
    static constexpr auto faces = trimmed<Face, hull.faces().size()>(hull.faces());
};

// Corner 0 to 1, 1 to 2 and so on, round and round.
template <size_t Corners>
inline constexpr auto chain = [] {
    Array<Edge, Corners> edges{};
    for (size_t at = 0; at < Corners; ++at) edges[at] = {uint8_t(at), uint8_t((at + 1) % Corners)};
    return edges;
}();

template <const auto& Corners>
constexpr Span<const Edge> chain_of = chain<Span<const Vec3>(Corners).size()>;

// The side from which the corners run anticlockwise has every edge on its left.
template <const auto& Corners>
inline constexpr auto both_sides = [] {
    const Span<const Vec3> corners(Corners);
    const uint32_t all_edges = UINT32_MAX >> (32 - corners.size());
    Array<Face, 2> sides{Hull::face_through(corners[0], corners[2], corners[1]),
                         Hull::face_through(corners[0], corners[1], corners[2])};
    for (const Vec3& corner : corners) ASSERT(abs<int64_t>(sides[0].height_of(corner)) < Fixed::one / 8);
    for (Face& side : sides) side.offset -= Fixed::one / 4;  // So that edge on, it shows both sides and not neither.
    sides[0].left_of = sides[1].right_of = all_edges;
    return sides;
}();

}  // namespace detail

// The convex solid with these corners, in any order. They must not all lie in one plane.
template <const auto& Corners>
constexpr Part convex{detail::steps_through<Corners>, detail::Convex<Corners>::edges, detail::Convex<Corners>::faces};

// A flat, convex sheet with these corners, in order round it. It hides things as a solid does, with far fewer lines.
template <const auto& Corners>
constexpr Part plate{detail::steps_through<Corners>, detail::chain_of<Corners>, detail::both_sides<Corners>};

// A line through the corners in order. It may lie on a face of another part, as a marking.
template <const auto& Corners>
constexpr Part wire{
    detail::steps_through<Corners>, detail::chain_of<Corners>.first(detail::chain_of<Corners>.size() - 1), {}};

// A wire that returns to its first corner.
template <const auto& Corners>
constexpr Part loop{detail::steps_through<Corners>, detail::chain_of<Corners>, {}};

// The points and their reflections from right to left, zigzagging so that the steps between them are simple.
// Those with x = 0 are not repeated.
template <const auto& Half>
inline constexpr auto mirrored = [] {
    constexpr size_t count = Span<const Vec3>(Half).size() + count_if(Half, [](const Vec3& at) { return at.x != 0; });
    Array<Vec3, count> whole{};
    Vec3* next = whole.data();
    int side = 1;
    for (const Vec3& at : Half) {
        *next++ = {at.x * side, at.y, at.z};
        side = -side;
        if (at.x != 0) *next++ = {at.x * side, at.y, at.z};
    }
    return whole;
}();

// The convex solid that has these corners on its right, and their reflections on its left.
template <const auto& Half>
constexpr Part symmetric = convex<mirrored<Half>>;

}  // namespace solid
