#include "games/battlezone/bot.h"

namespace battlezone {

namespace {

using Command = Bot::Command;

constexpr Fixed top_speed = Tank::speed_per_tread * 2;
constexpr int pivot_rate = Tank::turn_per_tread * 2;
constexpr Fixed safe_miss = World::player_hit_radius + Fixed(0.75);
constexpr Fixed sure_range = 70;      // Beyond this, a target has too long to change course.
constexpr Fixed closest_wanted = 36;  // Nearer than this, there is no time to dodge.
constexpr Fixed missile_range = 30;
constexpr int ample_frames = frames_in(1.8);  // With this long in hand, it turns in regardless.
constexpr int detour_frames = frames_in(1.5);
constexpr int nearly_aimed = degrees(9);
constexpr int enemy_delay_frames = frames_in(0.6);  // How long the enemy usually takes over a chance to fire.
// To drive clear of a shell, the angle off the nose times the frames it flies must reach this.
constexpr int dodging_angle_frames = degrees(18) * 25;

int towards(int turn) { return abs(turn) > pivot_rate / 2 ? sign(turn) : 0; }

// Turns to where a shell would meet the target, and fires once it would.
Command take_aim(const Tank& tank, Vec2 position, Vec2 velocity, Fixed hit_radius) {
    const Vec2 apart = offset(tank.position, position);
    Vec2 meeting = apart;
    for (int pass = 0; pass < 2; ++pass)
        meeting = apart + velocity * ((meeting.length() - Tank::radius).floor() * Fixed::one / Shell::speed.raw());
    const Vec2 seen = relative_to(tank.heading, meeting);
    const bool lined_up = seen.x > 0 && seen.x < sure_range && abs(seen.y) < hit_radius / 2;
    return {0, towards(turn_between(0, seen.angle())),
            lined_up && obstacle_in_line(tank.position, tank.heading, seen.x) == nullptr};
}

// Which way to drive out of the path of the enemy's shell, or zero if there is no need.
int dodge(const World& world) {
    const Shell& shell = world.enemy_shell;
    if (!shell.flying()) return 0;
    const Vec2 seen = relative_to(shell.heading, offset(shell.position, world.player.position));
    if (seen.x < -safe_miss || abs(seen.y) > safe_miss) return 0;
    const Fixed drift = sine(world.player.heading - shell.heading) * top_speed * (seen.x / Shell::speed);
    return abs(seen.y + drift) > abs(seen.y - drift) ? 1 : -1;
}

// Roughly how many frames until the enemy can fire at the player.
int frames_of_safety(const World& world) {
    const Enemy& enemy = *world.enemy;
    const int turning = abs(enemy.turn_to(world.player.position)) /
                        (enemy.kind == Enemy::Kind::supertank ? 2 * pivot_rate : pivot_rate);
    return max(max(turning, world.enemy_shell.frames_left), Enemy::holds_fire_frames - enemy.age);
}

Command fight_missile(const World& world) {
    const Enemy& missile = *world.enemy;
    Command command = take_aim(world.player, missile.position, {}, missile.hit_radius() * 3 / 2);
    const bool straight = abs(missile.turn_to(world.player.position)) < nearly_aimed;
    command.fire =
        command.fire && straight && missile.under_shells() &&
        within(world.player.position, missile.position, min(missile.difficulty.straight_within, missile_range));
    command.forward = command.rightward == 0 ? -1 : 0;
    return command;
}

Command hunt_saucer(const World& world) {
    Command command = take_aim(world.player, world.saucer->position, world.saucer->velocity, Saucer::hit_radius);
    command.forward = command.rightward == 0 ? 1 : 0;
    return command;
}

}  // namespace

Controls Bot::controls(const World& world) {
    const Command command = choose(world);
    Controls controls;
    const auto push = [&](int direction, Move negative, Move positive) {
        controls.hold(direction < 0 ? negative : positive, direction != 0);
    };
    if (world.rules.two_treads) {
        const Treads treads = Treads::steering(command.forward, command.rightward);
        push(treads.left, Move::left_back, Move::left_forward);
        push(treads.right, Move::right_back, Move::right_forward);
    } else {
        push(command.forward, Move::back, Move::forward);
        push(command.rightward, Move::left, Move::right);
    }
    controls.press(Move::fire, command.fire);
    return controls;
}

Command Bot::choose(const World& world) {
    Command command{1, 0, false};
    if (world.enemy && world.enemy->is_missile()) return fight_missile(world);
    if (world.enemy) command = fight_tank(world);
    else if (world.saucer) command = hunt_saucer(world);
    steer_clear(world, command);
    if (const int escape = dodge(world)) return {escape, 0, command.fire};
    return command;
}

Command Bot::fight_tank(const World& world) {
    const Tank& tank = world.player;
    const Enemy& enemy = *world.enemy;
    const int turn = tank.turn_to(enemy.position);
    const Fixed distance = distance_between(tank.position, enemy.position);
    Command command = take_aim(tank, enemy.position, enemy.velocity, enemy.hit_radius());

    const Obstacle* cover = obstacle_in_line(tank.position, tank.heading + turn, distance);
    if (cover != nullptr && abs(turn) < 2 * half_view) return {1, tank.turn_to(cover->position) > turn ? -1 : 1, false};

    // A shot is worth lining up only if it will land before the enemy can answer. Otherwise the bot keeps
    // moving across the line of fire, to draw a shot that will miss.
    const int flight = (distance / Shell::speed).floor();
    const int frames_to_kill = max(abs(turn) / pivot_rate, world.player_shell.frames_left) + flight;
    const int safety = frames_of_safety(world);
    if (safety + enemy_delay_frames >= frames_to_kill || safety > ample_frames) {
        if (distance > closest_wanted && abs(turn) < nearly_aimed) command.forward = 1;
        return command;
    }
    if (abs(turn) < nearly_aimed && !world.player_shell.flying() && distance < sure_range) return command;

    const int dodging_angle = min(dodging_angle_frames / max(flight, 1), quarter_turn);
    if (abs(turn) < dodging_angle) return {0, turn > 0 ? -1 : 1, false};
    if (abs(turn) < dodging_angle + nearly_aimed / 2) command.rightward = 0;
    else if (safety > enemy_delay_frames) return command;
    command.forward = (distance > closest_wanted) == (abs(turn) < quarter_turn) ? 1 : -1;
    return command;
}

void Bot::steer_clear(const World& world, Command& command) {
    const Tank& tank = world.player;
    if (detour_frames_ == 0 && command.forward != 0) {
        const Obstacle* obstacle = obstacle_at(moved(tank.position, tank.heading, command.forward * 2), Tank::radius);
        if (obstacle != nullptr) {
            const int side = turn_between(command.forward > 0 ? 0 : half_turn, tank.turn_to(obstacle->position));
            detour_ = {-command.forward, side > 0 ? -1 : 1};
            detour_frames_ = detour_frames;
        }
    }
    if (detour_frames_ == 0) return;
    --detour_frames_;
    command = {detour_.forward, detour_.rightward, command.fire};
}

}  // namespace battlezone
