// Ships, their weapons and their wrecks, and the order in which everything outside is painted.
#include "games/dstar/view/cockpit.h"
#include "games/dstar/view/lit.h"
#include "games/dstar/view/models.h"

namespace dstar {
namespace {

using solid::Finish;

constexpr Rgb metal{205, 212, 226};
constexpr Rgb flame{255, 150, 60};
constexpr Finish window{{30, 150, 230}, Colour::cyan, brightest_without_halo};
constexpr Finish monolith_finish[] = {{{26, 44, 40}, Colour::green, brightest_without_halo, true}};

// The wings are in the ship's own colour, and so is the light along every edge. Far off, where the ship is small, that
// is brighter.
Finish finish_of(size_t part, Colour colour, Fixed distance) {
    if (part >= FighterModel::first_window_part) return window;
    if (part >= FighterModel::hull_part) return {blend(rgb_of(colour), metal, 80), colour, 34};
    return {blend(rgb_of(colour), metal, 10), colour, uint8_t(clamp(distance.floor() / 8, brightest_without_halo, 80))};
}

void draw_engine(const Shader& shader, const Pose& seen, int thrust) {
    const Vec3 nozzle = seen.to_world(exhaust);
    for (int puff = 0; puff < 3; ++puff)
        shader.haze(nozzle - seen.orientation.forward() * (puff * thrust / 7), 13 - 3 * puff,
                    blend({110, 170, 255}, {30, 40, 160}, puff, 2), 44);
    shader.beam(nozzle, nozzle - seen.orientation.forward() * (4 + thrust / 3), Colour::cyan, 90);
    shader.spot(nozzle, Colour::white, min(2 + shader.lens().apparent(2, nozzle.z), 6), 120);
}

void draw_ship(const Shader& shader, const Outside& outside, const Scene::Thing& thing) {
    const Ship& ship = outside.battle.ships[thing.index];
    const Colour colour = outside.colour_now(ship);
    if (outside.details.of_ship(thing.index) == Detail::dot)
        return shader.spot(thing.seen, ship.firing && outside.blink() ? Colour::white : colour, 5, 120);

    const Pose seen = outside.pose_of(ship, thing.seen);
    draw_lit_ship(shader, ship.fighter, seen, colour, ship.throttle - (outside.blink() ? 6 : 0));
    if (!ship.firing) return;
    Vec3 tail, head;
    outside.find_bolt(ship, thing.seen, tail, head);
    shader.beam(seen.to_world(tail), seen.to_world(head), Colour::red, 130, Ends::bright);
    shader.haze(seen.to_world(head), 9, {230, 50, 30}, 50);
}

void draw_missile(const Shader& shader, const Outside& outside, const Scene::Thing& thing) {
    const Missile& missile = outside.battle.ships[thing.index].missiles[thing.missile];
    const Vec3 trail = outside.trail_of(missile) / 2;
    for (int piece = 0; piece < 2; ++piece)
        shader.beam(thing.seen + trail * piece, thing.seen + trail * (piece + 1), outside.colour_of(missile),
                    110 - 70 * piece);
    shader.haze(thing.seen, 14, flame, 50);
    shader.spot(thing.seen, Colour::white, 4, 130);
}

// Each part flies off on its own, and darkens as it cools.
void draw_wreckage(const Shader& shader, const Pose& whole, const Blast& blast, int left) {
    Random random(blast.seed);
    const Span<const solid::Part> parts = model_of(blast.fighter).fine.parts();
    for (size_t part = 0; part < FighterModel::first_window_part; ++part) {
        Pose pose = whole;
        pose.position += random_direction(random) * (2 * blast.age);
        const int spin = random.between(-degrees(9), degrees(9)) * blast.age;
        pose.orientation.turn(spin / 2, spin, blast.age * degrees(5));
        const Rgb colour = blend({}, finish_of(part, blast.colour, 0).colour, left);
        if (!parts[part].faces.empty())
            shader.part(parts[part], pose, {colour, Colour::orange, uint8_t(left * brightest_without_halo / 100)});
    }
}

void draw_blast(const Shader& shader, const Orientation& camera, const Vec3& seen, const Blast& blast) {
    const int left = 100 - 100 * blast.age / blast.frames();
    const int size = 1 + 2 * static_cast<int>(blast.size);
    const Pose pose{seen, camera.to_local(blast.pose.orientation)};
    if (blast.has_pieces) draw_wreckage(shader, pose, blast, left);

    // It swells quickly and then slows. Its light is white at first, and then cools to red.
    const Fixed swell = Fixed(11000 - left * left) / 1200 * size;
    const Rgb fire = blend({}, blend({230, 40, 10}, {240, 140, 50}, left), left);
    shader.haze(seen, 14 + swell * 2, blend({}, {255, 240, 210}, 3 * left - 200), 130);
    Random random(blast.seed);
    for (int spark = 0; spark < 8 * size; ++spark) {
        const Vec3 way = pose.orientation.to_world(random_direction(random)) * swell;
        const Fixed reach = random.fixed_between(1, 3);
        if (spark < size + 1) shader.haze(seen + way * (reach * 3 / 8), 6 + swell / reach + swell / 4, fire, 80);
        shader.beam(seen + way * reach, seen + way * (reach + Fixed(left + 20) / 200),
                    spark % 2 == 0 ? Colour::yellow : Colour::orange, min(left, brightest_without_halo));
    }
    if (blast.size != Blast::Size::wreck) return;
    constexpr int shock_sides = 32;
    const auto shock = [&](int corner) {
        const Angle angle = corner * (2 * half_turn / shock_sides);
        return pose.to_world(Vec3{cosine(angle), sine(angle) / 3, sine(angle)} * (swell * 4));
    };
    for (int side = 0; side < shock_sides; ++side)
        shader.beam(shock(side), shock(side + 1), Colour::cyan, min(left - 40, brightest_without_halo));
}

}  // namespace

void draw_lit_ship(const Shader& shader, Fighter fighter, const Pose& seen, Colour colour, int thrust) {
    Finish finishes[solid::Model::parts_max];
    for (size_t part = 0; part < solid::Model::parts_max; ++part)
        finishes[part] = finish_of(part, colour, seen.position.z);
    const bool leaving = seen.orientation.forward().dot(seen.position) > 0;
    if (!leaving) draw_engine(shader, seen, thrust);
    shader.model(model_of(fighter).fine, seen, finishes);
    if (leaving) draw_engine(shader, seen, thrust);
}

void draw_lit_outside(Canvas& canvas, const Outside& outside) {
    const Orientation& camera = outside.camera.orientation;
    Glow& glow = *canvas.glow();
    const Shader shader(glow, windscreen_lens, camera.to_local(to_sun));
    canvas.clip(windscreen);
    // The whole view sweeps by in a turn, and would leave a second copy of itself behind.
    glow.afterglow({.frames = 0});
    draw_nebulae(shader, camera);
    draw_lit_stars(shader, camera);
    draw_sun(shader, shader.to_light());

    const Scene scene(outside);
    solid::View view(canvas, windscreen_lens);
    for (const Scene::Thing* thing = scene.things().end(); thing != scene.things().begin();) {
        --thing;
        switch (thing->kind) {
            case Scene::Kind::planet:
                draw_lit_planet(shader, view, camera, thing->seen, thing->index,
                                outside.details.nearness_of_planet(thing->index));
                break;
            case Scene::Kind::slab:
                shader.model(monolith_model(), {thing->seen, camera.to_local(Orientation{})}, monolith_finish);
                break;
            case Scene::Kind::ship: draw_ship(shader, outside, *thing); break;
            case Scene::Kind::missile: draw_missile(shader, outside, *thing); break;
            case Scene::Kind::blast:
                draw_blast(shader, camera, thing->seen, outside.effects.blasts()[thing->index]);
                break;
        }
    }
    outside.dust.draw(shader);
    const Vec3& eye = outside.camera.position;
    if (!planet_between(eye, eye + to_sun * (arena_radius * 3))) draw_flare(shader, shader.to_light());
    canvas.clip(Canvas::area);
}

}  // namespace dstar
