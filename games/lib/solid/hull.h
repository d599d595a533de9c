// Finds the faces and edges of a convex solid from its corners. It tries every three corners as a face,
// which is slow and simple, and only ever done by the compiler.
#pragma once

#include "games/lib/solid/vec3.h"
#include "kernel/base/array.h"
#include "kernel/base/fixed_vector.h"
#include "kernel/base/span.h"

namespace solid {

struct Face {
    static constexpr int normal_bits = 14;

    int16_t x, y, z;  // The outward normal, scaled until its largest part is 1 in 2.14 fixed point.
    int32_t offset;
    // A bit for each edge that has this face on its left, or right: seen from outside, walking along it.
    uint32_t left_of = 0;
    uint32_t right_of = 0;

    // Positive outside; the distance in raw Fixed units, or up to 1.7 times that.
    constexpr int64_t height_of(const Vec3& at) const {
        return ((int64_t{at.x.raw()} * x + int64_t{at.y.raw()} * y + int64_t{at.z.raw()} * z) >> normal_bits) - offset;
    }
};

struct Edge {
    uint8_t from, to;
};

class Hull {
public:
    // One bit each in a uint32_t. A solid with more does not compile.
    static constexpr size_t corners_max = 32;
    static constexpr size_t faces_max = 32;
    static constexpr size_t edges_max = 32;

    constexpr explicit Hull(Span<const Vec3> corners) : corners_(corners) {
        ASSERT(corners.size() <= corners_max);
        for (const Vec3& corner : corners) size_ = max(size_, (corner - corners[0]).extent().raw());
        for (size_t a = 0; a < corners.size(); ++a)
            for (size_t b = 0; b < a; ++b)
                for (size_t c = 0; c < b; ++c) try_face(a, b, c);
        for (size_t first = 0; first < faces_.size(); ++first)
            for (size_t second = 0; second < first; ++second) try_edge(first, second);
        // Euler's formula. It fails if a corner is inside the solid, or in the middle of a face or edge.
        ASSERT(corners.size() + faces_.size() == edges_.size() + 2);
    }

    constexpr Span<const Face> faces() const { return faces_; }
    constexpr Span<const Edge> edges() const { return edges_; }

    // Its outside is the side from which the three run clockwise.
    static constexpr Face face_through(const Vec3& a, const Vec3& b, const Vec3& c) {
        const Wide normal = normal_of(a, b, c);
        const int64_t largest = max(max(abs<int64_t>(normal.x), abs<int64_t>(normal.y)), abs<int64_t>(normal.z));
        ASSERT(largest != 0);
        const auto scaled = [=](int64_t part) { return int16_t(part * (1 << Face::normal_bits) / largest); };
        Face face{scaled(normal.x), scaled(normal.y), scaled(normal.z), 0};
        face.offset = static_cast<int32_t>(face.height_of(a));
        return face;
    }

private:
    // Corners within this fraction of the solid's size from a face are taken to lie in it.
    static constexpr int flatness = 1000;

    struct Wide {
        int64_t x, y, z;
    };

    static constexpr Wide normal_of(const Vec3& a, const Vec3& b, const Vec3& c) {
        const int excess = max(0, bit_width(max((b - a).extent(), (c - a).extent()).raw()) - 20);
        const auto from_a = [&](const Vec3& corner) {
            const Vec3 step = corner - a;
            return Wide{step.x.raw() >> excess, step.y.raw() >> excess, step.z.raw() >> excess};
        };
        const Wide u = from_a(b);
        const Wide v = from_a(c);
        return {u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x};
    }

    constexpr void try_face(size_t a, size_t b, size_t c) {
        const uint32_t three = 1U << a | 1U << b | 1U << c;
        if (count_if(members_, [=](uint32_t known) { return (known & three) == three; }) != 0) return;
        add_if_outermost(face_through(corners_[a], corners_[b], corners_[c]));
        add_if_outermost(face_through(corners_[a], corners_[c], corners_[b]));
    }

    constexpr void add_if_outermost(const Face& face) {
        uint32_t members = 0;
        for (size_t corner = 0; corner < corners_.size(); ++corner) {
            const int64_t height = face.height_of(corners_[corner]);
            if (height > size_ / flatness) return;
            if (height >= -size_ / flatness) members |= 1U << corner;
        }
        faces_.push_back(face);
        members_.push_back(members);
    }

    constexpr void try_edge(size_t first, size_t second) {
        const uint32_t shared = members_[first] & members_[second];
        if (__builtin_popcount(shared) != 2) return;
        const auto from = static_cast<uint8_t>(__builtin_ctz(shared));
        const auto to = static_cast<uint8_t>(bit_width(shared) - 1);
        const Wide turn = normal_of(corners_[from], corners_[to], corners_[__builtin_ctz(members_[first] & ~shared)]);
        const Face& face = faces_[first];
        const bool on_left = turn.x * face.x + turn.y * face.y + turn.z * face.z < 0;
        faces_[first].left_of |= 1U << edges_.size();
        faces_[second].right_of |= 1U << edges_.size();
        edges_.push_back(on_left ? Edge{from, to} : Edge{to, from});
    }

    Span<const Vec3> corners_;
    int32_t size_ = 0;
    FixedVector<Face, faces_max> faces_;
    FixedVector<uint32_t, faces_max> members_;  // The corners of each face.
    FixedVector<Edge, edges_max> edges_;
};

}  // namespace solid
