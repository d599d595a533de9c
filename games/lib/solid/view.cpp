// Draws lines and dots, and circles and spheres as polygons.
#include "games/lib/solid/view.h"

#include "games/lib/solid/projector.h"

namespace solid {

namespace {

[[gnu::noinline]] Vec3 mix(const Vec3& first, Fixed of_first, const Vec3& second, Fixed of_second) {
    return first * of_first + second * of_second;
}

// Of one side on a unit circle, in 2.30 fixed point. An Angle is too coarse for this: its error would add up from side
// to side. So it comes from the series for the square of the sine of half the step, which is at most 30 degrees.
int32_t chord_squared(int sweep, int sides) {
    constexpr uint32_t half_angle_in_radians = 51'472;  // Pi / 65,536, in 2.30.
    const auto times = [](uint32_t a, uint32_t b) { return static_cast<uint32_t>(uint64_t{a} * b >> 32); };
    const uint32_t x = sweep * half_angle_in_radians / sides * 4;  // From here on, in 0.32.
    const uint32_t square = times(x, x);
    return static_cast<int32_t>(square - times(times(square, square), UINT32_MAX / 3 - square / 45 * 2));
}

// Steps round a circle with three products a step: each bends the stride towards the centre, by a fixed share
// of the radius.
class CircleStepper {
public:
    [[gnu::noinline]] CircleStepper(const Circle& circle, int sweep, int sides)
        : radius_(circle.across), bend_(chord_squared(sweep, sides)) {
        stride_ = circle.along * sine((sweep + sides / 2) / sides) + bent() / 2;
    }

    // For a circle that is given in a Projector's rays. One axis at a time, which leaves it enough registers.
    void project(const Vec3& centre, const Subpixel& middle, Span<Subpixel> corners) const {
        int32_t depths[Stencil::sides_of_one_max + 1];
        int32_t* depth = depths;
        walk(&Vec3::z, centre, corners,
             [&](Subpixel&, int32_t z) { *depth++ = z >> (Projector::ray_bits - Lens::depth_bits); });
        depth = depths;
        walk(&Vec3::x, centre, corners, [&](Subpixel& corner, int32_t x) { corner.x = middle.x + x / *depth++; });
        depth = depths;
        walk(&Vec3::y, centre, corners, [&](Subpixel& corner, int32_t y) { corner.y = middle.y + y / *depth++; });
    }

    [[gnu::always_inline]] const Vec3& next() {
        stride_ -= bent();
        return radius_ += stride_;
    }

private:
    [[gnu::always_inline]] void walk(Fixed Vec3::*axis, const Vec3& centre, Span<Subpixel> corners, auto visit) const {
        int32_t radius = (radius_.*axis).raw();
        int32_t stride = (stride_.*axis).raw();
        for (Subpixel& corner : corners) {
            visit(corner, (centre.*axis).raw() + radius);
            stride -= static_cast<int32_t>(int64_t{bend_} * radius >> 32) * 4;
            radius += stride;
        }
    }

    [[gnu::always_inline]] Vec3 bent() const {
        const auto part = [&](Fixed length) {
            return Fixed::from_raw(static_cast<int32_t>(int64_t{bend_} * length.raw() >> 32) * 4);
        };
        return {part(radius_.x), part(radius_.y), part(radius_.z)};
    }

