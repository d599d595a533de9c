// What only a match has: gravity, warp, bullets, collisions and calls to the team.
#include "games/dstar/rules/battle.h"
#include "kernel/base/format.h"

namespace dstar {
namespace {

constexpr int bullet_period = frames_in(0.27);
constexpr int bullet_damage = 30;
constexpr Fixed bullet_reach = Ship::radius + 6;
// Gravity and the scenery are looked at once in this many frames. Each time, a bullet gains a share of a ship's fall.
constexpr int bending_period = 4;
constexpr int fall_per_bend = 4;
constexpr int falling_period = 8;  // The pull on a ship changes slowly.

constexpr Fixed bumping_distance = 44;
constexpr Fixed rebound = 50;
constexpr int bump_damage = 30;
constexpr int bump_frames = frames_in(0.6);

constexpr int frames_between_calls = frames_in(1.0);
constexpr StringView call_words[] = {"", "Help me!", "Attack my target!", "On my way!"};

// Shared among the attackers, so that a siege lasts as long with ten as with three.
constexpr int reactor_damage_percent = 90;

}  // namespace

// A ship in warp cannot steer or shoot.
void Battle::obey_in_match(Ship& ship, Orders orders) {
    const bool is_player = &ship == ships.begin();
    const bool heading_out = ship.straying() && ship.pose.orientation.forward().dot(ship.pose.position) > 0;
    if (ship.frames_to_warp > 0 && --ship.frames_to_warp == 0 && is_player) emit({Event::Kind::warp_charged});
    if (ship.warping()) ship.warp_frames = heading_out ? 0 : ship.warp_frames - 1;
    if (orders.warp && ship.frames_to_warp == 0 && !heading_out) {
        ship.begin_warp();
        emit_at(Event::Kind::warped, ship.pose.position);
    }
    if (ship.warping()) orders.fire = orders.shoot = orders.launch = false;
    ship.obey(orders);

    if (ship.frames_to_bullet > 0) --ship.frames_to_bullet;
    if (orders.shoot && ship.frames_to_bullet == 0) {
        ship.frames_to_bullet = bullet_period;
        ship.shelter_frames = 0;
        ++ship.bullets_fired;
        fire_bullet(ship);
        if (is_player) emit({Event::Kind::shot_bullet});
    }
    if (orders.call != Call::none && ship.call_frames < Ship::call_length_frames - frames_between_calls) {
        ship.call = orders.call;
        ++ship.calls_made;
        hear_call(ship);
    }
}

void Battle::drift(Ship& ship) {
    if (ship.trail_frames > 0) --ship.trail_frames;
    if (ship.call_frames > 0) --ship.call_frames;
    if (!ship.alive || ship.is_reactor()) return;
    if ((match_frame_ + (&ship - ships.begin())) % falling_period == 0) ship.fall = fall_at(ship.pose.position);
    if (ship.warping()) ship.trail_end = ship.pose.position;
    else ship.pose.position += ship.fall;
    if (!ship.remote) collide(ship);
}

// Each machine bounces its own ships, and so no message is needed.
void Battle::collide(Ship& ship) {
    if (ship.frames_to_bump > 0) --ship.frames_to_bump;
    if (ship.frames_to_bump > 0 || ship.is_reactor()) return;
    for (Ship& other : ships) {
        if (abs(other.pose.position.x - ship.pose.position.x) >= bumping_distance) continue;
        const Vec3 apart = ship.pose.position - other.pose.position;
        if (!other.alive || &other == &ship || !apart.shorter_than(bumping_distance)) continue;
        emit_at(Event::Kind::bumped, ship.pose.position - apart / 2);
        bump(ship, other);
        if (!other.remote && !other.is_reactor() && other.frames_to_bump == 0) bump(other, ship);
        return;
    }
}

void Battle::bump(Ship& ship, const Ship& by) {
    ship.frames_to_bump = bump_frames;
    ship.correction = (ship.pose.position - by.pose.position).unit() * rebound;
    if (ship.is_enemy_of(by)) take_hit(ship, by.is_reactor() ? 0 : by.tag, {ship.tag, 0, bump_damage});
}

void Battle::fire_bullet(const Ship& ship) {
    if (bullets.full()) {
        const Bullet* oldest = find_if(bullets, [](const Bullet& bullet) { return bullet.remote; });
        bullets.erase(oldest ? oldest - bullets.begin() : 0);
    }
    const Vec3 heading = ship.pose.orientation.to_world(ship.aim_ray().unit());
    bullets.push_back({ship.pose.to_world({0, -8, 30}), heading * Bullet::speed, ship.tag, ship.remote});
}

void Battle::fly_bullets() {
    ++match_frame_;
    bullets.erase_if([&](Bullet& bullet) {
        bullet.position += bullet.velocity;
        if (--bullet.frames_left % bending_period == 0) {
            if (bullet.frames_left == 0 || space.is_solid(bullet.position)) return true;
            bullet.velocity += fall_at(bullet.position) / fall_per_bend;
        }
        return !bullet.remote && strikes(bullet);
    });
}

bool Battle::strikes(const Bullet& bullet) {
    for (Ship& victim : ships) {
        if (abs(victim.pose.position.x - bullet.position.x) >= bullet_reach) continue;
        if (!victim.alive || !(victim.pose.position - bullet.position).shorter_than(bullet_reach)) continue;
        const Ship* owner = find(bullet.owner);
        if (!owner || !owner->is_enemy_of(victim)) continue;
        land_hit(*owner, victim, 0, bullet_damage * owner->laser_damage / Ship::full_laser_damage);
        return true;
    }
    return false;
}

// Those with no team hear one another.
void Battle::hear_call(Ship& caller) {
    caller.call_frames = Ship::call_length_frames;
    if (caller.profile.team != ships[0].profile.team || caller.call == Call::none) return;
    emit_news(Event::Kind::called, format("{}: {}", caller.profile.name, call_words[static_cast<size_t>(caller.call)]));
}

// A warp leaves the shields weak for as long as its trail lasts.
int Battle::damage_percent(const Ship& victim) const {
    if (!victim.is_reactor()) return victim.build().damage_percent * (victim.trail_frames > 0 ? 2 : 1);
    const int attackers = count_if(ships, [&](const Ship& ship) { return ship.is_enemy_of(victim); });
    return max(reactor_damage_percent / max(attackers, 3), 1);
}

}  // namespace dstar
