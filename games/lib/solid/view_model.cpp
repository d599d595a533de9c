// Draws a model without its hidden edges. On a convex part, an edge shows if either of its faces is turned
// towards the eye, and is on the outline if only one is.
#include "games/lib/solid/projector.h"
#include "games/lib/solid/view.h"

namespace solid {

namespace {

// A bit for each of a part's edges.
using Edges = uint32_t;

// Calls visit(edge) for each that is in the set.
template <class Visit>
[[gnu::always_inline]] inline void for_each(Edges set, const Edge* edges, Visit visit) {
    for (; set != 0; set &= set - 1) visit(edges[__builtin_ctz(set)]);
}

// Where the eye is in a model's own space, cut to 15 bits so that no product needs 64.
class Eye {
public:
    explicit Eye(const Vec3& at)
        : excess_(max(0, bit_width((abs(at.x).raw() | abs(at.y).raw() | abs(at.z).raw())) - 15)),
          x_(at.x.raw() >> excess_),
          y_(at.y.raw() >> excess_),
          z_(at.z.raw() >> excess_) {}

    // As Face::height_of. Most faces are square to an axis or two.
    bool sees(const Face& face) const {
        int32_t height = 0;
        if (face.x != 0) height = x_ * face.x;
        if (face.y != 0) height += y_ * face.y;
        if (face.z != 0) height += z_ * face.z;
        return height >> Face::normal_bits > face.offset >> excess_;
    }

private:
    int excess_;
    int32_t x_, y_, z_;
};

// A part as it is seen.
struct ProjectedPart {
    const Subpixel* spots;  // Of its corners.
    bool cut;               // Some are outside the field.
    Edges left;             // Those whose left face is turned towards the eye.
    Edges right;
    Box bounds;
    Stencil::Shapes outline;
};

// Returns a bit for each face that is turned towards the eye.
[[gnu::noinline]] uint32_t find_edges(const Part& part, const Eye& eye, ProjectedPart& projected) {
    projected.left = projected.right = part.faces.empty() ? UINT32_MAX >> (32 - part.edges.size()) : 0;
    uint32_t facing = 0;
    for (const Face* face = part.faces.end(); face != part.faces.begin();) {
        facing <<= 1;
        if (!eye.sees(*--face)) continue;
        facing |= 1;
        projected.left |= face->left_of;
        projected.right |= face->right_of;
    }
    return facing;
}

[[gnu::noinline]] void outline(const Part& part, ProjectedPart& projected, Stencil& stencil) {
    const Subpixel* spots = projected.spots;
    if (part.faces.empty()) {
        projected.bounds = Box::empty();
        for (const Subpixel& spot : Span(spots, part.steps.size())) projected.bounds.include(spot);
        projected.outline = 0;
        return;
    }
    const Edge* edges = part.edges.data();
    for_each(projected.left & ~projected.right, edges,
             [&](Edge edge) { stencil.add_side(spots[edge.from], spots[edge.to]); });
    for_each(projected.right & ~projected.left, edges,
             [&](Edge edge) { stencil.add_side(spots[edge.to], spots[edge.from]); });
    projected.outline = stencil.close_shape(projected.bounds);
}

// With its outline wholly outside the field, a solid is either nowhere on the screen or everywhere.
// It is everywhere if the line of sight enters by every near face before it leaves by any far one.
bool fills_field(const Part& part, const Pose& pose) {
    const Vec3 eye = pose.to_local(Vec3{});
    const Vec3 ahead = pose.to_local(Vec3{0, 0, 1});
    int64_t enters = 0;
    int64_t leaves = INT64_MAX;
    for (const Face& face : part.faces) {
        const int64_t height = face.height_of(eye);
        const int64_t descent = height - face.height_of(ahead);
        if (descent <= 0 && height > 0) return false;
        if (descent > 0) enters = max(enters, height * Fixed::one / descent);
        if (descent < 0) leaves = min(leaves, height * Fixed::one / descent);
    }
    return enters < leaves;
}

}  // namespace

class View::ModelDrawer {
public:
    ModelDrawer(View& view, const Model& model, const Pose& pose) : view_(view), model_(model), pose_(pose) {}