    Vec3 radius_;
    Vec3 stride_;
    int32_t bend_;
};

}  // namespace

void View::line(const Vec3& from, const Vec3& to, Colour colour) {
    if (Segment seen; lens_.project(from, to, seen)) draw(seen, colour);
}

void View::dot(const Vec3& at, Colour colour, int size) {
    if (Subpixel seen; lens_.project(at, seen)) draw(seen, colour, size);
}

[[gnu::cold]] void View::cover(Rect rect) {
    stencil_.make_room(1);
    const Point corners[] = {
        {rect.x, rect.y}, {rect.x, rect.bottom()}, {rect.right(), rect.bottom()}, {rect.right(), rect.y}};
    for (int side = 0; side < 4; ++side)
        stencil_.add_side(Subpixel::middle_of(corners[side]), Subpixel::middle_of(corners[(side + 1) % 4]));
    Box bounds;
    stencil_.close_shape(bounds);
}

void View::cut_backdrop_line(Point from, Point to, Colour colour) {
    const Point centre = lens_.centre().point();
    if (clip_line({centre.x - field_reach, centre.y - field_reach, 2 * field_reach, 2 * field_reach}, from, to))
        draw({Subpixel::middle_of(from), Subpixel::middle_of(to)}, colour);
}

void View::draw(const Segment& line, Colour colour) { stencil_.line(line.from, line.to, colour, stencil_.all()); }

void View::draw(const Subpixel& at, Colour colour, int size) { stencil_.dot(at, colour, size); }

// The usual case, in which the whole circle is in the field. Its corners are found as a Projector finds a model's.
void View::polygon_in_field(const Circle& circle, int sweep, int sides, Fixed radius, Colour colour, bool hides) {
    const Projector::Scale scale(lens_, circle.centre, radius);
    const Vec3 centre = scale(circle.centre);
    CircleStepper stepper({{}, scale(circle.across), scale(circle.along)}, sweep, sides);
    Subpixel corners[Stencil::sides_of_one_max + 1];
    Subpixel* const last = corners + sides;
    stepper.project(centre, lens_.centre(), {corners, size_t(sides + 1)});
    if (sweep == whole_turn) *last = corners[0];
    Box bounds = Box::empty();
    for (const Subpixel* corner = corners; corner <= last; ++corner) bounds.include(*corner);
    const Stencil::Shapes nearer = stencil_.near(bounds, stencil_.all());
    for (const Subpixel* corner = corners; corner != last; ++corner) {
        if (nearer == 0) stencil_.whole_line(corner[0], corner[1], colour);
        else stencil_.line(corner[0], corner[1], colour, nearer);
        if (hides) stencil_.add_side(corner[0], corner[1]);
    }
}

View::SideCounts View::polygon(const Circle& circle, int sweep, int sides, Colour colour, bool hides) {
    stencil_.set_ends(Ends::plain);
    SideCounts counts{sides, 0};
    // No radius reaches further along any axis.
    const Fixed reach = circle.across.extent() + circle.along.extent();
    if (sides <= Stencil::sides_of_one_max && Projector::serves(lens_, circle.centre, reach))
        polygon_in_field(circle, sweep, sides, reach, colour, hides);
    else counts = any_polygon(circle, sweep, sides, colour, hides);
    stencil_.set_ends(Ends::bright);
    return counts;
}

View::SideCounts View::any_polygon(const Circle& circle, int sweep, int sides, Colour colour, bool hides) {
    CircleStepper stepper(circle, sweep, sides);
    Vec3 from = circle.centre + circle.across;
    const Vec3 start = from;
    Subpixel last{};
    bool last_in_field = lens_.project(from, last);
    SideCounts counts;
    while (--sides >= 0) {
        const Vec3 to = sides == 0 && sweep == whole_turn ? start : circle.centre + stepper.next();
        Segment side{last, last};
        const bool in_field = lens_.project(to, side.to);
        const bool whole = in_field && last_in_field;
        last = side.to;
        if (whole || lens_.project(from, to, side)) {
            ++(whole ? counts.whole : counts.cut);
            stencil_.line(side.from, side.to, colour, stencil_.all());
            if (hides) stencil_.add_side(side.from, side.to);
        }
        from = to;
        last_in_field = in_field;
    }
    return counts;
}

void View::arc(const Circle& circle, Angle start, int sweep, int sides, Colour colour) {
    if (sweep <= 0) return;
    if (sides < 6 || max(circle.across.extent(), circle.along.extent()) >= 8000)
        return canvas_.report_limit("an arc has under 6 sides or a radius over 8,000, so it is not drawn");
    const Fixed cos = cosine(start);
    const Fixed sin = sine(start);
    const Circle turned{circle.centre, mix(circle.across, cos, circle.along, sin),
                        mix(circle.along, cos, circle.across, -sin)};
    polygon(turned, sweep, (sweep * sides + whole_turn - 1) / whole_turn, colour, false);
}

// The outline is the cone of rays that touch the sphere, which is only a circle on the screen when the
// sphere is dead ahead. It has enough sides to be within about a pixel.
void View::sphere(const Sphere& sphere, Colour colour) {
    if (!in_range(sphere.centre) || !lens_.may_see(sphere.centre, sphere.radius)) return;
    const Fixed distance = sphere.centre.length();
    if (distance <= sphere.radius) return;

    stencil_.make_room(1);
    constexpr int ray_length = 256;  // Any length will do that is well clear of the near plane.
    const Fixed sin = sphere.radius / distance;
    const Fixed cos = Fixed::from_raw(wide_square_root((uint64_t{1} << 32) - uint64_t(sin.raw()) * sin.raw()));
    const Vec3 axis = sphere.centre.unit();
    const Vec3 across = Vec3{axis.z, 0, -axis.x}.unit() * (sin * ray_length);
    const int sides = 8 + static_cast<int>(square_root((sin * lens_.focal_length()).floor() * 3));
    const SideCounts counts =
        polygon({axis * (cos * ray_length), across, axis.cross(across)}, whole_turn, sides, colour, true);

    const bool fills_field = axis.z > cos;
    if (Box bounds; counts.whole == sides) stencil_.close_shape(bounds);
    else if (counts.whole + counts.cut > 0 || fills_field) stencil_.close_cut_shape();
}

}  // namespace solid
