#include "games/lib/solid/shader.h"

namespace solid {

namespace {

struct LitCorner {
    Subpixel at;
    int light;  // In 1,024ths.
};

constexpr int light_bits = 10;
constexpr int faintest_gradient = 4;  // In levels of colour. Flat paint is several times cheaper.

// The gradient on the screen that best fits the light at a polygon's corners. Green's theorem gives its slope from
// a walk round the outline.
Paint fit_gradient(Span<const LitCorner> corners, const Shading& shading) {
    int64_t area = 0;
    int64_t slope_x = 0;
    int64_t slope_y = 0;
    LitCorner sum{};
    int least = 1 << light_bits;
    int most = 0;
    const LitCorner* from = corners.end() - 1;
    for (const LitCorner& to : corners) {
        const int64_t down = to.at.y - from->at.y;
        area += down * (to.at.x + from->at.x);
        slope_x += down * (to.light + from->light);
        slope_y -= int64_t{to.at.x - from->at.x} * (to.light + from->light);
        sum = {{sum.at.x + to.at.x, sum.at.y + to.at.y}, sum.light + to.light};
        least = min(least, to.light);
        most = max(most, to.light);
        from = &to;
    }
    const auto count = static_cast<int>(corners.size());
    const Fixed mean = Fixed::from_raw(sum.light * (1 << (Fixed::fraction_bits - light_bits)) / count);
    const Vec3 slope{Fixed::from_raw(int32_t(slope_x)), Fixed::from_raw(int32_t(slope_y)), 0};
    const int contrast = abs(shading.bright.red - shading.dark.red) | abs(shading.bright.green - shading.dark.green) |
                         abs(shading.bright.blue - shading.dark.blue);
    if ((most - max(least, 0)) * contrast >> light_bits < faintest_gradient || area == 0)
        return Paint::flat(shading.colour_at(mean));

    // The ends are where the light is 0 and 1, or else as far off as they can safely be.
    constexpr int reach = 1000;
    const int64_t whole_rise = area * ((1 << light_bits) / Subpixel::pixel) / max(slope.length().raw(), 1);
    const int length = static_cast<int>(clamp(whole_rise, -30 * reach, 30 * reach));
    const Fixed spread = Fixed(reach) / max(abs(length), reach / 2);
    const Fixed low = max(mean - spread, Fixed(0));
    const Fixed high = min(mean + spread, Fixed(1));
    if (low >= high || abs(length) < 4) return Paint::flat(shading.colour_at(mean));
    const Vec3 uphill = slope.unit() * length;
    const auto place_of = [&](Fixed light) {
        const Vec3 offset = uphill * (light - mean);
        return Subpixel{sum.at.x / count, sum.at.y / count}.point() + Point{offset.x.round(), offset.y.round()};
    };
    return Paint::linear(place_of(low), shading.colour_at(low), place_of(high), shading.colour_at(high));
}

uint32_t faces_towards(const Part& part, const Vec3& eye) {
    uint32_t facing = 0;
    for (size_t face = 0; face < part.faces.size(); ++face)
        if (part.faces[face].height_of(eye) > 0) facing |= 1U << face;
    return facing;
}

}  // namespace

Rgb Shading::colour_at(Fixed light) const { return blend(dark, bright, light.raw(), Fixed::one); }

void Shader::surface(Span<const Vec3> corners, const Shading& shading) const {
    Lens::Polygon seen;
    if (!lens_.project(corners, seen)) return;
    LitCorner lit[Lens::Polygon::capacity];
    FinePoint outline[Lens::Polygon::capacity];
    for (size_t at = 0; at < seen.size; ++at) {
        const Fixed light = clamp(shading.at_origin + (seen.corners[at] - shading.origin).dot(shading.gain), -4, 4);
        lit[at] = {seen.spots[at], light.raw() >> (Fixed::fraction_bits - light_bits)};
        outline[at] = seen.spots[at].fine();
    }
    glow_.surface({outline, seen.size}, fit_gradient({lit, seen.size}, shading).with_opacity(shading.opacity));
}

// Sunlight, a little from the eye so that faces in shadow still differ, and a glint. It also fades across a near model.
Shading Shader::shading_of(const Vec3& normal, const Pose& pose, const Finish& finish) const {
    const Vec3 to_eye = -pose.position.unit();
    const Fixed sunlight = max(normal.dot(to_light_), Fixed(0));
    Fixed glint = max(normal.dot((to_light_ + to_eye).unit()), Fixed(0));
    for (int squaring = 0; squaring < 4; ++squaring) glint *= glint;
    const int percent = 14 + (sunlight * 70 + normal.dot(to_eye) * 22).round();
    const Rgb matt = blend({6, 8, 20}, finish.colour, percent);
    if (finish.matt) return Shading::flat(matt);
    const Rgb lit = blend(matt, {255, 250, 235}, (glint * 55).round());
    const Fixed fading = max(1 - pose.position.z / 400, Fixed(0)) / 48;
    return {pose.position, to_light_ * fading, blend({}, lit, 50), lit, 100, 0.7};
}

void Shader::part(const Part& part, const Pose& pose, const Finish& finish) const {
    Vec3 corners[Hull::corners_max];
    Vec3 walked;
    for (size_t at = 0; at < part.steps.size(); ++at) corners[at] = pose.to_world(walked += part.steps[at].vector());

    const Vec3 eye = pose.to_local(Vec3{});
    uint32_t shown_edges = part.faces.empty() ? UINT32_MAX : 0;
    for (const Face& face : part.faces) {
        if (face.height_of(eye) <= 0) continue;
        shown_edges |= face.left_of | face.right_of;
        // Its edges, put end to end.
        uint8_t next[Hull::corners_max]{};
        uint8_t corner = 0;
        for (size_t at = 0; at < part.edges.size(); ++at) {
            const Edge edge = part.edges[at];
            if ((face.left_of >> at & 1) != 0) corner = next[edge.from] = edge.to;
            if ((face.right_of >> at & 1) != 0) corner = next[edge.to] = edge.from;
        }
        Vec3 outline[Lens::corners_max];
        size_t count = 0;
        for (const uint8_t first = corner; count == 0 || corner != first; corner = next[corner])
            outline[count++] = corners[corner];
        const Vec3 normal = pose.orientation.to_world(Vec3{face.x, face.y, face.z}.unit());
        surface({outline, count}, shading_of(normal, pose, finish));
    }
    for (size_t at = 0; at < part.edges.size(); ++at)
        if ((shown_edges >> at & 1) != 0)
            beam(corners[part.edges[at].from], corners[part.edges[at].to], finish.edges, finish.edge_brightness);
}

void Shader::model(const Model& model, const Pose& pose, Span<const Finish> finishes) const {
    if (!lens_.may_see(pose.position, model.radius())) return;
    const Span<const Part> parts = model.parts();
    Model::Facing facing;
    for (size_t at = 0; at < parts.size(); ++at) facing[at] = faces_towards(parts[at], pose.to_local(Vec3{}));

    // Next is the part that is in front of the fewest of those that are left: almost always, of none.
    for (uint32_t left = (1U << parts.size()) - 1; left != 0;) {
        size_t next = 0;
        size_t fewest = parts.size();
        for (size_t at = 0; at < parts.size(); ++at) {
            size_t hidden = 0;
            for (size_t other = 0; other < parts.size(); ++other) {
                const bool both_wires = parts[at].faces.empty() && parts[other].faces.empty();
                if ((left >> other & 1) != 0 && other != at && !both_wires && model.in_front(at, other, facing))
                    ++hidden;
            }
            if ((left >> at & 1) == 0 || hidden >= fewest) continue;
            fewest = hidden;
            next = at;
        }
        left &= ~(1U << next);
        part(parts[next], pose, finishes[min(next, finishes.size() - 1)]);
    }
}

void Shader::beam(const Vec3& from, const Vec3& to, Colour colour, int brightness, Ends ends) const {
    if (Segment seen; brightness > 0 && lens_.project(from, to, seen))
        glow_.beam(seen.from.fine(), seen.to.fine(), colour, brightness, ends);
}

void Shader::spot(const Vec3& at, Colour colour, int size, int brightness) const {
    if (Subpixel seen; lens_.project(at, seen)) glow_.spot(seen.fine(), colour, size, brightness);
}

void Shader::haze(const Vec3& centre, Fixed radius, Rgb colour, int pixels_max) const {
    const int pixels = min(lens_.apparent(radius, centre.z), pixels_max);
    if (Subpixel seen; lens_.project(centre, seen)) glow_.haze(seen.fine(), {pixels, pixels}, colour);
}

}  // namespace solid