    // `projector` is null for a model that is too near for one.
    void draw(const Projector* projector, Colour colour) {
        const Stencil::Shapes earlier = view_.stencil_.all();
        const Eye eye(pose_.orientation.to_local(-pose_.position));
        const Part* parts = model_.parts().data();
        const size_t count = model_.parts().size();
        Subpixel* spots = spots_;
        for (size_t index = 0; index < count; spots += parts[index++].steps.size()) {
            const Part& part = parts[index];
            ProjectedPart& projected = projected_[index];
            facing_[index] = find_edges(part, eye, projected);
            projected.spots = spots;
            projected.cut = false;
            if (projector != nullptr) projector->project(part, spots);
            if (projector != nullptr || project_near(part, spots)) outline(part, projected, view_.stencil_);
            else outline_cut(part, projected);
        }
        for (size_t index = 0; index < count; ++index) {
            Stencil::Shapes nearer = earlier;
            for (size_t other = 0; other < count; ++other)
                if (other != index && model_.in_front(other, index, facing_)) nearer |= projected_[other].outline;
            draw_edges(parts[index], projected_[index], colour, nearer);
        }
    }

private:
    // False if any corner is outside the field.
    [[gnu::noinline]] bool project_near(const Part& part, Subpixel* spot) {
        Vec3 corner;
        bool in_field = true;
        for (const Step& step : part.steps) {
            corner += step.vector();
            Vec3& seen = corners_[spot - spots_].seen;
            seen = pose_.to_world(corner);
            in_field = view_.lens_.project(seen, *spot++) && in_field;
        }
        return in_field;
    }

    [[gnu::noinline, gnu::cold]] void outline_cut(const Part& part, ProjectedPart& projected) {
        projected.cut = true;
        bool outlined = false;
        const auto add = [&](size_t from, size_t to) {
            Segment side;
            if (!view_.lens_.project(corner(projected, from), corner(projected, to), side)) return;
            view_.stencil_.add_side(side.from, side.to);
            outlined = true;
        };
        for_each(projected.left & ~projected.right, part.edges.data(), [&](Edge edge) { add(edge.from, edge.to); });
        for_each(projected.right & ~projected.left, part.edges.data(), [&](Edge edge) { add(edge.to, edge.from); });
        const bool hides = outlined || (projected.left != projected.right && fills_field(part, pose_));
        projected.outline = hides ? view_.stencil_.close_cut_shape() : 0;
    }

    [[gnu::noinline]] void draw_edges(const Part& part, const ProjectedPart& projected, Colour colour,
                                      Stencil::Shapes nearer) {
        Stencil& stencil = view_.stencil_;
        const Edges shown = projected.left | projected.right;
        const Edge* edges = part.edges.data();
        const Subpixel* spots = projected.spots;
        if (projected.cut)
            return for_each(shown, edges, [&](Edge edge) {
                if (Segment line; view_.lens_.project(corner(projected, edge.from), corner(projected, edge.to), line))
                    stencil.line(line.from, line.to, colour, nearer);
            });
        nearer = stencil.near(projected.bounds, nearer);
        if (nearer != 0)
            return for_each(shown, edges,
                            [&](Edge edge) { stencil.line(spots[edge.from], spots[edge.to], colour, nearer); });
        for_each(shown, edges, [&](Edge edge) { stencil.whole_line(spots[edge.from], spots[edge.to], colour); });
    }

    const Vec3& corner(const ProjectedPart& projected, size_t index) const {
        return corners_[projected.spots - spots_ + index].seen;
    }

    // A union, so that the array is not cleared for every model.
    union Corner {
        Corner() {}
        Vec3 seen;
    };

    View& view_;
    const Model& model_;
    const Pose& pose_;
    Model::Facing facing_;
    ProjectedPart projected_[Model::parts_max];
    Subpixel spots_[Model::corners_max];
    Corner corners_[Model::corners_max];  // Only for a near model.
};

void View::model(const Model& model, const Pose& pose, Colour colour) {
    if (!in_range(pose.position)) return;
    stencil_.make_room(static_cast<int>(model.parts().size()));
    ModelDrawer drawer(*this, model, pose);
    if (Projector::serves(lens_, pose.position, model.radius())) {
        const Projector projector(lens_, pose, model.radius());
        drawer.draw(&projector, colour);
    } else if (lens_.may_see(pose.position, model.radius())) {
        drawer.draw(nullptr, colour);
    }
}

}  // namespace solid
