// A planet is a mesh of patches, each shaded from its night colour to its day colour, with more patches laid over it.
#include "games/dstar/view/lit.h"

namespace dstar {
namespace {

constexpr int rows = 12;
constexpr int columns = 2 * rows;
constexpr int cell_angle = half_turn / rows;
constexpr int cell_corners = 8;
constexpr int blot_corners = 14;
constexpr int ring_sides = 48;

struct Terrain {
    // The mesh's cells are this many rows high and columns wide.
    uint8_t cell_rows;
    uint8_t cell_columns;
    // Plates and belts vary between the two colours of the ground. Otherwise the second is for blots and craters.
    enum class Pattern : uint8_t { plates, belts, rock } pattern;
    uint8_t grid_brightness;
    Rgb ground;
    Rgb other_ground;
    Rgb marks;  // Of the planet's Markings.
    uint8_t air_layers;
    uint8_t craters;
    uint8_t blots;
    uint32_t seed = 0;
};

constexpr Terrain terrains[Space::planets] = {
    {1, 2, Terrain::Pattern::plates, 13, {112, 146, 178}, {62, 90, 128}, {84, 116, 150}, 4, 0, 0},
    {1, 3, Terrain::Pattern::belts, 4, {214, 182, 124}, {150, 84, 46}, {}, 2, 0, 0},
    {2, 2, Terrain::Pattern::rock, 7, {146, 144, 148}, {98, 98, 112}, {130, 128, 136}, 0, 40, 8},
    {2, 2, Terrain::Pattern::rock, 9, {204, 98, 54}, {140, 60, 42}, {235, 226, 222}, 3, 16, 20},
};

class Mesh {
public:
    Mesh(const Axes& axes, const Terrain& terrain) : terrain_(terrain) {
        for (int column = 0; column < columns; ++column) {
            const Vec3 outward = axes.turned(column * cell_angle).across;
            for (int row = 0; row <= rows; ++row)
                points_[row][column] = axes.pole * cosine(row * cell_angle) + outward * sine(row * cell_angle);
        }
    }

    // Calls visit(corners, top row, percentage of the other ground). Plates are laid like bricks.
    void for_each_cell(auto visit) const {
        const bool plated = terrain_.pattern == Terrain::Pattern::plates;
        Random random(5 + terrain_.seed);
        for (int row = 0; row < rows; row += terrain_.cell_rows) {
            const int belt = terrain_.pattern == Terrain::Pattern::belts ? row % 2 * 45 + random.below(55) : 0;
            for (int column = plated ? row % 2 : 0; column < columns; column += terrain_.cell_columns) {
                Vec3 corners[cell_corners];
                visit(find_corners(row, column, corners), row, plated ? random.below(100) : belt);
            }
        }
    }

private:
    // Up its left side, along its top, and on round.
    [[gnu::noinline]] Span<const Vec3> find_corners(int row, int column, Vec3* corners) const {
        const int high = terrain_.cell_rows;
        const int wide = terrain_.cell_columns;
        for (int step = 0; step < high + wide; ++step) {
            const int up = min(step, high);
            corners[step] = points_[row + high - up][(column + step - up) % columns];
            corners[step + high + wide] = points_[row + up][(column + wide - step + up) % columns];
        }
        return {corners, size_t(2 * (high + wide))};
    }

    const Terrain& terrain_;
    Vec3 points_[rows + 1][columns];
};

Terrain terrain_of(const Planet& look) {
    Terrain terrain = terrains[look.style];
    if (look.seed == 0) return terrain;
    terrain.seed = look.seed;
    terrain.ground = blend(terrain.ground, rgb_of(look.colour), 55);
    terrain.other_ground = blend(terrain.other_ground, rgb_of(dimmed(look.colour, 4)), 65);
    if (terrain.air_layers == 0) terrain.marks = terrain.ground;
    return terrain;
}

// Points on it are given as unit vectors from its centre.
class LitGlobe {
public:
    LitGlobe(const Shader& shader, const Sphere& seen)
        : shader_(shader),
          seen_(seen),
          horizon_(min(seen.radius / max(seen.centre.length(), seen.radius), Fixed(0.999))),
          rim_radius_(Fixed::from_raw(square_root((1 - horizon_ * horizon_).raw() << 14) << 1)),
          view_(axes_round(-seen.centre, {0, 1, 0})) {}

    void draw_mesh(const Axes& axes, const Terrain& terrain, Colour grid) const;
    void draw_features(const Axes& axes, const Terrain& terrain, Colour edge) const;
    // A cap round the pole, whose edge wanders by up to `roughness` percent. With an `edge`, it is a hollow.
    void draw_blot(const Axes& axes, Fixed radius, int roughness, Rgb colour, Colour edge = Colour::black) const;
    void draw_rim(const Terrain& terrain, Colour colour) const;
    void draw_half_ring(const Axes& axes, Fixed middle, bool near) const;

private:
    static Axes axes_round(const Vec3& pole, const Vec3& along) {
        const Orientation square = Orientation::looking(pole, along);
        return {square.forward(), square.right(), square.up()};
    }

