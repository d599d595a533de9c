#include "games/asteroids/rules/world.h"

#include "games/lib/digest.h"
#include "kernel/base/format.h"

namespace asteroids {

namespace {

using enum Event::Kind;

constexpr int frames_between_waves = frames_in(2);
constexpr int wreck_frames = frames_in(2);
constexpr int repeat_fire_frames = frames_in(0.24);
constexpr int hyperspace_margin = 80;
constexpr int frames_to_react = frames_in(1);
constexpr int frames_per_unit_of_clearance = 2;
constexpr int saucer_lanes = 10;  // Places along the edge that a saucer tries, to come in unhurt.
constexpr int saucer_clearance = 80;
constexpr int saucers_per_wave_skipped = 2;

template <class Shots>
void move_shots(Shots& shots) {
    for (Shot& shot : shots) {
        space.move(shot.body);
        --shot.frames_left;
    }
    shots.erase_if([](const Shot& shot) { return shot.frames_left <= 0; });
}

}  // namespace

World::World(uint32_t seed, const Rules& chosen)
    : rules(chosen),
      wave(chosen.first_wave),
      random_(seed),
      saucer_timer_(saucers_per_wave_skipped * (chosen.first_wave - 1)) {
    start_wave();
}

// Collisions are found along the moves that things are about to make, so they come before the moves.
void World::step(const Controls& controls) {
    events.clear();
    run_waves();
    run_ship(controls);
    launch_saucer();
    run_saucer();
    collide();
    move_everything();
}

bool World::over() const { return lives == 0 && ship.state_frames >= wreck_frames; }

FixedString<16> World::stage_name() const { return rules.storm ? "the storm" : format<16>("wave {}", wave); }

[[gnu::cold]] uint32_t World::digest() const {
    Digest digest;
    const auto add_body = [&](const Body& body, int detail) { digest.add(body.position, body.velocity, detail); };
    digest.add(wave, frames_since_cleared, lives, score, ship.state, ship.state_frames, frames_since_shot_,
               random_.state());
    digest.add(saucer_timer_.launched(), saucer_timer_.frames_to_wait(), saucer_timer_.frames_of_grace());
    add_body(ship.body, ship.angle);
    for (const Rock& rock : rocks) add_body(rock.body, rock.radius());
    for (const Shot& shot : shots) add_body(shot.body, shot.frames_left);
    for (const Shot& shot : saucer_shots) add_body(shot.body, shot.frames_left);
    if (saucer) add_body(saucer->body, saucer->age * saucer->radius());
    return digest.value();
}

[[gnu::noinline]] void World::emit(Event::Kind kind, const Body& body, int size) {
    events.try_push_back({kind, static_cast<uint8_t>(size), body});
}

void World::add_rock(RockSize size) { rocks.push_back(Rock::arriving(size, ship.body.position, random_)); }

void World::start_wave() {
    for (int rock = 0; rock < rocks_in_wave(wave); ++rock) add_rock(RockSize::large);
    frames_since_cleared = 0;
    saucer_timer_.start_wave();
}

void World::run_waves() {
    while (rules.storm && !rocks.full()) add_rock(static_cast<RockSize>(random_.below(rock_sizes)));
    if (rocks.empty() && !saucer && lives > 0 && ++frames_since_cleared >= frames_between_waves) {
        ++wave;
        start_wave();
    }
    if (announced_wave_ != wave) emit(wave_started);
    announced_wave_ = wave;
    if (!rocks.empty() && ship.flying()) emit(ship_among_rocks);
}

void World::run_ship(const Controls& controls) {
    ++ship.state_frames;
    switch (ship.state) {
        case ShipState::flying: fly_ship(controls); break;
        case ShipState::in_hyperspace:
            if (ship.state_frames >= hyperspace_frames) leave_hyperspace();
            break;
        case ShipState::wrecked:
            if (lives > 0 && ship.state_frames >= wreck_frames) ship = {.state = ShipState::waiting};
            break;
        case ShipState::waiting:
            if (!centre_is_safe()) break;
            ship.enter(ShipState::flying);
            emit(ship_appeared);
            break;
    }
}

void World::fly_ship(const Controls& controls) {
    ship.steer(controls);
    if (ship.thrusting) emit(ship_thrusting);

    frames_since_shot_ = min(frames_since_shot_ + 1, repeat_fire_frames);
    const bool repeats = rules.repeat_fire && controls.holds(Move::fire) && frames_since_shot_ == repeat_fire_frames;
    if ((controls.presses(Move::fire) || repeats) && !shots.full()) {
        shots.push_back(Shot::fired_from(ship.body, ship.angle, Ship::nose));
        frames_since_shot_ = 0;
        emit(ship_fired);
    }
    if (controls.presses(Move::hyperspace)) enter_hyperspace();
}

void World::enter_hyperspace() {
    ship.enter(ShipState::in_hyperspace);
    emit(ship_vanished, ship.body);
    ship.body.position.x = random_.between(hyperspace_margin, Canvas::width - hyperspace_margin);
    ship.body.position.y = random_.between(hyperspace_margin, Canvas::height - hyperspace_margin);
}

void World::leave_hyperspace() {
    ship.enter(ShipState::flying);
    if (random_.chance(hyperspace_risk(static_cast<int>(rocks.size())), 32)) destroy_ship();
    else emit(ship_appeared);
}

// A crowded sky may never leave the whole clearing empty, so it shrinks as the player waits.
bool World::centre_is_safe() const {
    const int clearance = respawn_clearance - ship.state_frames / frames_per_unit_of_clearance;
    const auto threatens = [&](const Rock& rock) {
        const Body next_second{rock.body.position, rock.body.velocity * frames_to_react};
        return space.within(rock.body.position, ship.body.position, clearance) ||
               space.collide(ship.body, next_second, rock.radius() + 2 * Ship::radius);
    };
    return !saucer && saucer_shots.empty() && find_if(rocks, threatens) == nullptr;
}

// None comes while the player is down, or the wait for a safe centre might never end.
void World::launch_saucer() {
    if (saucer || !ship.flying() || rocks.empty()) return;
    const int earlier = saucer_timer_.launched();
    if (!rules.storm && !saucer_timer_.due(static_cast<int>(rocks.size()), wave)) return;
    saucer = Saucer::arriving(earlier, score, random_);
    Vec2& place = saucer->body.position;
    for (int lane = 0; lane < saucer_lanes && !clear_for_saucer(place); ++lane)
        place = space.wrapped(place + Vec2{0, Canvas::height / saucer_lanes});
}

bool World::clear_for_saucer(Vec2 place) const {
    const auto crowds = [&](const Body& body) { return space.within(body.position, place, saucer_clearance); };
    return !crowds(ship.body) && find_if(rocks, [&](const Rock& rock) { return crowds(rock.body); }) == nullptr;
}

void World::run_saucer() {
    if (!saucer) return;
    emit(saucer_flying, saucer->body, static_cast<int>(saucer->size));
    if (!saucer->ready_to_fire() || !ship.flying() || saucer_shots.full()) return;
    saucer_shots.push_back(saucer->shoot(ship.body.position, score, random_));
    emit(saucer_fired);
}

void World::move_everything() {
    space.move(ship.body);
    for (Rock& rock : rocks) space.move(rock.body);
    if (saucer && !saucer->fly(random_)) saucer.reset();
    move_shots(shots);
    move_shots(saucer_shots);
}

void World::collide() {
    shots.erase_if([&](const Shot& shot) {
        return strikes_saucer(shot.body, Shot::radius) || strikes_rock(shot.body, Shot::radius, Credit::player);
    });
    saucer_shots.erase_if([&](const Shot& shot) {
        return strikes_ship(shot.body, Shot::radius) || strikes_rock(shot.body, Shot::radius, Credit::nobody);
    });
    if (saucer && strikes_rock(saucer->body, saucer->radius(), Credit::nobody)) destroy_saucer();
    if (ship.flying() &&
        (strikes_saucer(ship.body, Ship::radius) || strikes_rock(ship.body, Ship::radius, Credit::player)))
        destroy_ship();
}

bool World::strikes_rock(const Body& body, int radius, Credit credit) {
    Rock* const found =
        find_if(rocks, [&](const Rock& rock) { return space.collide(body, rock.body, radius + rock.radius()); });
    if (found == nullptr) return false;

    const Rock rock = *found;
    if (rock.size == RockSize::small) {
        rocks.erase(found - rocks.begin());
    } else {
        *found = rock.fragment(random_);
        rocks.try_push_back(rock.fragment(random_));
    }
    emit(rock_hit, rock.body, static_cast<int>(rock.size));
    if (credit == Credit::player) {
        saucer_timer_.note_rock_hit();
        award(rock.points());
    }
    return true;
}

bool World::strikes_saucer(const Body& body, int radius) {
    if (!saucer || !space.collide(body, saucer->body, radius + saucer->radius())) return false;
    award(saucer->points());
    destroy_saucer();
    return true;
}

bool World::strikes_ship(const Body& body, int radius) {
    if (!ship.flying() || !space.collide(body, ship.body, radius + Ship::radius)) return false;
    destroy_ship();
    return true;
}

void World::destroy_saucer() {
    emit(saucer_hit, saucer->body, static_cast<int>(saucer->size));
    saucer.reset();
}

void World::destroy_ship() {
    ASSERT(lives > 0);
    emit(ship_hit, ship.body);
    ship.enter(ShipState::wrecked);
    --lives;
}

void World::award(int points) {
    if (score % extra_life_score + points >= extra_life_score) {
        ++lives;
        emit(extra_life);
    }
    score += points;
}

}  // namespace asteroids
