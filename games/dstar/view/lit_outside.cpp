// Ships, their weapons and their wrecks, and the order in which everything outside is painted.
#include "games/dstar/view/cockpit.h"
#include "games/dstar/view/lit.h"
#include "games/dstar/view/models.h"

namespace dstar {
namespace {

using solid::Finish;

constexpr int mirror_stars = 100;
constexpr Fixed flare_from = 700;  // Any nearer, and the sun is no point of light.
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
    if (ship.is_reactor()) {
        const Finish finishes[] = {finish_of(0, colour, thing.seen.z), finish_of(1, colour, thing.seen.z),
                                   finish_of(2, colour, 0)};
        shader.model(model_of(ship.fighter).fine, seen, finishes);
        return shader.haze(thing.seen, 60, blend({220, 40, 10}, {170, 140, 40}, ship.shield), 70);
    }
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
    for (size_t part = 0; part < min(parts.size(), FighterModel::first_window_part); ++part) {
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
    const int size = blast.scale();
    const int largest = blast.size == Blast::Size::nova ? 2 : 1;
    const Pose pose{seen, camera.to_local(blast.pose.orientation)};
    if (blast.has_pieces) draw_wreckage(shader, pose, blast, left);

    // It swells quickly and then slows. Its light is white at first, and then cools to red.
    const Fixed swell = Fixed(11000 - left * left) / 1200 * size;
    const Rgb fire = blend({}, blend({230, 40, 10}, {240, 140, 50}, left), left);
    shader.haze(seen, 14 + swell * 2, blend({}, {255, 240, 210}, 3 * left - 200), 130 * largest);
    Random random(blast.seed);
    for (int spark = 0; spark < min(8 * size, 64); ++spark) {
        const Vec3 way = pose.orientation.to_world(random_direction(random)) * swell;
        const Fixed reach = random.fixed_between(1, 3);
        if (spark < min(size + 1, 8))
            shader.haze(seen + way * (reach * 3 / 8), 6 + swell / reach + swell / 4, fire, 80 * largest);
        shader.beam(seen + way * reach, seen + way * (reach + Fixed(left + 20) / 200),
                    spark % 2 == 0 ? Colour::yellow : Colour::orange, min(left, brightest_without_halo));
    }
    if (blast.size < Blast::Size::wreck) return;
    constexpr int shock_sides = 32;
    const auto shock = [&](int corner) {
        const Angle angle = corner * (2 * half_turn / shock_sides);
        return pose.to_world(Vec3{cosine(angle), sine(angle) / 3, sine(angle)} * (swell * 4));
    };
    for (int side = 0; side < shock_sides; ++side)
        shader.beam(shock(side), shock(side + 1), Colour::cyan, min(left - 40, brightest_without_halo));
}

void draw_bullet(const Shader& shader, const Outside& outside, const Scene::Thing& thing) {
    const Vec3 streak = outside.camera.orientation.to_local(outside.battle.bullets[thing.index].velocity * 2);
    shader.beam(thing.seen, thing.seen - streak, Colour::orange, brightest_without_halo);
    shader.spot(thing.seen, Colour::yellow, thing.seen.z < 250 ? 5 : 3, 120);
}

// A bright core in a sheath, which spreads as it fades.
void draw_trail(const Shader& shader, const Outside& outside, const Ship& ship) {
    const Vec3 start = outside.camera.to_local(ship.trail_start);
    const Vec3 end = outside.camera.to_local(ship.trail_end);
    const int strength = Outside::trail_strength(ship);
    const int spread = 28 - strength / 5;
    shader.beam(start, end, Colour::white, strength);
    for (int side = 0; side < 4; ++side)
        shader.beam(start + Vec3{side & 1 ? spread : -spread, side & 2 ? spread : -spread, 0}, end, Colour::blue,
                    min(strength, brightest_without_halo));
}

// In the mirror it is only a ball.
void draw_ball(const Shader& shader, const Sphere& seen, Rgb colour) {
    constexpr int sides = 16;
    const solid::Circle rim = rim_of(seen);
    Vec3 corners[sides];
    for (int corner = 0; corner < sides; ++corner) {
        const Angle angle = corner * (2 * half_turn / sides);
        corners[corner] = rim.centre + rim.across * cosine(angle) + rim.along * sine(angle);
    }
    shader.surface(corners, Shading::flat(colour));
}

}  // namespace

Vec3 light_at(const Outside& outside, const Vec3& seen) {
    if (!outside.battle.space.has_sun()) return outside.camera.orientation.to_local(to_sun);
    return (outside.camera.to_local(match_sun.centre) - seen).unit();
}

// The view astern, turned left to right as a mirror turns it.
void draw_mirror(Canvas& canvas, const Outside& ahead) {
    static constexpr solid::Lens lens{mirror, 7};
    const auto reflected = [](const Vec3& seen) { return Vec3{-seen.x, seen.y, seen.z}; };
    Pose camera = ahead.camera;
    camera.orientation.turn(half_turn);
    const Outside outside{camera, ahead.battle, ahead.details, ahead.effects, ahead.dust, ahead.frame};
    Glow& glow = *canvas.glow();
    glow.fill({mirror.x - 3, mirror.y - 4, mirror.width + 6, mirror.height + 7}, Paint::flat({54, 66, 96}));
    glow.fill(mirror, Paint::flat({4, 9, 22}));
    canvas.clip(mirror);
    const Shader shader(glow, lens, reflected(light_at(outside, {})));
    Random random;
    for (int star = 0; star < mirror_stars; ++star) {
        const Vec3 way = reflected(
            camera.orientation.to_local({random.between(-99, 99), random.between(-99, 99), random.between(-99, 99)}));
        if (abs(way.y) < abs(way.z) / 4) shader.spot(way.z > 0 ? way : -way, Colour::white, 1, brightest_without_halo);
    }
    const Scene scene(outside, lens);
    for (const Scene::Thing* thing = scene.things().end(); thing != scene.things().begin();) {
        --thing;
        const Vec3 seen = reflected(thing->seen);
        if (thing->kind == Scene::Kind::sun) {
            draw_ball(shader, {seen, match_sun.radius}, {255, 214, 120});
        } else if (thing->kind == Scene::Kind::planet) {
            const Planet look = Planet::in(outside.battle.space, thing->index);
            draw_ball(shader, {seen, look.radius}, blend({20, 24, 36}, rgb_of(look.colour), 35));
        } else if (thing->kind == Scene::Kind::ship) {
            const Ship& ship = outside.battle.ships[thing->index];
            const Orientation facing = camera.orientation.to_local(ship.pose.orientation);
            const Finish finish[] = {finish_of(0, outside.colour_now(ship), 0)};
            if (outside.details.of_ship(thing->index) == Detail::fine)
                shader.model(model_of(ship.fighter).whole,
                             {seen, Orientation::looking(reflected(facing.forward()), reflected(facing.up()))}, finish);
            shader.spot(seen, ship.firing && outside.blink() ? Colour::white : finish[0].edges, 4, 110);
        } else if (thing->kind != Scene::Kind::trail) {
            shader.spot(seen, thing->kind == Scene::Kind::missile ? Colour::white : Colour::yellow, 2, 100);
        }
    }
    canvas.clip(Canvas::area);
}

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
    const Space& space = outside.battle.space;
    const Shader sky(glow, windscreen_lens, light_at(outside, {}));
    canvas.clip(windscreen);
    // The whole view sweeps by in a turn, and would leave a second copy of itself behind.
    glow.afterglow({.frames = 0});
    draw_nebulae(sky, camera);
    draw_lit_stars(sky, camera);
    if (!space.has_sun()) draw_sun(sky, sky.to_light());

