#include "games/dstar/rules/battle.h"

#include "kernel/base/format.h"

namespace dstar {
namespace {

constexpr int beam_spread = 40;  // The beam widens by one part in this many.
constexpr Fixed missile_size = 9;
constexpr Fixed missile_reach = 17;
constexpr int pulses_in_a_missile = 15;

// Radar sees a cone of about 27° round the nose. Nothing if the other ship is not in it.
Optional<Fixed> radar_depth(const Space& space, const Ship& ship, const Ship& other) {
    const Vec3& at = other.pose.position;
    if (!other.alive || !ship.is_enemy_of(other) || !(at - ship.pose.position).shorter_than(radar_range)) return {};
    const Vec3 seen = ship.pose.to_local(at);
    if (!Vec3{seen.x, seen.y, 0}.shorter_than(seen.z / 2) || space.blocks(ship.pose.position, at)) return {};
    return seen.z;
}

}  // namespace

bool Battle::in_line_of_fire(const Ship& ship, const Vec3& at, Fixed radius) const {
    if (!(at - ship.pose.position).shorter_than(laser_range)) return false;
    const Vec3 seen = ship.pose.to_local(at);
    return seen.z > 0 && (seen - ship.aim_ray() * seen.z).shorter_than(radius + seen.z / beam_spread) &&
           !space.blocks(ship.pose.position, at);
}

void Battle::fly(Ship& ship, const Orders& orders) {
    if (ship.alive) {
        if (is_match()) obey_in_match(ship, orders);
        else ship.obey(orders);
        ship.fly();
        sweep_radar(ship, orders.next_target);
        fire_lasers(ship);
        if (space.is_solid(ship.pose.position) && !ceasefire) destroy(ship, 0);
    } else {
        ++ship.frames_dead;
    }
    if (is_match()) drift(ship);
    fly_missiles(ship);
}

void Battle::coast(Ship& ship) {
    if (ship.alive && !ship.is_reactor()) ship.fly();
    if (is_match()) drift(ship);
    fly_missiles(ship);
}

// A lock holds for as long as it can. A new one takes the nearest, and Tab the next further out.
void Battle::sweep_radar(Ship& ship, bool next_target) const {
    const Ship* locked = ship.radar ? find(ship.lock) : nullptr;
    const Optional<Fixed> locked_depth = locked ? radar_depth(space, ship, *locked) : Optional<Fixed>{};
    if (locked_depth && !next_target) return;
    ship.lock = 0;
    if (!ship.radar) return;
    Fixed best = radar_range * 2;
    for (const Ship& other : ships) {
        const Optional<Fixed> depth = radar_depth(space, ship, other);
        if (!depth) continue;
        const Fixed place = *depth <= locked_depth.value_or(0) ? *depth + radar_range : *depth;
        if (place >= best) continue;
        best = place;
        ship.lock = other.tag;
    }
}

void Battle::fire_lasers(Ship& ship) {
    if (ship.frames_to_pulse > 0) --ship.frames_to_pulse;
    if (!ship.firing || ship.frames_to_pulse > 0) return;
    ship.frames_to_pulse = pulse_frames;
    for (Ship& other : ships) {
        if (!ship.is_enemy_of(other)) continue;
        if (other.alive && in_line_of_fire(ship, other.pose.position, Ship::radius))
            land_hit(ship, other, 0, ship.laser_damage);
        const Missile* missile = find_if(other.missiles, [&](const Missile& flying) {
            return in_line_of_fire(ship, flying.position, missile_size);
        });
        if (missile) land_hit(ship, other, missile->id, 0);
    }
}

void Battle::fly_missiles(Ship& owner) {
    owner.missiles.erase_if([&](Missile& missile) {
        Ship* target = find(missile.target);
        missile.fly(target && target->alive ? &target->pose.position : nullptr);
        const bool arrived =
            target && missile.target != 0 && (target->pose.position - missile.position).shorter_than(missile_reach);
        if (arrived && !owner.remote) {
            land_hit(owner, *target, 0, owner.laser_damage * pulses_in_a_missile);
            target->hit_from = -missile.heading;
        }
        if (!arrived && !space.is_solid(missile.position)) return missile.fuel <= 0;
        emit_at(Event::Kind::missile_burst, missile.position);
        return true;
    });
}

void Battle::land_hit(const Ship& shooter, Ship& victim, MissileId missile, int damage) {
    const Hit hit{victim.tag, missile, static_cast<uint8_t>(damage), uint8_t(is_drone(shooter.tag) ? shooter.tag : 0)};
    if (ceasefire) return;
    if (missile == 0 && victim.shelter_frames == 0 && &victim != ships.begin())
        emit_at(Event::Kind::hit, victim.pose.position, &shooter == ships.begin());
    if (!victim.remote) take_hit(victim, shooter.tag, hit);
    else if (events.size() < events_max - drones_max - 1)
        events.push_back({.kind = Event::Kind::hit_remote, .hit = hit});
}

void Battle::take_hit(Ship& victim, Tag shooter, const Hit& hit) {
    if (hit.missile != 0) {
        const Missile* missile = find_if(victim.missiles, [&](const Missile& own) { return own.id == hit.missile; });
        if (!missile) return;
        emit_at(Event::Kind::missile_burst, missile->position);
        victim.missiles.erase(missile - victim.missiles.begin());
    } else if (victim.alive && victim.shelter_frames == 0 && !ceasefire) {
        victim.frames_since_hit = 0;
        if (const Ship* from = find(shooter)) victim.hit_from = from->pose.position - victim.pose.position;
        victim.wear += hit.damage * damage_percent(victim);
        victim.shield = max(victim.shield - victim.wear / 100, 0);
        victim.wear %= 100;
        if (victim.shield == 0) destroy(victim, shooter);
    }
}

void Battle::destroy(Ship& ship, Tag killer) {
    ship.alive = ship.firing = ship.loading = false;
    ship.lock = 0;
    ship.shield = ship.warp_frames = 0;
    explode(ship);
    events.push_back({.kind = Event::Kind::destroyed, .hit = {ship.tag}, .killer = killer});
    if (is_match()) return;
    const Ship* winner = find(killer);
    announce_death(ship.profile.name, winner ? winner->profile.name : Name{}, winner == ships.begin());
}

[[gnu::cold]] void Battle::emit(const Event& event) {
    if (events.size() >= events_max - events_reserved) return;
    events.push_back(event);
    events.back().from_player = event.pose.position - ships[0].pose.position;
}

[[gnu::cold]] void Battle::emit_news(Event::Kind kind, StringView news, bool by_player) {
    emit({.kind = kind, .by_player = by_player, .news = news});
}

[[gnu::cold]] void Battle::emit_at(Event::Kind kind, const Vec3& position, bool by_player) {
    emit({kind, by_player, {position}});
}

[[gnu::cold]] void Battle::explode(const Ship& ship) {
    emit({Event::Kind::exploded, false, ship.pose, {}, ship.velocity(), ship.fighter, ship.profile.team});
}

[[gnu::cold]] Event::News Battle::announce_death(StringView victim, StringView killer, bool by_player) {
    const Event::News news = format<Event::News::capacity()>(killer.empty() ? "{} crashed" : "{} shot down {}",
                                                             killer.empty() ? victim : killer, victim);
    emit_news(Event::Kind::death_announced, news, by_player);
    return news;
}

const Ship* Battle::find(Tag tag) const {
    return tag == 0 ? nullptr : find_if(ships, [&](const Ship& ship) { return ship.tag == tag; });
}

bool Battle::is_locked_on(const Ship& ship) const {
    return find_if(ships, [&](const Ship& other) { return other.lock == ship.tag; });
}

const Ship* Battle::handiest_enemy(const Ship& ship) const {
    const Vec3 forward = ship.pose.orientation.forward();
    const Ship* handiest = nullptr;
    Fixed least;
    for (const Ship& other : ships) {
        if (!other.alive || !ship.is_enemy_of(other)) continue;
        // One astern counts as several times farther than one ahead.
        const Vec3 offset = other.pose.position - ship.pose.position;
        const Fixed trouble = offset.extent() * 2 - forward.dot(offset);
        if ((handiest && trouble >= least) || (!is_match() && !can_see(ship, other))) continue;
        handiest = &other;
        least = trouble;
    }
    return handiest;
}

const Missile* Battle::missile_chasing(const Ship& ship) const {
    const Missile* nearest = nullptr;
    const auto gap = [&](const Missile& missile) { return (missile.position - ship.pose.position).extent(); };
    for (const Ship& owner : ships)
        for (const Missile& missile : owner.missiles)
            if (missile.target == ship.tag && (!nearest || gap(missile) < gap(*nearest))) nearest = &missile;
    return nearest;
}

}  // namespace dstar
