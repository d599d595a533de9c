#include "games/invaders/rules/world.h"

namespace invaders {

namespace {

using enum Event::Kind;

constexpr int explosion_frames = frames_in(1.5);
constexpr int frames_between_waves = frames_in(1.8);
constexpr int bullet_hop = 4;  // It moves in hops, so that it meets things in the right order.

}  // namespace

World::World(uint32_t seed, int first_wave, int first_lives)
    : wave(first_wave), lives(first_lives), fleet(first_wave), random_(seed) {}

void World::step(const Controls& controls) {
    events.clear();
    ++phase_frames;
    switch (phase) {
        case Phase::fighting: fight(controls); break;
        case Phase::exploding:
            if (phase_frames >= explosion_frames) enter(lives > 0 ? Phase::fighting : Phase::over);
            break;
        case Phase::between_waves:
            steer(controls);
            if (phase_frames >= frames_between_waves) start_next_wave();
            break;
        case Phase::over: break;
    }
}

uint32_t World::digest() const {
    Digest digest;
    digest.add(phase, phase_frames, wave, lives, score, cannon_x, bullet.value_or({}), shots_fired);
    digest.add(mystery.x, mystery.velocity, mystery.frames_to_wait, random_.state(), frames_since_bomb_, bombs_tried_);
    for (const Bomb& bomb : bombs) digest.add(bomb.kind, bomb.centre);
    fleet.add_to(digest);
    bunkers.add_to(digest);
    return digest.value();
}

[[gnu::noinline]] void World::emit(Event::Kind kind, Point at, int value) { events.try_push_back({kind, at, value}); }

// Whatever was in the air is gone.
void World::enter(Phase next) {
    phase = next;
    phase_frames = 0;
    bullet.reset();
    bombs.clear();
    frames_since_bomb_ = 0;
    mystery.velocity = 0;
}

void World::fight(const Controls& controls) {
    if (wave_frames++ == 0) emit(wave_started);
    steer(controls);
    if (controls.holds(Move::fire) && !bullet) {
        bullet = Point{cannon_x, muzzle_y};
        ++shots_fired;
        emit(fired);
    }
    march();
    mystery.step(fleet, wave, shots_fired);
    if (mystery.flying()) emit(mystery_flying);
    move_bullet();

    if (fleet.size() == 0) {
        emit(wave_cleared);
        enter(Phase::between_waves);
    } else if (landed()) {
        lives = 1;
        lose_cannon();
    } else {
        drop_bomb();
        move_bombs();
    }
}

void World::start_next_wave() {
    fleet = Fleet(++wave);
    bunkers = {};
    mystery = {};
    shots_fired = 0;
    wave_frames = 0;
    enter(Phase::fighting);
}

void World::steer(const Controls& controls) {
    cannon_x = clamp(cannon_x + cannon_speed * controls.direction(Move::left, Move::right), cannon_x_min, cannon_x_max);
}

void World::march() {
    if (!fleet.advance()) return;
    if (fleet.bounds().bottom() > bunker_top) fleet.for_each([&](Slot slot) { bunkers.erase(fleet.rect_of(slot)); });
    emit(fleet_stepped);
}

void World::move_bullet() {
    for (int moved = 0; bullet && moved < bullet_speed; moved += bullet_hop) {
        bullet->y -= bullet_hop;
        if (bullet_strikes(bullet_rect(*bullet))) bullet.reset();
    }
}

bool World::bullet_strikes(const Rect& rect) {
    if (const Optional<Slot> slot = fleet.touching(rect)) {
        emit(invader_hit, fleet.rect_of(*slot).centre(), slot->row);
        fleet.kill(*slot);
        award(Fleet::points_for(slot->row));
        return true;
    }
    if (mystery.flying() && mystery.rect().overlaps(rect)) {
        const int points = MysteryShip::points_for(shots_fired);
        emit(mystery_hit, mystery.rect().centre(), points);
        mystery.velocity = 0;
        award(points);
        return true;
    }
    if (rect.y <= ceiling_y) {
        emit(ceiling_hit, {rect.x, rect.y});
        return true;
    }
    return bullet_strikes_bomb(rect) || strikes_bunker(rect, Heading::up);
}

bool World::bullet_strikes_bomb(const Rect& rect) {
    const Bomb* met = find_if(bombs, [&](const Bomb& bomb) { return bomb.rect().overlaps(rect); });
    if (met == nullptr) return false;
    emit(bomb_hit, {rect.x, rect.y});
    const bool survives = met->kind == BombKind::bolt && random_.chance(1, 2);
    if (!survives) bombs.erase(met - bombs.begin());
    return true;
}

// The kinds take turns, and one that cannot fall loses its turn.
void World::drop_bomb() {
    if (++frames_since_bomb_ < frames_between_bombs(score, wave)) return;
    const auto kind = static_cast<BombKind>(bombs_tried_++ % bomb_kinds);
    if (find_if(bombs, [&](const Bomb& bomb) { return bomb.kind == kind; }) != nullptr) return;
    if (kind == BombKind::mine && fleet.size() == 1) return;
    if (kind == BombKind::bolt && mystery.flying()) return;
    const Bomb bomb = launch_bomb(kind, fleet, cannon_x, random_);
    if (bomb.centre.y + Bomb::height > cannon_rect(cannon_x).y) return;  // Point-blank: there would be no dodging it.
    bombs.push_back(bomb);
    frames_since_bomb_ = 0;
}

void World::move_bombs() {
    for (Bomb& bomb : bombs) bomb.centre.y += bomb_speed(fleet, wave);
    bombs.erase_if([&](const Bomb& bomb) {
        if (bomb.rect().bottom() < ground_y) return strikes_bunker(bomb.rect(), Heading::down);
        emit(ground_hit, {bomb.centre.x, ground_y});
        return true;
    });
    if (find_if(bombs, [&](const Bomb& bomb) { return bomb.rect().overlaps(cannon_rect(cannon_x)); }) != nullptr)
        lose_cannon();
}

bool World::strikes_bunker(const Rect& rect, Heading heading) {
    const Optional<Point> crater = bunkers.chip(rect, heading);
    if (crater) emit(bunker_hit, *crater);
    return crater.has_value();
}

void World::lose_cannon() {
    ASSERT(lives > 0);
    --lives;
    emit(cannon_hit, {cannon_x, cannon_y});
    enter(Phase::exploding);
}

void World::award(int points) {
    if (score < extra_life_score && score + points >= extra_life_score) {
        ++lives;
        emit(extra_life);
    }
    score += points;
}

}  // namespace invaders
