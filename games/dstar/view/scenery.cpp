#include "games/dstar/view/scenery.h"

#include "games/lib/solid/fog.h"
#include "games/lib/vec2.h"

namespace dstar {
namespace {

// Three unit vectors, square to each other.
struct Axes {
    Vec3 pole;
    Vec3 across;
    Vec3 along;
};

// A circle on the surface, round the pole of its axes.
struct Marking {
    const Axes& axes;
    Fixed height;  // These two are the sine and cosine of its latitude.
    Fixed radius;
    Colour colour;
};

constexpr Axes upright{{0, 1, 0}, {1, 0, 0}, {0, 0, 1}};
constexpr Axes tilted{{0.28, 0.96, 0}, {0.96, -0.28, 0}, {0, 0, 1}};
constexpr Axes high{{0.6, 0.48, -0.64}, {0.8, -0.36, 0.48}, {0, 0.8, 0.6}};
constexpr Axes low{{0.48, -0.36, -0.8}, {0.6, 0.8, 0}, {0.64, -0.48, 0.6}};
constexpr Axes sideways{{0.8, 0, 0.6}, {0, 1, 0}, {-0.6, 0, 0.8}};

constexpr Marking iron_markings[] = {
    {upright, 0, 1, Colour::dark_cyan}, {high, 0.96, 0.28, Colour::cyan}, {high, -0.96, 0.28, Colour::dark_cyan}};
constexpr Marking ringed_markings[] = {{tilted, 0.6, 0.8, Colour::brown}};
constexpr Marking grey_markings[] = {{high, 0.96, 0.28, Colour::dark_grey},
                                     {low, -0.936, 0.352, Colour::dark_grey},
                                     {tilted, -0.98, 0.2, Colour::dark_grey},
                                     {sideways, 0.98, 0.2, Colour::dark_grey},
                                     {sideways, -0.96, 0.28, Colour::dark_grey}};
constexpr Marking red_markings[] = {{low, 0.8, 0.6, Colour::white}, {low, -0.8, 0.6, Colour::white}};  // Ice caps.

struct Look {
    Colour colour;
    Span<const Marking> markings;
    Fixed ring;  // In its own radii; zero for none.
};

constexpr Look looks[planets.size()] = {{Colour::cyan, iron_markings, 0},
                                        {Colour::yellow, ringed_markings, 1.6},
                                        {Colour::grey, grey_markings, 0},
                                        {dimmed(Colour::red, 2), red_markings, 0}};

// A planet as one camera sees it.
class Globe {
public:
    Globe(solid::View& view, const Orientation& camera, const Sphere& seen)
        : view_(view),
          camera_(camera),
          seen_(seen),
          to_eye_(-seen.centre.unit()),
          distance_(max(-to_eye_.dot(seen.centre), seen.radius)),
          pixels_(view.lens().apparent(seen.radius, distance_)) {}

    // The rim lies in a plane square to the line of sight, and only what is on the eye's side of that shows.
    void mark(const Marking& marking) {
        const Vec3 pole = camera_.to_local(marking.axes.pole);
        const Fixed facing = to_eye_.dot(pole);
        const Fixed needed = seen_.radius / distance_ - facing * marking.height;
        const Fixed spare = marking.radius * marking.radius * (1 - facing * facing) - needed * needed;
        if (spare <= 0 && needed >= 0) return;

        const solid::Circle line =
            circle(marking.axes, seen_.centre + pole * (seen_.radius * marking.height), marking.radius);
        const int half = spare <= 0 ? half_turn : angle_of(needed.raw(), square_root(spare.raw() << 14) << 1);
        view_.arc(line, nearest_angle(line) - half, 2 * half, sides(marking.radius), marking.colour);
    }

    // The near half, which passes in front of the planet, or the far one.
    void half_ring(Fixed radius, bool near) {
        const solid::Circle ring = circle(tilted, seen_.centre, radius);
        view_.arc(ring, nearest_angle(ring) + (near ? -quarter_turn : quarter_turn), half_turn, sides(radius),
                  Colour::orange);
    }

private:
    int sides(Fixed radius) const { return 6 + static_cast<int>(square_root((radius * pixels_).floor())); }
    Angle nearest_angle(const solid::Circle& line) const {
        return Vec2{to_eye_.dot(line.across), to_eye_.dot(line.along)}.angle();
    }

    solid::Circle circle(const Axes& axes, const Vec3& centre, Fixed share) const {
        const Fixed radius = seen_.radius * share;
        return {centre, camera_.to_local(axes.across * radius), camera_.to_local(axes.along * radius)};
    }

