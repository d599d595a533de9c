#include "games/spacewar/bot.h"

namespace spacewar {
namespace {

// Flaws are the points by which a rating falls short of the best.
constexpr int plan_frames_min = 3;
constexpr int scatter_per_flaw = degrees(2);
constexpr int flaws_per_reload = 4;            // Each so many add a reload's time between shots.
constexpr int opening_truce = frames_in(3.5);  // Time for a player to find the ship.

constexpr int sun_watch_frames = 3;
constexpr Fixed sun_margin = 22;
constexpr Fixed escape_margin = 14;  // More again once it has begun, so that it does not dither.
constexpr int burn_tolerance = degrees(40);
constexpr int aim_tolerance = degrees(5);
constexpr int braking_margin = 4;  // Frames.
constexpr int range_percent = 95;  // Of a torpedo's.

constexpr int threat_horizon = frames_in(1);
constexpr int jump_frames = 7;  // Too late for anything but hyperspace.
constexpr int jumps_risked = 3;
constexpr int shield_worth_a_jump = 20;

constexpr int firing_steps = 8;
constexpr int edge_lookahead = 60;  // Frames.
constexpr Fixed inbound_speed_min = per_second(-8);
constexpr Fixed threat_margin = 4;

// One coarse step of a fall, which is good enough away from the sun.
void coast(const Rules& rules, Body& body, int frames) {
    const Vec2 change = pull(rules.sun, rules.world.wrapped(body.position + body.velocity * frames / 2)) * frames;
    body.position = rules.world.wrapped(body.position + (body.velocity + change / 2) * frames);
    body.velocity += change;
    limit_speed(body, rules.engine.speed_max);
}

bool inbound(const Body& body) {
    return dot(body.velocity, Vec2::unit((sun_position - body.position).angle())) > inbound_speed_min;
}

// Which way to burn if the body's orbit will bring it within `clearance` of the sun's centre.
// An orbit keeps its energy and angular momentum. At `clearance` the first fixes its speed and the
// second its sideways speed; it gets that far in only if the speed is the greater.
Optional<Angle> escape_from_sun(const Rules& rules, Body body, Fixed clearance) {
    if (!rules.sun.present()) return {};
    if (!inbound(body)) {
        // It may be about to cross an edge, and come in from the other side.
        body.position = rules.world.wrapped(body.position + body.velocity * edge_lookahead);
        if (!inbound(body)) return {};
    }
    const Vec2 outwards = body.position - sun_position;
    const Fixed distance = max(outwards.length(), clearance);
    const Fixed sideways = cross(outwards, body.velocity) / clearance;
    const Fixed speed_squared =
        dot(body.velocity, body.velocity) + (rules.sun.mass / clearance - rules.sun.mass / distance) * 2;
    if (abs(sideways) > rules.engine.speed_max * 2 || sideways * sideways > speed_squared) return {};
    constexpr Angle across = degrees(80);  // A little outwards too, to buy time.
    return static_cast<Angle>(outwards.angle() + (sideways < 0 ? -across : across));
}

struct Threat {
    Fixed frames;    // Until it strikes.
    Angle sidestep;  // The way out of its path.
    bool rock;
};

// The first torpedo or asteroid that will strike the ship within `frames`.
Optional<Threat> first_threat(const Arena& arena, int side, int frames) {
    const Rules& rules = arena.rules;
    const Body& ship = arena.ships[side].body;
    Optional<Threat> first;
    const auto consider = [&](const Body& body, bool rock) {
        const Fixed reach = rules.reach + (rock ? threat_margin + rock_radius : Fixed(0));
        const Vec2 gap = rules.world.offset(ship.position, body.position);
        const Vec2 velocity = body.velocity - ship.velocity;
        const Fixed time = time_of_closest_approach(gap, velocity, frames);
        if (time == 0 || (first && first->frames < time) || !(gap + velocity * time).shorter_than(reach)) return;
        const Vec2 aside = perpendicular(velocity);
        first = Threat{time, (dot(aside, gap) > 0 ? -aside : aside).angle(), rock};
    };
    for (const Torpedo& torpedo : arena.torpedoes)
        if (arena.threatens(torpedo, side)) consider(torpedo.body, false);
    for (const Rock& rock : arena.rocks) consider(rock.body, true);
    return first;
}

}  // namespace

// A torpedo fired now could be anywhere on a growing circle that drifts with the shooter.
// This finds the moment at which the target crosses that circle.
Optional<Angle> firing_solution(const Rules& rules, const Body& shooter, Body target, int frames) {
    const int stride = frames / firing_steps;
    Vec2 gap = rules.world.offset(shooter.position, target.position);
    Fixed outside = gap.length() - rules.reach;
    if (outside <= 0) return gap.angle();
    for (int time = stride; time <= frames; time += stride) {
        coast(rules, target, stride);
        const Vec2 next_gap = rules.world.offset(shooter.position + shooter.velocity * time, target.position);
        const Fixed next_outside = next_gap.length() - rules.reach - rules.gun.speed * time;
        if (next_outside <= 0) {
            const Vec2 back = rules.world.offset(next_gap, gap);
            return (next_gap + back * (next_outside / (next_outside - outside))).angle();
        }
        gap = next_gap;
        outside = next_outside;
    }
    return {};
}

Controls Bot::controls(const World& world, int side, int rating) {
    const Arena& arena = world.arena();
    const Ship& ship = arena.ships[side];
    const int flaws = max(0, rating_max - rating);
    Controls controls;
    if (!ship.flying()) return controls;
    if ((arena.frame + side) % sun_watch_frames == 0) watch_the_sun(arena.rules, ship);
    if (--until_plan_ <= 0 || arena.frame == 0) plan(arena, side, flaws);

    const int direction = turn_direction(arena.rules, ship);
    controls.hold(Move::left, direction < 0);
    controls.hold(Move::right, direction > 0);
    const int error = abs(turn_between(ship.heading, heading_));
    controls.hold(Move::thrust, intent_ != Intent::coast && intent_ != Intent::attack && error < burn_tolerance);
    controls.press(Move::hyperspace, jump_);
    jump_ = false;

    until_shot_ = max(0, until_shot_ - 1);
    if (intent_ == Intent::attack && error < aim_tolerance && until_shot_ == 0) {
        controls.press(Move::fire);
        until_shot_ = arena.rules.gun.reload * (flaws_per_reload + flaws) / flaws_per_reload;
    }
    return controls;
}

// With rockets, it must start to brake the spin before it gets there.
int Bot::turn_direction(const Rules& rules, const Ship& ship) const {
    const int gain = rules.engine.spin_gain();
    const int error = turn_between(ship.heading, heading_);
    if (!rules.spin_inertia) return abs(error) * 2 > abs(ship.spin) + gain ? sign(error) : 0;
    const int error_once_stopped = error - ship.spin * (abs(ship.spin) / gain + braking_margin) / 2;
    return abs(error_once_stopped) * 2 > rules.engine.turn ? sign(error_once_stopped) : 0;
}

void Bot::plan(const Arena& arena, int side, int flaws) {
    const int wait = random_.below(2);
    until_plan_ = plan_frames_min + flaws + wait;
    const Optional<Angle> sidestep = watch_for_threats(arena, side, flaws);
    if (intent_ == Intent::escape) return;
    if (!sidestep || !plan_burn(arena.rules, arena.ships[side], Intent::dodge, *sidestep))
        plan_attack(arena, side, flaws);
}

// However poor a pilot it is, it always keeps an eye on the sun.
void Bot::watch_the_sun(const Rules& rules, const Ship& ship) {
    const bool escaping = intent_ == Intent::escape;
    const Fixed clearance = rules.sun.radius + sun_margin + (escaping ? escape_margin : Fixed(0));
    const Optional<Angle> escape = escape_from_sun(rules, ship.body, clearance);
    if (escaping) intent_ = Intent::coast;
    if (!escape) return;
    if (ship.fuel > 0) {
        intent_ = Intent::escape;
        heading_ = *escape;
    }
    const bool last_moment = (ship.body.position - sun_position).shorter_than(rules.sun.radius + sun_margin);
    if (rules.sun.lethal && last_moment && escape_from_sun(rules, ship.body, rules.sun.radius + 1)) jump_ = true;
}

// Unless it would lead into the sun.
bool Bot::plan_burn(const Rules& rules, const Ship& ship, Intent intent, Angle heading) {
    const Vec2 gain = Vec2::unit(heading) * (rules.engine.thrust * until_plan_);
    if (escape_from_sun(rules, {ship.body.position, ship.body.velocity + gain}, rules.sun.radius + sun_margin))
        return false;
    intent_ = intent;
    heading_ = heading;
    return true;
}

// Decides on hyperspace, or gives a way to dodge.
Optional<Angle> Bot::watch_for_threats(const Arena& arena, int side, int flaws) {
    const Ship& ship = arena.ships[side];
    const bool alert = !random_.chance(flaws, rating_max);
    const Optional<Threat> threat = first_threat(arena, side, threat_horizon);
    if (!threat || !(alert || threat->rock)) return {};
    if (threat->frames < jump_frames) {
        jump_ |= alert && ship.shield <= shield_worth_a_jump && ship.jumps < jumps_risked;
        return {};
    }
    // Turning right away from the enemy for every torpedo would leave no time to shoot back.
    const bool handy = abs(turn_between(ship.heading, threat->sidestep)) < quarter_turn;
    if (ship.fuel == 0 || !(threat->rock || handy)) return {};
    return threat->sidestep;
}

void Bot::plan_attack(const Arena& arena, int side, int flaws) {
    const Rules& rules = arena.rules;
    const Ship& ship = arena.ships[side];
    const Ship& enemy = arena.ships[other_side(side)];
    intent_ = Intent::coast;
    heading_ = rules.world.offset(ship.body.position, enemy.body.position).angle();
    if (!enemy.solid() || arena.frame < opening_truce) return;

    Rules seen = rules;
    if (!enemy.flying()) seen.sun = {};  // A ship breaking out of hyperspace hangs still.
    const int range = rules.gun.lifetime * range_percent / 100;
    const Optional<Angle> aim = firing_solution(seen, ship.body, enemy.body, range);
    if (aim && ship.torpedoes > 0) {
        intent_ = Intent::attack;
        heading_ = *aim + random_.between(-flaws * scatter_per_flaw, flaws * scatter_per_flaw);
        return;
    }
    const bool slow = dot(ship.body.velocity - enemy.body.velocity, Vec2::unit(heading_)) < rules.gun.speed / 4;
    if (slow && ship.torpedoes > 0 && ship.fuel > rules.engine.fuel / 2)
        plan_burn(rules, ship, Intent::chase, heading_);
}

void Bot::add_to(Digest& digest) const { digest.add(random_.state(), intent_, heading_, until_plan_, until_shot_); }

}  // namespace spacewar