    const Scene scene(outside, windscreen_lens);
    solid::View view(canvas, windscreen_lens);
    for (const Scene::Thing* thing = scene.things().end(); thing != scene.things().begin();) {
        --thing;
        const Shader shader(glow, windscreen_lens, light_at(outside, thing->seen));
        switch (thing->kind) {
            case Scene::Kind::planet:
                draw_lit_planet(shader, view, camera, thing->seen, Planet::in(space, thing->index),
                                outside.details.nearness_of_planet(thing->index));
                break;
            case Scene::Kind::slab:
                shader.model(monolith_model(), {thing->seen, camera.to_local(Orientation{})}, monolith_finish);
                break;
            case Scene::Kind::sun: draw_lit_sun(shader, thing->seen, outside.frame); break;
            case Scene::Kind::bullet: draw_bullet(shader, outside, *thing); break;
            case Scene::Kind::trail: draw_trail(shader, outside, outside.battle.ships[thing->index]); break;
            case Scene::Kind::ship: draw_ship(shader, outside, *thing); break;
            case Scene::Kind::missile: draw_missile(shader, outside, *thing); break;
            case Scene::Kind::blast:
                draw_blast(shader, camera, thing->seen, outside.effects.blasts()[thing->index]);
                break;
        }
    }
    outside.dust.draw(sky);
    const Vec3& eye = outside.camera.position;
    const Vec3 shining_from = space.has_sun() ? eye.unit() * (match_sun.radius + 1) : eye + to_sun * (arena_radius * 3);
    if (!(space.has_sun() && eye.shorter_than(flare_from)) && !space.blocks(eye, shining_from))
        draw_flare(sky, sky.to_light());
    canvas.clip(Canvas::area);
}

}  // namespace dstar
