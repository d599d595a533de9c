#include "games/battlezone/rules/world.h"

namespace battlezone {

namespace {

using enum Event::Kind;

constexpr uint32_t enemy_points[] = {1000, 3000, 2000};  // By Enemy::Kind.
constexpr uint32_t saucer_points = 5000;
constexpr Fixed saucer_speed_max = per_second(9);  // Along each axis.
constexpr Fixed saucer_distance_min = 14;
constexpr int saucer_absence_max = frames_in(16);
constexpr Fixed missile_reach = 4.5;

Treads treads_from(const Controls& controls, bool two_treads) {
    if (two_treads)
        return {controls.direction(Move::left_back, Move::left_forward),
                controls.direction(Move::right_back, Move::right_forward)};
    return Treads::steering(controls.direction(Move::back, Move::forward), controls.direction(Move::left, Move::right));
}

}  // namespace

Rules rules_for(const Choices& choices) {
    Rules rules;
    rules.lives = choices[option::lives];
    rules.bonus_at = choices[option::bonus];
    rules.missiles_from = choices[option::missiles];
    if (choices[option::skill] == Skill::veteran) rules.head_start = rules.missiles_from;
    if (choices[option::skill] == Skill::ace) {
        rules.head_start = rules.missiles_from + 20000;
        rules.missiles_met = World::missiles_before_supertanks;
    }
    rules.two_treads = choices[option::drive] == Drive::treads;
    rules.point_blank = choices[option::point_blank];
    rules.harmless = choices[option::harmless];
    return rules;
}

World::World(uint32_t seed, const Rules& chosen)
    : rules(chosen), lives(chosen.lives), missiles_met(chosen.missiles_met), random_(seed) {
    saucer_countdown_ = random_.between(frames_in(2), saucer_absence_max);
}

void World::step(const Controls& controls) {
    events.clear();
    treads = treads_from(controls, rules.two_treads);
    if (over()) return;
    if (dying()) {
        if (++frames_dead >= dying_frames && lives > 0) respawn_player();
    } else {
        drive_player(controls.holds(Move::fire));
        step_enemy();
        step_saucer();
    }
    // A shell already in the air still counts.
    fly(player_shell);
    fly(enemy_shell);

    if (!dying() && radar.sweep(player, enemy ? &*enemy : nullptr)) emit(ping);
    if (enemy_in_range() && !warned_) emit(Event::Kind::enemy_in_range);
    warned_ = enemy_in_range();
}

void World::emit(Event::Kind kind, Vec2 position, Angle heading) { events.try_push_back({kind, position, heading}); }

void World::drive_player(bool fire) {
    const bool was_blocked = blocked;
    blocked = !player.drive(treads, enemy && !enemy->is_missile() ? &*enemy : nullptr);
    if (blocked && !was_blocked) emit(bump);
    if (!fire || player_shell.flying()) return;
    player_shell = player.fire();
    emit(player_fired);
}

void World::step_enemy() {
    if (enemy_countdown_ > 0) --enemy_countdown_;
    if (!enemy) {
        if (enemy_countdown_ == 0) spawn_enemy();
        return;
    }
    enemy->step(player, random_);
    if (enemy->is_missile()) {
        if (!within(enemy->position, player.position, missile_reach)) return;
        destroy_enemy();
        kill_player();
    } else if (enemy_countdown_ == 0 && abs(player.turn_to(enemy->position)) > 2 * half_view) {
        spawn_missile();  // In place of a tank that has lived too long, once the player cannot see it go.
    } else if (!rules.harmless && !enemy_shell.flying() && enemy->wants_to_fire(player)) {
        enemy_shell = enemy->fire();
        emit(enemy_fired);
    }
}

void World::step_saucer() {
    if (!saucer) {
        if (progress() >= saucers_from && --saucer_countdown_ <= 0) spawn_saucer();
        return;
    }
    if (--saucer->leg_frames <= 0) {
        saucer->leg_frames = random_.between(frames_in(1), frames_in(4));
        saucer->velocity.x = random_.fixed_between(-saucer_speed_max, saucer_speed_max);
        saucer->velocity.y = random_.fixed_between(-saucer_speed_max, saucer_speed_max);
    }
    // It slips away from whatever it is about to touch.
    const Obstacle* obstacle = obstacle_at(saucer->position, Saucer::hit_radius + 1);
    if (obstacle != nullptr || within(saucer->position, player.position, saucer_distance_min)) {
        const Angle away = bearing(obstacle != nullptr ? obstacle->position : player.position, saucer->position);
        saucer->velocity = Vec2::unit(away) * (saucer_speed_max * 3 / 2);
    }
    saucer->position = wrapped(saucer->position + saucer->velocity);
}

void World::fly(Shell& shell) {
    if (!shell.flying()) return;
    --shell.frames_left;
    constexpr int hops = 2;  // In one, it could jump the corner of a pyramid.
    for (int hop = 0; hop < hops; ++hop) {
        shell.position = moved(shell.position, shell.heading, Shell::speed / hops);
        if (!strike(shell)) continue;
        shell.frames_left = 0;
        return;
    }
}

bool World::strike(const Shell& shell) {
    const bool players = &shell == &player_shell;
    if (players && enemy && enemy->under_shells() && within(shell.position, enemy->position, enemy->hit_radius())) {
        award(enemy_points[static_cast<int>(enemy->kind)]);
        destroy_enemy();
    } else if (!players && !dying() && within(shell.position, player.position, player_hit_radius)) {
        kill_player();
    } else if (saucer && within(shell.position, saucer->position, Saucer::hit_radius)) {
        if (players) award(saucer_points);
        emit(saucer_destroyed, saucer->position);
        saucer.reset();
        saucer_countdown_ = random_.between(saucer_absence_max / 2, saucer_absence_max);
    } else if (stops_shell(shell.position)) {
        emit(shell_stopped, moved(shell.position, shell.heading, -Shell::speed / 2));
    } else {
        return false;
    }
    return true;
}

void World::destroy_enemy() {
    emit(static_cast<Event::Kind>(enemy->kind), enemy->position, enemy->heading);
    enemy.reset();
    enemy_countdown_ = wreck_frames;
    radar.blip_age = Radar::sweep_frames;
}

void World::award(uint32_t points) {
    const auto passes = [&](uint32_t mark) { return score < mark && score + points >= mark; };
    if (rules.bonus_at != 0 && (passes(rules.bonus_at) || passes(second_bonus_at))) {
        ++lives;
        emit(extra_life);
    }
    if (passes(second_bonus_at)) emit(second_bonus);
    score += points;
}

void World::kill_player() {
    if (rules.harmless) return;
    ASSERT(lives > 0 && !dying());
    --lives;
    ++deaths;
    frames_dead = 1;
    blocked = false;
    emit(player_hit);
}

uint32_t World::digest() const {
    Digest digest;
    digest.add(score, lives, deaths, missiles_met, frames_dead, player.position, player.heading);
    digest.add(random_.state(), enemy_countdown_, saucer_countdown_);
    for (const Shell& shell : Array<Shell, 2>{player_shell, enemy_shell})
        digest.add(shell.position, shell.heading, shell.frames_left);
    if (enemy) enemy->add_to(digest);
    if (saucer) digest.add(saucer->position, saucer->velocity, saucer->leg_frames);
    return digest.value();
}

}  // namespace battlezone