    solid::View& view_;
    const Orientation& camera_;
    Sphere seen_;
    Vec3 to_eye_;
    Fixed distance_;
    int pixels_;  // Its radius on the screen.
};

// Stars lie on a lattice, so that turning one takes three look-ups in place of nine multiplications.
constexpr int lattice_reach = 12;
constexpr int lattice_size = 2 * lattice_reach + 1;
constexpr int star_distance_min = 9;
// Each has a twin on the opposite side of the sky, so that one test serves both.
constexpr size_t star_pairs = 190;
constexpr size_t big_stars = 30;

// Brightest first.
struct Star {
    uint8_t x, y, z;  // From one corner of the lattice.
    Colour colour;
};

constexpr auto stars = [] {
    constexpr Colour colours[] = {Colour::white, Colour::white, Colour::white,  Colour::white,
                                  Colour::white, Colour::cyan,  Colour::yellow, Colour::orange};
    Random random(1992);
    Array<Star, star_pairs> all{};
    for (Star& star : all) {
        Vec3 at;
        const auto step = [&] { return random.between(-lattice_reach, lattice_reach); };
        while (at.shorter_than(star_distance_min) || !at.shorter_than(lattice_reach)) at = {step(), step(), step()};
        const auto index = [](Fixed part) { return static_cast<uint8_t>(part.floor() + lattice_reach); };
        const int dimness = &star < &all[star_pairs / 2] ? random.below(2) : random.between(2, 3);
        star = {index(at.x), index(at.y), index(at.z), dimmed(colours[random.below(sizeof colours)], dimness)};
    }
    return all;
}();

// One of the camera's axes, times every step along each edge of the lattice.
class LatticeAxis {
public:
    explicit LatticeAxis(const Vec3& axis) {
        Vec3 sum = axis * -lattice_reach;
        for (int step = 0; step < lattice_size; ++step) {
            x_[step] = sum.x.raw();
            y_[step] = sum.y.raw();
            z_[step] = sum.z.raw();
            sum += axis;
        }
    }

    int32_t along(const Star& star) const { return x_[star.x] + y_[star.y] + z_[star.z]; }

private:
    int32_t x_[lattice_size];
    int32_t y_[lattice_size];
    int32_t z_[lattice_size];
};

// A new mote appears between these depths, and dims towards the farther.
constexpr Fixed dust_nearest = 20;
constexpr Fixed dust_new = 70;
constexpr Fixed dust_farthest = 150;

template <class T>
Span<const T> thinned(Span<const T> all, Fixed thinning) {
    return all.first(all.size() - (thinning * all.size() * 2 / 3).round());
}

}  // namespace

Fixed planet_reach(size_t index) { return planets[index].radius * max(looks[index].ring, Fixed(1)); }

void draw_planet(solid::View& view, const Orientation& camera, const Vec3& seen, size_t index, bool marked) {
    const Look& look = looks[index];
    const Sphere sphere{seen, planets[index].radius};
    Globe globe(view, camera, sphere);
    if (look.ring != 0) globe.half_ring(look.ring, true);
    if (marked)
        for (const Marking& marking : look.markings) globe.mark(marking);
    view.sphere(sphere, look.colour);
    if (look.ring != 0) globe.half_ring(look.ring, false);
}

void draw_stars(solid::View& view, const Orientation& camera, Fixed thinning) {
    const LatticeAxis right(camera.right());
    const LatticeAxis up(camera.up());
    const LatticeAxis forward(camera.forward());
    const int focal_bits = view.lens().focal_bits();
    const Point middle = view.lens().centre().point();
    for (const Star& star : thinned<Star>(stars, thinning)) {
        const int32_t depth = forward.along(star);
        const int32_t y = up.along(star);
        if (2 * abs(y) >= abs(depth)) continue;
        const int32_t x = right.along(star);
        if (5 * abs(x) >= 4 * abs(depth)) continue;
        // A twin's three signs are all the other way, which the division cancels.
        const Point at{static_cast<int>((x << focal_bits) / depth), static_cast<int>((-y << focal_bits) / depth)};
        view.backdrop_dot(middle + at, star.colour, &star < &stars[big_stars] ? 2 : 1);
    }
}

void Dust::step(const Pose& camera, Fixed speed) {
    streak_ = speed * 2;
    for (auto& [position, seen] : motes_) {
        seen = camera.to_local(position);
        if (seen.z > dust_nearest && seen.z <= dust_farthest && abs(seen.x) < seen.z && abs(seen.y) < seen.z / 2)
            continue;
        seen.z = random_.fixed_between(dust_new, dust_farthest);
        seen.x = seen.z * random_.fixed_between(-0.7, 0.7);
        seen.y = seen.z * random_.fixed_between(-0.4, 0.4);
        position = camera.to_world(seen);
    }
}

void Dust::draw(solid::View& view, Fixed thinning) const {
    constexpr solid::Fog fog{dust_nearest, dust_farthest, 5};
    for (const auto& [position, seen] : thinned<Mote>(motes_, thinning))
        view.line(seen, seen + Vec3{0, 0, streak_}, fog.shade(Colour::grey, seen.z));
}

}  // namespace dstar
