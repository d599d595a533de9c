#include "games/dstar/view/scenery.h"

#include "games/lib/solid/fog.h"
#include "games/lib/vec2.h"

namespace dstar {
namespace {

constexpr Axes upright{{0, 1, 0}, {1, 0, 0}, {0, 0, 1}};
constexpr Axes tilted{{0.28, 0.96, 0}, {0.96, -0.28, 0}, {0, 0, 1}};
constexpr Axes high{{0.6, 0.48, -0.64}, {0.8, -0.36, 0.48}, {0, 0.8, 0.6}};
constexpr Axes low{{0.48, -0.36, -0.8}, {0.6, 0.8, 0}, {0.64, -0.48, 0.6}};
constexpr Axes sideways{{0.8, 0, 0.6}, {0, 1, 0}, {-0.6, 0, 0.8}};

constexpr Marking iron_markings[] = {{high, 0.96, 0.28, Colour::cyan}, {high, -0.96, 0.28, Colour::cyan}};  // Dishes.
constexpr Marking grey_markings[] = {{high, 0.96, 0.28, Colour::grey},
                                     {low, -0.936, 0.352, Colour::grey},
                                     {sideways, 0.98, 0.2, Colour::grey},
                                     {sideways, -0.96, 0.28, Colour::grey}};
constexpr Marking red_markings[] = {{low, 0.936, 0.352, Colour::white},
                                    {low, -0.936, 0.352, Colour::white}};  // Ice caps.

constexpr Planet looks[Space::planets] = {{upright, Colour::cyan, iron_markings, 0, 0},
                                          {tilted, Colour::yellow, {}, 1.6, 1},
                                          {tilted, Colour::white, grey_markings, 0, 2},
                                          {low, Colour::red, red_markings, 0, 3}};
// Ships stand out against both.
constexpr int rim_dimness = 3;
constexpr int grid_dimness = 4;

// Between the lines of a far planet's grid. Each step nearer halves them.
constexpr int widest_latitudes = degrees(40);
constexpr int widest_meridians = degrees(60);
// Lines stop this far short of the rim, which they would only run along.
constexpr Fixed limb = 0.2;

// A planet as one camera sees it.
class Globe {
public:
    [[gnu::noinline]] Globe(solid::View& view, const Sphere& seen)
        : view_(view),
          seen_(seen),
          to_eye_(-seen.centre.unit()),
          horizon_(seen.radius / max(-to_eye_.dot(seen.centre), seen.radius)),
          pixels_(horizon_ * view.lens().focal_length() / (1 - horizon_ * 7 / 8)) {}

    // The rim lies in a plane square to the line of sight, and only what is on the eye's side of that shows.
    [[gnu::noinline]] void mark(const Axes& axes, Fixed height, Fixed radius, Colour colour) {
        const Fixed facing = to_eye_.dot(axes.pole);
        const Fixed needed = horizon_ + (1 - horizon_) * limb - facing * height;
        const Fixed spare = radius * radius * (1 - facing * facing) - needed * needed;
        if (spare <= 0 && needed >= 0) return;
        const int half = spare <= 0 ? half_turn : angle_of(needed.raw(), square_root(spare.raw() << 14) << 1);
        arc(axes, height, radius, -half, 2 * half, colour);
    }

    // `start` is measured from the circle's nearest point to the eye.
    [[gnu::noinline]] void arc(const Axes& axes, Fixed height, Fixed radius, Angle start, int sweep, Colour colour) {
        const Fixed reach = seen_.radius * radius;
        const solid::Circle circle{seen_.centre + axes.pole * (seen_.radius * height), axes.across * reach,
                                   axes.along * reach};
        const Angle nearest = Vec2{to_eye_.dot(axes.across), to_eye_.dot(axes.along)}.angle();
        const int pixels = (radius * pixels_).floor() * (radius > 1 ? 3 : 1);  // A ring has no rim to hide its corners.
        const int sides = 6 + static_cast<int>(square_root(pixels / 2)) + max(pixels_.floor() - 256, 0) / 32;
        view_.arc(circle, nearest + start, sweep, sides, colour);
    }

