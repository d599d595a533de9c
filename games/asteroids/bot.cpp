#include "games/asteroids/bot.h"

namespace asteroids {

namespace {

constexpr int lookahead_frames = frames_in(1.5);  // It looks no further ahead for danger.
constexpr int safety_margin = 8;
constexpr int reaction_frames = frames_in(0.45);
constexpr int reload_frames = frames_in(0.18);  // About as fast as a finger.
constexpr int aim_error_max = degrees(4);
constexpr int last_moment = 3;  // Frames from a crash, when only hyperspace will do.
constexpr int range = (Shot::speed * (Shot::lifetime - 2)).floor();
constexpr int hunting_distance = 230;
constexpr Fixed cruising_speed = per_second(70);

// What makes a target more urgent, in frames of turning and waiting that it is worth.
constexpr int urgency_of_threat = 200;
constexpr int urgency_of_saucer = 45;

// Something as seen from the ship.
struct RelativeBody {
    RelativeBody(const Ship& ship, const Body& seen, int its_radius)
        : offset(space.offset(ship.body.position, seen.position)),
          velocity(seen.velocity - ship.body.velocity),
          radius(its_radius) {}

    // Within an eighth, without a square root.
    int rough_distance() const {
        const int across = abs(offset.x).floor();
        const int down = abs(offset.y).floor();
        return max(across, down) + min(across, down) / 2;
    }

    // Frames until it comes within `margin` of the hull, or `lookahead_frames` if it will not.
    int frames_to_impact(int margin) const {
        const int reach = radius + Ship::radius + margin;
        if (!space.collide({}, {offset, velocity * lookahead_frames}, reach)) return lookahead_frames;
        const Fixed speed = max(velocity.length(), Fixed(0.1));
        return clamp(((offset.length() - reach) / speed).floor(), 0, lookahead_frames - 1);
    }

    // Where a shot fired now would meet it.
    Vec2 meeting_point() const {
        Vec2 point = offset;
        for (int round = 0; round < 3; ++round)
            point = offset + velocity * (max(point.length() - Ship::nose, Fixed(0)) / Shot::speed);
        return point;
    }

    Vec2 offset;
    Vec2 velocity;
    int radius;
};

// Returns the turn that will still be needed after this frame.
int turn_towards(Controls& controls, const Ship& ship, Angle wanted) {
    const int turn = turn_between(ship.angle, wanted);
    if (abs(turn) <= Ship::tap_turn / 2) return turn;
    const Move move = turn < 0 ? Move::left : Move::right;
    const bool tap = abs(turn) < (Ship::turn_rate + Ship::tap_turn) / 2;
    controls.hold(move);
    controls.press(move, tap);
    return turn - sign(turn) * (tap ? Ship::tap_turn : Ship::turn_rate);
}

bool under_fire(const World& world, int margin, int frames) {
    return find_if(world.saucer_shots, [&](const Shot& shot) {
               return RelativeBody(world.ship, shot.body, Shot::radius).frames_to_impact(margin) < frames;
           }) != nullptr;
}

// What one look round the sky has found.
struct Scan {
    void consider(const Body& body, int radius, int urgency, bool shootable) {
        const RelativeBody relative(ship, body, radius);
        const int impact = relative.frames_to_impact(safety_margin);
        threatened = threatened || impact < lookahead_frames;
        about_to_crash = about_to_crash || (impact < last_moment && relative.frames_to_impact(1) < last_moment);

        const int flight = relative.rough_distance() / Shot::speed.floor();
        const int cost = impact < lookahead_frames ? impact - urgency_of_threat : flight - urgency;
        if (!shootable || cost >= target_cost) return;
        const Angle bearing = (relative.offset + relative.velocity * flight).angle();
        const int turning = abs(turn_between(ship.angle, bearing)) / Ship::turn_rate;
        if (cost + turning >= target_cost) return;
        target_cost = cost + turning;
        target = body;
    }

    const Ship& ship;
    Body target{};
    int target_cost = INT32_MAX;
    bool threatened = false;
    bool about_to_crash = false;
};

}  // namespace

Controls Bot::controls(const World& world) {
    for (PendingHit& hit : pending_hits_) hit.frames_left = max(0, hit.frames_left - 1);
    frames_to_reload_ = max(0, frames_to_reload_ - 1);
    Controls controls;
    if (!world.ship.flying()) return controls;

    space.move(target_);
    if (--frames_to_look_ <= 0) look_round(world, controls);
    controls.hold(Move::thrust, dodging_);
    if (const Rock* rock = find_if(world.rocks, [&](const Rock& it) { return it.body.position == target_.position; }))
        attack(world, rock->body, rock->radius(), controls);
    else if (world.saucer && world.saucer->body.position == target_.position)
        attack(world, world.saucer->body, world.saucer->radius(), controls);
    return controls;
}

void Bot::look_round(const World& world, Controls& controls) {
    Scan scan{world.ship};
    for (const Rock& rock : world.rocks) scan.consider(rock.body, rock.radius(), 0, !already_shot_at(rock.body));
    if (const Optional<Saucer>& saucer = world.saucer)
        scan.consider(saucer->body, saucer->radius(), urgency_of_saucer, !already_shot_at(saucer->body));

    frames_to_look_ = reaction_frames;
    target_ = scan.target;
    aim_error_ = random_.between(-aim_error_max, aim_error_max);
    threatened_ = scan.threatened;
    dodging_ = under_fire(world, safety_margin, lookahead_frames);
    controls.press(Move::hyperspace, scan.about_to_crash || under_fire(world, 1, last_moment));
}

void Bot::attack(const World& world, const Body& target, int radius, Controls& controls) {
    const Vec2 meeting = RelativeBody(world.ship, target, radius).meeting_point();
    const int distance = meeting.length().floor();
    const int error = abs(turn_towards(controls, world.ship, meeting.angle() + aim_error_));
    const bool on_target = error < quarter_turn && sine(error) * distance < radius;
    if (on_target && distance < range && frames_to_reload_ == 0 && !world.shots.full()) {
        controls.press(Move::fire);
        frames_to_reload_ = reload_frames;
        pending_hits_[shots_fired_++ % pending_hits_.size()] = {target.velocity, distance / Shot::speed.floor() + 1};
    }
    controls.hold(Move::thrust, !threatened_ && distance > hunting_distance && error < quarter_turn / 4 &&
                                    world.ship.body.velocity.shorter_than(cruising_speed));
}

bool Bot::already_shot_at(const Body& body) const {
    return find_if(pending_hits_, [&](const PendingHit& hit) {
               return hit.frames_left > 0 && hit.velocity == body.velocity;
           }) != nullptr;
}

}  // namespace asteroids
