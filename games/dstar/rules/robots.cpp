#include "games/dstar/rules/robots.h"

namespace dstar {
namespace {

constexpr Skill autopilot_skill{Stick::full_turn * 3 / 4, 5, Skill::trigger_period, Ship::throttle_max, 0, 0, false};
constexpr Stick lazy_circle{Stick::full_turn / 3, 0};
constexpr Fixed scenery_margin = 70;

constexpr Fixed too_close = 100;
constexpr Fixed dodging_range = 520;
constexpr Fixed missile_range_min = 450;
constexpr int stalemate_frames = frames_in(4.0);
constexpr Fixed tailing_range = 230;
constexpr Fixed landmark_reached_within = 330;  // Of its surface.
constexpr int weave_max = Stick::full_turn / 2;

constexpr Fixed sun_wariness = 400;  // These two are from its centre.
constexpr Fixed sun_dread = 270;
constexpr Fixed bullet_range = 750;
constexpr Fixed warp_worthwhile = 1250;
constexpr int answer_frame = Ship::call_length_frames - frames_in(1.2);  // Of a team-mate's call.
constexpr int shield_to_call_at = 50;

// Moves the cursor towards `goal`, unless there is something to avoid first.
Orders steer(const Battle& battle, const Ship& ship, Stick goal, const Skill& skill) {
    Orders orders;
    if (const Optional<Vec3> obstacle = battle.space.obstacle_ahead(ship.pose, scenery_margin)) {
        orders.turn = orders.aim = stick_towards({-obstacle->x, -obstacle->y, 0});
    } else {
        orders.aim = ship.aim.moved_towards(goal, skill.cursor_speed);
        orders.turn = orders.aim.limited(skill.turn);
    }
    return orders;
}

// Within about 27° of the nose.
bool is_ahead(const Vec3& seen) { return max(abs(seen.x), abs(seen.y)) < seen.z / 2; }
bool worth_a_shot(const Vec3& seen) { return is_ahead(seen) && seen.z < laser_range; }

int change_towards(const Ship& ship, int throttle) {
    return abs(throttle - ship.throttle) > 1 ? sign(throttle - ship.throttle) : 0;
}

// Slow to come about, and fast to close the range.
int chasing_throttle(const Vec3& seen, const Ship& quarry) {
    if (!is_ahead(seen)) return seen.shorter_than(laser_range) ? Ship::throttle_max / 2 : Ship::throttle_max;
    if (seen.z > tailing_range * 5 / 4) return Ship::throttle_max;
    return seen.z > tailing_range ? quarry.throttle : quarry.throttle * 2 / 3;
}

// Flying across its path is what a missile cannot follow.
Optional<Orders> dodge(const Battle& battle, const Ship& ship, const Skill& skill) {
    const Missile* missile = skill.dodges ? battle.missile_chasing(ship) : nullptr;
    if (!missile || !(missile->position - ship.pose.position).shorter_than(dodging_range)) return {};
    const Vec3 seen = ship.pose.to_local(missile->position);
    Orders orders =
        steer(battle, ship, stick_towards(seen.z < 0 ? Vec3{seen.x, seen.y, 0} : Vec3{-seen.x, -seen.y, 0}), skill);
    orders.accelerate = 1;
    return orders;
}

bool is_dead_ahead(const Vec3& seen) { return max(abs(seen.x), abs(seen.y)) < seen.z / 7; }

// In a siege, the attackers make for the first reactor that stands, unless a defender is in range.
const Ship* choose_quarry(const Battle& battle, const Ship& ship, const Ship* caller) {
    if (caller) {
        const Ship* target = caller->call == Call::attack ? battle.find(caller->lock) : nullptr;
        return target ? target : battle.handiest_enemy(*caller);
    }
    const Ship* reactor = ship.profile.team != Team::red ? nullptr : find_if(battle.ships, [](const Ship& other) {
        return other.is_reactor() && other.alive;
    });
    if (!reactor) return battle.handiest_enemy(ship);
    const Ship* defender = find_if(battle.ships, [&](const Ship& other) {
        return other.alive && !other.is_reactor() && ship.is_enemy_of(other) &&
               (other.pose.position - ship.pose.position).shorter_than(laser_range);
    });
    return defender ? defender : reactor;
}

}  // namespace

Orders autopilot(const Battle& battle, const Ship& ship, bool aggressive) {
    const Ship* target = battle.find(ship.lock);
    if (!target) return steer(battle, ship, lazy_circle, autopilot_skill);
    const Vec3 seen = ship.pose.to_local(target->pose.position);
    Orders orders = steer(battle, ship, stick_towards(seen), autopilot_skill);
    orders.fire = aggressive && worth_a_shot(seen);
    return orders;
}

Orders minding_the_sun(const Ship& ship, Orders orders) {
    const Vec3& at = ship.pose.position;
    if (at.shorter_than(sun_wariness)) orders.accelerate = 1;
    if (at.shorter_than(sun_wariness) && ship.pose.to_world({0, 0, 130}).shorter_than(sun_dread))
        orders.turn = orders.aim = stick_towards(ship.pose.orientation.to_local(at));
    return orders;
}

Orders Robot::hunt(const Battle& battle, const Ship& ship, const Skill& skill, const Ship* quarry) {
    if (!quarry) quarry = battle.handiest_enemy(ship);
    // With nobody in sight it heads for the middle, where the others will come too.
    if (!quarry) return steer(battle, ship, stick_towards(ship.pose.to_local(Vec3{})), skill);
    if (!quarry->alive) return run(battle, ship, skill);
    if (run_frames_ > 0) {
        --run_frames_;
        return patrol(battle, ship, skill, *quarry);
    }
    if (const Optional<Orders> dodging = dodge(battle, ship, skill)) return *dodging;

    const Vec3 seen = ship.pose.to_local(quarry->pose.position);
    if (should_break_off(ship, seen)) {
        run_frames_ = random_.between(skill.run_frames, skill.run_frames * 2);
        frames_turning_ = 0;
    }
    Orders orders = steer(battle, ship, stick_towards(seen), skill);
    orders.accelerate = change_towards(ship, chasing_throttle(seen, *quarry));
    work_weapons(orders, ship, skill, seen);
    return orders;
}

Orders Robot::fight(const Battle& battle, const Ship& ship, const Skill& skill) {
    const Ship* caller = find_if(battle.ships, [&](const Ship& other) {
        return other.call_frames > 0 && other.call != Call::coming && other.alive && other.is_mate_of(ship);
    });
    const Ship* quarry = choose_quarry(battle, ship, caller);
    if (!quarry || !ship.alive) return minding_the_sun(ship, run(battle, ship, skill));
    Orders orders = minding_the_sun(ship, hunt(battle, ship, skill, quarry));
    const Vec3 seen = ship.pose.to_local(quarry->pose.position);
    if (is_dead_ahead(seen) && !battle.space.blocks(ship.pose.position, quarry->pose.position)) {
        orders.shoot = seen.z > laser_range && seen.z < bullet_range && trigger_frame_ < skill.burst_frames;
        orders.warp = seen.z > warp_worthwhile && ship.frames_to_warp == 0 &&
                      battle.space.is_clear(ship.pose.to_world({0, 0, 1050}), 120) &&
                      !battle.space.blocks(ship.pose.position, ship.pose.to_world({0, 0, 1050}));
    }
    if (ship.profile.team == Team::none || ship.call_frames > 0) return orders;
    if (caller && caller->call_frames == answer_frame && !is_drone(caller->tag)) orders.call = Call::coming;
    if (ship.just_hit() && ship.shield < shield_to_call_at && random_.chance(1, 24)) orders.call = Call::help;
    return orders;
}

Orders Robot::patrol(const Battle& battle, const Ship& ship, const Skill& skill, const Ship& enemy) {
    if (const Optional<Orders> dodging = dodge(battle, ship, skill)) return *dodging;
    Orders orders = run(battle, ship, skill);
    if (enemy.alive) work_weapons(orders, ship, skill, ship.pose.to_local(enemy.pose.position));
    return orders;
}

bool Robot::should_break_off(const Ship& ship, const Vec3& quarry_seen) {
    frames_turning_ = is_ahead(quarry_seen) ? 0 : frames_turning_ + 1;
    return (quarry_seen.z > 0 && quarry_seen.shorter_than(too_close)) || frames_turning_ > stalemate_frames ||
           (ship.just_hit() && random_.chance(1, 12));
}

Orders Robot::run(const Battle& battle, const Ship& ship, const Skill& skill) {
    const Sphere landmark = battle.is_match()
                                ? Sphere{battle.space.scenery[landmark_ % Space::planets].centre * 2 / 5, 0}
                                : battle.space.scenery[landmark_];
    const Vec3 seen = ship.pose.to_local(landmark.centre);
    if (--weave_frames_ <= 0) {
        weave_ = {random_.between(-weave_max, weave_max), random_.between(-weave_max, weave_max)};
        weave_frames_ = random_.between(frames_in(0.7), frames_in(1.6));
        if (!is_ahead(seen) && seen.shorter_than(landmark.radius + landmark_reached_within))
            landmark_ = random_.below(Space::planets + 1);
    }
    // Loosely, so that the weave shows.
    const Stick course = stick_towards(seen);
    Orders orders = steer(battle, ship, {course.x / 2 + weave_.x, course.y / 2 + weave_.y}, skill);
    orders.accelerate = change_towards(ship, skill.throttle);
    return orders;
}

// The radar stays off until there is a missile to guide, since a lock is a warning.
void Robot::work_weapons(Orders& orders, const Ship& ship, const Skill& skill, const Vec3& quarry_seen) {
    trigger_frame_ = (trigger_frame_ + 1) % Skill::trigger_period;
    orders.fire = trigger_frame_ < skill.burst_frames && worth_a_shot(quarry_seen);
    if (skill.missile_frames == 0) return;
    orders.arm = !ship.loading && ++frames_since_launch_ >= skill.missile_frames;
    orders.switch_radar = ship.radar != ship.loading;
    orders.launch = ship.armed() && ship.lock != 0 && quarry_seen.z > missile_range_min && random_.chance(1, 16);
    if (orders.launch) frames_since_launch_ = 0;
}

}  // namespace dstar
