#include "games/dstar/view/outside.h"

#include "games/dstar/view/cockpit.h"
#include "games/dstar/view/models.h"

namespace dstar {
namespace {

constexpr int bank_per_turn = degrees(35) / Stick::full_turn;
constexpr Fixed ship_reach = 48;
constexpr Fixed missile_radius = 3;
constexpr Fixed missile_trail = 60;
constexpr Fixed blast_reach = 28;  // Times its scale.
constexpr Fixed bullet_sight_range = 900;
constexpr Fixed trail_reach = Ship::warp_speed * Ship::warp_length_frames / 2;

void draw_ship(solid::View& view, const Outside& outside, const Scene::Thing& thing) {
    const Ship& ship = outside.battle.ships[thing.index];
    const Detail detail = outside.details.of_ship(thing.index);
    const Colour colour = outside.colour_now(ship);
    if (detail == Detail::dot) return view.dot(thing.seen, ship.firing && outside.blink() ? Colour::white : colour, 3);

    const Pose seen = outside.pose_of(ship, thing.seen);
    if (ship.firing) {
        Vec3 tail, head;
        outside.find_bolt(ship, thing.seen, tail, head);
        view.line(seen.to_world(tail), seen.to_world(head), Colour::red);
        if (!view.lens().may_see(thing.seen, ship_reach)) return;
    }
    // The glow of its engine tells a ship that is leaving from one that is coming.
    const Vec3 forward = seen.orientation.forward();
    if (forward.dot(thing.seen) > 0 && !ship.is_reactor())
        view.dot(thing.seen + forward * exhaust.z, outside.blink() ? Colour::yellow : Colour::white, 3);
    const FighterModel& model = model_of(ship.fighter);
    view.model(detail == Detail::fine ? model.whole : model.sketch, seen, colour);
}

void draw_missile(solid::View& view, const Outside& outside, const Scene::Thing& thing) {
    const Missile& missile = outside.battle.ships[thing.index].missiles[thing.missile];
    view.dot(thing.seen, Colour::white, clamp(view.lens().apparent(missile_radius, thing.seen.z), 2, 6));
    view.line(thing.seen, thing.seen + outside.trail_of(missile), outside.colour_of(missile));
}

// One line from each wing tip.
[[gnu::cold]] void draw_trail(solid::View& view, const Outside& outside, const Ship& ship) {
    const Vec3 start = outside.camera.to_local(ship.trail_start);
    const Vec3 end = outside.camera.to_local(ship.trail_end);
    const Colour colour = dimmed(Colour::white, (100 - Outside::trail_strength(ship)) / 14);
    for (int side = -1; side <= 1; side += 2) view.line(start, end + Vec3{side * 10, side * 10, 0}, colour);
}

}  // namespace

Colour Outside::colour_now(const Ship& ship) const {
    return ship.just_hit() || (ship.shelter_frames > 0 && blink()) ? Colour::white : dstar::colour_of(ship);
}

Colour Outside::colour_of(const Missile& missile) const {
    return missile.target == battle.ships[0].tag ? Colour::red : Colour::yellow;
}

Pose Outside::pose_of(const Ship& ship, const Vec3& seen) const {
    return {seen, camera.orientation.to_local(ship.pose.orientation).rolled(ship.turn.x * bank_per_turn)};
}

// From each wing in turn. It stops short of the player's eye, where it would fill the screen.
void Outside::find_bolt(const Ship& ship, const Vec3& seen, Vec3& tail, Vec3& head) const {
    const Vec3 gun{(frame & Battle::pulse_frames) != 0 ? 18 : -18, -3, 10};
    const Vec3 bolt = ship.aim_ray() * (min(laser_range, seen.extent() * 2 / 3) / Battle::pulse_frames);
    tail = gun + bolt * (frame % Battle::pulse_frames);
    head = tail + bolt;
}

Vec3 Outside::trail_of(const Missile& missile) const {
    const Fixed flown = Missile::speed * (Missile::fuel_frames - missile.fuel);
    return camera.orientation.to_local(missile.heading * -min(flown, missile_trail));
}

Scene::Scene(const Outside& outside, const solid::Lens& lens)
    : camera_(outside.camera), lens_(lens), space_(outside.battle.space), forward_(camera_.orientation.forward()) {
    for (size_t at = 0; at < Space::planets; ++at)
        if (const Sphere& planet = space_.scenery[at]; planet.radius > 0)
            add(Kind::planet, planet.centre, Planet::in(space_, at).reach(), at);
    if (space_.has_sun()) add(Kind::sun, match_sun.centre, match_sun.radius * 2, Space::planets);
    else add(Kind::slab, monolith.centre, monolith.radius);
    const Ship& player = outside.battle.ships[0];
    size_t index = 0;
    for (const Ship& ship : outside.battle.ships) {
        if (index != 0 && can_see(player, ship))
            add(Kind::ship, ship.pose.position, ship.firing ? laser_range : ship_reach, index);
        for (size_t at = 0; at < ship.missiles.size(); ++at)
            add(Kind::missile, ship.missiles[at].position, missile_trail, index, at);
        if (ship.trail_frames > 0 && (index != 0 || !ship.warping()))
            add(Kind::trail, (ship.trail_start + ship.trail_end) / 2, trail_reach, index);
        ++index;
    }
    index = 0;
    for (const Bullet& bullet : outside.battle.bullets) {
        if ((bullet.position - camera_.position).extent() < bullet_sight_range)
            add(Kind::bullet, bullet.position, 0, index);
        ++index;
    }
    index = 0;
    for (const Blast& blast : outside.effects.blasts())
        add(Kind::blast, blast.pose.position, blast_reach * max(blast.scale(), 5), index++);
}

[[gnu::noinline]] void Scene::add(Kind kind, const Vec3& position, Fixed reach, size_t index, size_t missile) {
    const Vec3 offset = position - camera_.position;
    if (forward_.dot(offset) < -reach) return;
    const Vec3 seen = camera_.orientation.to_local(offset);
    if (!lens_.may_see(seen, reach)) return;
    auto squared_distance = static_cast<int>(seen.wide_dot(seen) >> 2 * Fixed::fraction_bits);
    // Whatever is nearer than a planet's rim is not behind the planet.
    if (kind == Kind::planet || kind == Kind::sun)
        squared_distance -= space_.scenery[index].radius.floor() * space_.scenery[index].radius.floor();
    Thing* place = things_ + count_++;
    for (; place != things_ && place[-1].squared_distance > squared_distance; --place) place[0] = place[-1];
    *place = {seen, squared_distance, kind, uint8_t(index), uint8_t(missile)};
}

void draw_outside(Canvas& canvas, const Outside& outside, Rect covered) {
    const Orientation& camera = outside.camera.orientation;
    const Scene scene(outside, windscreen_lens);
    solid::View view(canvas, windscreen_lens);
    if (!covered.empty()) view.cover(covered);
    outside.dust.draw(view);
    for (const Scene::Thing& thing : scene.things()) {
        switch (thing.kind) {
            case Scene::Kind::planet:
                draw_planet(view, camera, thing.seen, Planet::in(outside.battle.space, thing.index),
                            outside.details.nearness_of_planet(thing.index));
                break;
            case Scene::Kind::slab:
                view.model(monolith_model(), {thing.seen, camera.to_local(Orientation{})}, Colour::green);
                break;
            case Scene::Kind::sun: draw_near_sun(view, thing.seen, outside.frame); break;
            case Scene::Kind::bullet: view.dot(thing.seen, Colour::yellow, thing.seen.z < 250 ? 4 : 2); break;
            case Scene::Kind::trail: draw_trail(view, outside, outside.battle.ships[thing.index]); break;
            case Scene::Kind::ship: draw_ship(view, outside, thing); break;
            case Scene::Kind::missile: draw_missile(view, outside, thing); break;
            case Scene::Kind::blast: draw_blast(view, camera, thing.seen, outside.effects.blasts()[thing.index]); break;
        }
    }
    draw_stars(view, camera);
}

}  // namespace dstar