    [[gnu::noinline]] void draw_grid(const Axes& axes, Colour colour, int latitudes, int meridians) {
        constexpr int highest = degrees(70);
        for (int latitude = -highest / latitudes * latitudes; latitude < highest; latitude += latitudes)
            mark(axes, sine(latitude), cosine(latitude), colour);
        for (int longitude = 0; longitude < half_turn - meridians / 2; longitude += meridians) {
            const Axes turned = axes.turned(longitude);
            mark({turned.along, turned.across, turned.pole}, 0, 1, colour);
        }
    }

private:
    solid::View& view_;
    Sphere seen_;
    Vec3 to_eye_;
    Fixed horizon_;  // How far the rim's plane is from the centre, in radii.
    Fixed pixels_;   // About what its radius would cover on the screen, if it were all as near as its nearest part.
};

// Stars lie on a lattice, so that turning one takes three look-ups in place of nine multiplications.
constexpr int lattice_reach = 12;
constexpr int lattice_size = 2 * lattice_reach + 1;
constexpr int star_distance_min = 9;
constexpr Fixed star_depth_min = star_distance_min * 0.72;  // Any less, and it is beyond the corners of the view.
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

}  // namespace

Axes Axes::seen_by(const Orientation& camera) const {
    return {camera.to_local(pole), camera.to_local(across), camera.to_local(along)};
}

Axes Axes::turned(Angle angle) const {
    if (angle == 0) return *this;
    const Fixed cos = cosine(angle);
    const Fixed sin = sine(angle);
    return {pole, across * cos + along * sin, along * cos - across * sin};
}

// The station is always the same. In a match the others each draw a kind, a tilt, a colour and perhaps a ring.
[[gnu::cold]] Planet Planet::in(const Space& space, size_t index) {
    static constexpr const Axes* tilts[] = {&upright, &tilted, &high, &low, &sideways};
    static constexpr Colour colours[] = {Colour::green,   Colour::orange, Colour::blue,
                                         Colour::magenta, Colour::grey,   Colour::red};
    Planet look = looks[index];
    look.radius = space.scenery[index].radius;
    if (index == 0 || !space.has_sun()) return look;
    Random random(space.seed + index);
    const Planet& kind = looks[random.between(1, 3)];
    const Colour colour = colours[(space.seed % 6 + index * 2 + random.below(2)) % 6];
    const Axes& axes = *tilts[random.below(5)];
    const Fixed ring = random.chance(1, 4) ? looks[1].ring : 0;
    return {axes, colour, kind.markings, ring, kind.style, look.radius, random.next()};
}

void draw_planet(solid::View& view, const Orientation& camera, const Vec3& seen, const Planet& look, int nearness) {
    const Sphere sphere{seen, look.radius};
    const Axes axes = look.axes.seen_by(camera);
    Globe globe(view, sphere);
    // The near half of a ring passes in front of the planet, and the far half behind.
    if (look.ring != 0) globe.arc(axes, 0, look.ring, -quarter_turn, half_turn, Colour::orange);
    if (view.lens().may_see(seen, sphere.radius)) {
        globe.draw_grid(axes, dimmed(look.colour, grid_dimness), 2 * widest_latitudes >> (nearness + 1),
                        nearness < 0 ? quarter_turn : widest_meridians >> nearness);
        for (const Marking& marking : look.markings)
            if (camera.to_local(marking.axes.pole * marking.height).dot(seen) < 0)
                globe.mark(marking.axes.seen_by(camera), marking.height, marking.radius, marking.colour);
        view.sphere(sphere, dimmed(look.colour, rim_dimness));
    }
    if (look.ring != 0) globe.arc(axes, 0, look.ring, quarter_turn, half_turn, Colour::orange);
}

[[gnu::cold]] void draw_grid(solid::View& view, const Axes& axes, const Sphere& seen, Colour colour, int spacing) {
    Globe(view, seen).draw_grid(axes, colour, spacing, spacing);
}

[[gnu::cold]] solid::Circle rim_of(const Sphere& seen) {
    const Fixed horizon = min(seen.radius / max(seen.centre.length(), seen.radius), Fixed(0.99));
    const Fixed left = 1 - horizon * horizon;
    const Fixed radius = seen.radius * Fixed::from_raw(square_root(left.raw() << 14) << 1);
    const Orientation facing = Orientation::looking(seen.centre);
    return {seen.centre * left, facing.right() * radius, facing.up() * radius};
}

[[gnu::cold]] void draw_near_sun(solid::View& view, const Vec3& seen, uint32_t frame) {
    constexpr int rays = 10;
    const solid::Circle rim = rim_of({seen, match_sun.radius});
    Vec3 way;
    for (int ray = 0; ray < rays; ++ray) {
        const Angle angle = ray / 2 * (2 * half_turn / rays);
        way = ray % 2 == 0 ? (rim.across * cosine(angle) + rim.along * sine(angle)) / 16 : -way;
        const bool long_one = (ray + ray / 2 + frame / 8) % 2 == 0;
        view.line(rim.centre + way * 17, rim.centre + way * (long_one ? 22 : 19),
                  long_one ? Colour::yellow : Colour::orange);
    }
    view.sphere({seen, match_sun.radius}, Colour::yellow);
}

void draw_stars(solid::View& view, const Orientation& camera) {
    const LatticeAxis right(camera.right());
    const LatticeAxis up(camera.up());
    const LatticeAxis forward(camera.forward());
    const int focal_bits = view.lens().focal_bits();
    const Point middle = view.lens().centre().point();
    for (const Star& star : stars) {
        const int32_t depth = forward.along(star);
        if (abs(depth) < star_depth_min.raw()) continue;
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
    streak_ = abs(speed) > ship_speed * 2 ? speed * 6 : speed * 2;  // A warp draws them right out.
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

[[gnu::cold]] void Dust::draw(const solid::Shader& shader) const {
    for (const auto& [position, seen] : motes_)
        shader.beam(seen, seen + Vec3{0, 0, streak_}, Colour::grey, (dust_farthest - seen.z).floor() / 3);
}

void Dust::draw(solid::View& view) const {
    constexpr solid::Fog fog{dust_nearest, dust_farthest, 5};
    for (const auto& [position, seen] : motes_)
        view.line(seen, seen + Vec3{0, 0, streak_}, fog.shade(Colour::grey, seen.z));
}

}  // namespace dstar
