#include "games/battlezone/rules/vehicles.h"

namespace battlezone {

namespace {

constexpr int pivot_beyond = degrees(25);  // Nearer its course than this, a tank turns on the move.
constexpr Fixed stand_off = 22;            // It comes no nearer on purpose.
constexpr Fixed firing_range = 100;
constexpr Fixed aim_error_max = 1.5;  // To either side of the player.

constexpr Fixed missile_speed = per_second(31.25);
constexpr int missile_turn_rate = degrees(300 * frame_seconds());
constexpr int zigzag_angle = degrees(42);
constexpr Fixed missile_climb = per_second(26);
constexpr Fixed hop_lookahead = 4;
constexpr Fixed hop_clearance = 0.5;

}  // namespace

bool Tank::drive(Treads treads, const Tank* other, int power) {
    ASSERT(abs(treads.left) <= 1 && abs(treads.right) <= 1);
    heading += treads.turn() * turn_per_tread * power;
    if (treads.thrust() == 0) return true;
    const Vec2 next = moved(position, heading, speed_per_tread * (treads.thrust() * power));
    if (obstacle_at(next, radius) != nullptr) return false;
    if (other != nullptr && within(next, other->position, radius * 2)) return false;
    position = next;
    return true;
}

Shell Tank::fire() const { return {moved(position, heading, radius), heading, Shell::lifetime}; }

int Tank::turn_to(Vec2 place) const { return turn_between(heading, bearing(position, place)); }

void Enemy::step(const Tank& player, Random& random) {
    const Vec2 before = position;
    is_missile() ? fly_missile(player, random) : drive_tank(player, random);
    velocity = offset(before, position);
    ++age;
}

void Enemy::drive_tank(const Tank& player, Random& random) {
    if (--plan_frames <= 0) choose_plan(player, random);
    Treads treads = Treads::steering(-1, side);
    if (plan == Plan::roam) treads = treads_for(course, false);
    if (plan == Plan::attack)
        treads = treads_for(bearing(position, player.position), within(position, player.position, stand_off));

    if (drive(treads, &player, power())) {
        mileage = mileage + speed_per_tread * (treads.thrust() != 0 ? treads.thrust() : treads.turn()) / 2;
        mileage -= mileage.floor();
    } else if (plan == Plan::back_away) {
        plan_frames = 0;
    } else {
        plan = Plan::back_away;
        plan_frames = frames_in(2.5) / power();
        const Obstacle* obstacle = obstacle_at(position, radius + 1);
        side = turn_to(obstacle != nullptr ? obstacle->position : player.position) > 0 ? -1 : 1;
    }
}

void Enemy::choose_plan(const Tank& player, Random& random) {
    const Angle to_player = bearing(position, player.position);
    const Obstacle* cover = obstacle_in_line(position, to_player, distance_between(position, player.position));
    const Plan last = plan;
    plan = Plan::roam;
    plan_frames = random.between(frames_in(2), frames_in(4)) / power();
    if (last == Plan::back_away) {
        course = heading + side * degrees(25);  // On round whatever stopped it.
    } else if (cover != nullptr) {
        course = to_player + (turn_between(to_player, heading) < 0 ? -degrees(40) : degrees(40));
    } else if (age >= patience_frames || random.chance(2 + difficulty.aggression, 2 + Difficulty::aggression_max)) {
        plan = Plan::attack;
    } else if (random.chance(1, 2)) {
        course = to_player + (random.chance(1, 2) ? quarter_turn : -quarter_turn);  // Across the line of fire.
    } else {
        course = heading + random.between(-degrees(60), degrees(60));
    }
}

Treads Enemy::treads_for(Angle wanted, bool hold_ground) const {
    const int error = turn_between(heading, wanted);
    const int rightward = abs(error) > turn_per_tread * power() ? sign(error) : 0;
    return Treads::steering(hold_ground || abs(error) > pivot_beyond ? 0 : 1, rightward);
}

bool Enemy::wants_to_fire(const Tank& player) const {
    if (is_missile() || age < holds_fire_frames) return false;
    if (difficulty.fires_only_in_view && age < patience_frames && abs(player.turn_to(position)) > half_view)
        return false;
    const Vec2 target = relative_to(heading, offset(position, player.position));
    return target.x > 0 && target.x < firing_range && abs(target.y) < aim_error_max;
}

void Enemy::fly_missile(const Tank& player, Random& random) {
    if (--plan_frames <= 0) {
        side = -side;
        // Half a leg at first, so that it weaves about the line to the player.
        plan_frames = random.between(frames_in(0.5), frames_in(0.7)) / (age == 0 ? 2 : 1);
    }
    const int swerve = within(position, player.position, difficulty.straight_within) ? 0 : side * zigzag_angle;
    heading += clamp(turn_between(heading, bearing(position, player.position) + swerve), -missile_turn_rate,
                     missile_turn_rate);
    position = moved(position, heading, missile_speed);

    const Obstacle* below = obstacle_at(moved(position, heading, hop_lookahead), hit_radius());
    if (below == nullptr) below = obstacle_at(position, hit_radius());
    const Fixed floor = below != nullptr ? below->size.height + hop_clearance : 0;
    height += clamp(floor - height, -missile_climb, missile_climb * 2);
}

void Enemy::add_to(Digest& digest) const {
    digest.add(position, heading, kind, age, plan, plan_frames, course, side, height);
    digest.add(difficulty.aggression, difficulty.fires_only_in_view, difficulty.straight_within);
}

}  // namespace battlezone
