#include "games/dstar/rules/ship.h"

namespace dstar {
namespace {

// A frame, at full stick. Slowing down tightens a turn.
constexpr int turn_when_stopped = degrees(90 * frame_seconds());
constexpr int turn_at_full_speed = degrees(60 * frame_seconds());
constexpr int roll_rate = degrees(100 * frame_seconds());
constexpr int throttle_step = 2;

constexpr int shelter_frames_at_launch = frames_in(3.0);
constexpr int frames_to_arm = frames_in(1.2);
constexpr int frames_before_recharge = frames_in(3.0);
constexpr int recharge_period = 4;

constexpr Fixed missile_turn = per_second(0.6);  // In radians.
constexpr Fixed missile_sight = 0.7;             // The cosine of the angle off its nose at which it loses its target.

void work_launcher(Ship& ship, const Orders& orders) {
    if (ship.arming_frames > 0) --ship.arming_frames;
    if (orders.launch && ship.armed()) {
        const Vec3 position = ship.pose.to_world({0, -14, 20});
        ship.missiles.push_back({ship.loaded_id, position, ship.pose.orientation.forward(), ship.lock});
        ship.loading = false;
        ship.shelter_frames = 0;
    }
    if (orders.arm && !ship.loading && !ship.missiles.full()) {
        ship.loading = true;
        ship.loaded_id = 0;
        ship.arming_frames = frames_to_arm;
    }
}

}  // namespace

void Missile::fly(const Vec3* quarry) {
    if (target != 0) {
        const Vec3 wanted = quarry ? (*quarry - position).unit() : Vec3{};
        const Vec3 error = wanted - heading;
        if (wanted.dot(heading) < missile_sight) {
            target = 0;
            astray = true;
        } else {
            heading = error.shorter_than(missile_turn) ? wanted : (heading + error.unit() * missile_turn).unit();
        }
    } else if (astray) {
        heading = (heading + Vec3{heading.z, 0, -heading.x} * missile_turn).unit();
    }
    position += heading * speed;
    --fuel;
}

void Ship::launch(const Pose& from) {
    alive = true;
    pose = from;
    turn = aim = {};
    throttle = throttle_max;
    shield = shield_max;
    shelter_frames = shelter_frames_at_launch;
    frames_dead = 0;
    frames_since_hit = long_ago;
    warp_frames = frames_to_warp = trail_frames = 0;
}

void Ship::begin_warp() {
    warp_frames = warp_length_frames;
    frames_to_warp = warp_charge_frames;
    trail_start = trail_end = pose.position;
    trail_frames = trail_length_frames;
    shelter_frames = 0;
}

void Ship::obey(const Orders& orders) {
    const bool heading_out = straying() && pose.orientation.forward().dot(pose.position) > -arena_radius / 4;
    turn = (heading_out ? stick_towards(pose.to_local(Vec3{})) : orders.turn).limited(Stick::full_turn);
    aim = {clamp(orders.aim.x, -Stick::reach, Stick::reach),
           clamp(orders.aim.y, -Stick::vertical_reach, Stick::vertical_reach)};
    roll = orders.roll;
    throttle = clamp(throttle + orders.accelerate * throttle_step, 0, throttle_max);
    firing = orders.fire;
    radar = radar != orders.switch_radar;
    shelter_frames = firing ? 0 : max(shelter_frames - 1, 0);
    frames_since_hit = min(frames_since_hit + 1, long_ago);
    if (shield < shield_max && !is_reactor() && frames_since_hit >= frames_before_recharge &&
        frames_since_hit % recharge_period == 0)
        ++shield;
    work_launcher(*this, orders);
}

void Ship::fly() {
    int rate = turn_when_stopped - (turn_when_stopped - turn_at_full_speed) * throttle / throttle_max;
    rate = warping() ? 0 : rate * build().turn_percent / 100;
    pose.orientation.turn(turn.x * rate / Stick::full_turn, -turn.y * rate / Stick::full_turn, roll * roll_rate);
    const Vec3 slide = correction / 4;
    correction -= slide;
    pose.position += velocity() + slide;
}

Stick stick_towards(const Vec3& seen) {
    constexpr int spare_bits = 10;  // So that the products fit.
    const int x = seen.x.raw() >> spare_bits;
    const int y = seen.y.raw() >> spare_bits;
    const int edge = max(max(abs(x), abs(y)), (seen.z.raw() >> spare_bits) / (Stick::focal / Stick::reach));
    if (edge <= 0) return {Stick::reach, 0};  // Dead astern.
    return {x * Stick::reach / edge, -y * Stick::reach / edge};
}

}  // namespace dstar