    Vec3 place_of(const Vec3& point) const { return seen_.centre + point * seen_.radius; }
    bool shows(const Vec3& point) const { return point.dot(view_.pole) > horizon_; }
    bool is_hidden(const Vec3& middle, Fixed radius) const { return middle.dot(view_.pole) < horizon_ - radius * 2; }
    // The nearest point of the rim.
    Vec3 on_rim(const Vec3& point) const {
        return view_.pole * horizon_ + (point - view_.pole * point.dot(view_.pole)).unit() * rim_radius_;
    }
    // From 0 to 100. Daylight reaches a little way round the back.
    int daylight(const Vec3& point) const { return clamp((point.dot(shader_.to_light()) * 85).round() + 30, 0, 100); }
    Shading sunlit(Rgb colour) const {
        return {seen_.centre, shader_.to_light() / (seen_.radius * 5 / 4), blend({4, 7, 20}, colour, 13), colour, 100,
                0.24};
    }
    void draw_patch(Span<const Vec3> points, const Shading& shading) const;
    void draw_line(const Vec3& from, const Vec3& to, Colour colour, int brightness) const;

    const Shader& shader_;
    Sphere seen_;
    Fixed horizon_;  // The rim is a circle this far towards the eye, and with this radius.
    Fixed rim_radius_;
    Axes view_;  // Its pole is towards the eye.
};

// What is over the horizon is pulled onto the rim.
void LitGlobe::draw_patch(Span<const Vec3> points, const Shading& shading) const {
    if (!find_if(points, [&](const Vec3& point) { return shows(point); })) return;
    Vec3 corners[2 * blot_corners];
    size_t count = 0;
    const Vec3* last = points.end() - 1;
    for (const Vec3& point : points) {
        if (!shows(point) && !shows(*last)) corners[count++] = place_of(on_rim(on_rim(point) + on_rim(*last)));
        corners[count++] = place_of(shows(point) ? point : on_rim(point));
        last = &point;
    }
    shader_.surface({corners, count}, shading);
}

void LitGlobe::draw_line(const Vec3& from, const Vec3& to, Colour colour, int brightness) const {
    if (brightness > 0 && (shows(from) || shows(to)))
        shader_.beam(place_of(shows(from) ? from : on_rim(from)), place_of(shows(to) ? to : on_rim(to)), colour,
                     brightness);
}

void LitGlobe::draw_mesh(const Axes& axes, const Terrain& terrain, Colour grid) const {
    const Mesh mesh(axes, terrain);
    // All the paint goes on before any of the lines, which it would half cover.
    mesh.for_each_cell([&](Span<const Vec3> corners, int /*row*/, int mix) {
        draw_patch(corners, sunlit(blend(terrain.ground, terrain.other_ground, mix)));
    });
    const bool plated = terrain.pattern == Terrain::Pattern::plates;
    if (terrain.grid_brightness == 0 && !plated) return;
    mesh.for_each_cell([&](Span<const Vec3> corners, int row, int mix) {
        const size_t half = corners.size() / 2;
        for (size_t side = 0; side < half; ++side) {
            const bool trench = plated && row == rows / 2 && side >= terrain.cell_rows;
            draw_line(corners[side], corners[side + 1], grid,
                      trench ? brightest_without_halo : terrain.grid_brightness);
        }
        // Windows, which show by night.
        const Vec3 window = corners[0] + (corners[half] - corners[0]) * (15 + mix * 2 / 3) / 100;
        if (plated && shows(window))
            shader_.spot(place_of(window), Colour::orange, 2, brightest_without_halo - daylight(window));
    });
}

void LitGlobe::draw_blot(const Axes& axes, Fixed radius, int roughness, Rgb colour, Colour edge) const {
    if (is_hidden(axes.pole, radius)) return;
    Random random(radius.raw());
    Vec3 points[blot_corners];
    for (int corner = 0; corner < blot_corners; ++corner) {
        const Fixed reach = radius * random.between(100 - roughness, 100 + roughness) / 100;
        points[corner] = (axes.pole + axes.turned(corner * (2 * half_turn / blot_corners)).across * reach).unit();
    }
    Shading shading = sunlit(colour);
    if (edge != Colour::black) {  // In a hollow, it is the wall furthest from the sun that faces it.
        shading.origin = place_of(axes.pole);
        shading.at_origin = Fixed(daylight(axes.pole)) / 125;
        shading.gain = shader_.to_light() * -shading.at_origin / (seen_.radius * radius * 2);
    }
    draw_patch(points, shading);
    for (int corner = 0; corner < blot_corners && edge != Colour::black; ++corner)
        draw_line(points[corner], points[(corner + 1) % blot_corners], edge, 3 + daylight(points[corner]) / 7);
}

void LitGlobe::draw_features(const Axes& axes, const Terrain& terrain, Colour edge) const {
    Random random(terrain.craters + terrain.seed);
    for (int feature = 0; feature < terrain.blots + terrain.craters; ++feature) {
        const bool crater = feature >= terrain.blots;
        const Fixed radius = crater ? random.fixed_between(0.05, 0.14) : random.fixed_between(0.16, 0.36);
        const Vec3 way = random_direction(random);
        const Vec3 middle = axes.pole * way.x + axes.across * way.y + axes.along * way.z;
        if (is_hidden(middle, radius)) continue;
        const Axes own = axes_round(middle, axes.pole);
        if (crater) draw_blot(own, radius, 0, blend(terrain.ground, terrain.other_ground, 40), edge);
        else draw_blot(own, radius, 30, blend(terrain.ground, terrain.other_ground, 50 + feature % 3 * 25));
    }
}

// A line that smooths the edge, and beyond it the air, in ever fainter lines that are a pixel apart.
void LitGlobe::draw_rim(const Terrain& terrain, Colour colour) const {
    const Fixed pixels = max(horizon_ * shader_.lens().focal_length(), Fixed(1));
    const Fixed pixel = rim_radius_ / pixels;  // In radii.
    const int rim_sides = 16 + pixels.floor() / 6;
    Vec3 last = on_rim(view_.across);
    for (int side = 1; side <= rim_sides; ++side) {
        const Vec3 next = on_rim(view_.turned(side * (2 * half_turn) / rim_sides).across);
        int brightness = 14 + daylight(next) * 3 / 10;
        for (int layer = 0; layer <= terrain.air_layers; ++layer, brightness = brightness * 3 / 5)
            shader_.beam(place_of(last * (1 + pixel * layer)), place_of(next * (1 + pixel * layer)), colour,
                         brightness);
        last = next;
    }
}

// It is thin enough to see ships through, and the planet's shadow falls on it.
void LitGlobe::draw_half_ring(const Axes& axes, Fixed middle, bool near) const {
    struct Band {
        Fixed inner, outer;  // From the middle.
        Rgb colour;
    };
    static constexpr Band bands[] = {
        {-0.3, -0.14, {170, 120, 84}}, {-0.14, 0.08, {255, 216, 150}}, {0.14, 0.3, {216, 170, 120}}};
    const Vec3& sun = shader_.to_light();
    for (int side = 0; side < ring_sides; side += 2) {
        Vec3 ways[3];
        for (int corner = 0; corner < 3; ++corner)
            ways[corner] = axes.turned((side + corner) * (2 * half_turn) / ring_sides).across;
        if ((ways[1].dot(view_.pole) > 0) != near) continue;
        // Behind the planet, light grows with the distance from the middle of its shadow.
        const Vec3 aside = (ways[1] - sun * min(ways[1].dot(sun), Fixed(0))).unit();
        Shading shading{place_of(aside), aside / (seen_.radius / 8), {26, 22, 30}, {}, 59, 0.5};
        for (const Band& band : bands) {
            Vec3 corners[6];
            for (int corner = 0; corner < 3; ++corner) {
                corners[corner] = place_of(ways[corner] * (middle + band.outer));
                corners[5 - corner] = place_of(ways[corner] * (middle + band.inner));
            }
            shading.bright = band.colour;
            shader_.surface(corners, shading);
            for (int corner = 0; corner < 2; ++corner)
                shader_.beam(corners[corner], corners[corner + 1], Colour::orange, 12);
        }
    }
}

}  // namespace

void draw_lit_planet(const Shader& shader, solid::View& view, const Orientation& camera, const Vec3& seen,
                     const Planet& look, int nearness) {
    Terrain terrain = terrain_of(look);
    if (nearness < 0) terrain.grid_brightness = 0;
    const Axes axes = look.axes.seen_by(camera);
    const Sphere sphere{seen, look.radius};
    const LitGlobe globe(shader, sphere);
    if (look.ring != 0) globe.draw_half_ring(axes, look.ring, false);
    globe.draw_mesh(axes, terrain, look.colour);
    globe.draw_features(axes, terrain, look.colour);
    for (const Marking& marking : look.markings) {
        Axes own = marking.axes.seen_by(camera);
        if (marking.height < 0) own.pole = -own.pole;
        globe.draw_blot(own, marking.radius, 0, terrain.marks,
                        marking.colour == Colour::white ? Colour::black : marking.colour);
    }
    if (nearness > 0) draw_grid(view, axes, sphere, dimmed(look.colour, dimness_max), 2 * cell_angle >> nearness);
    globe.draw_rim(terrain, look.colour);
    if (look.ring != 0) globe.draw_half_ring(axes, look.ring, true);
}

}  // namespace dstar
