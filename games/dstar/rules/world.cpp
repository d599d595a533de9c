#include "games/dstar/rules/world.h"

#include "games/lib/digest.h"
#include "kernel/base/format.h"

namespace dstar {
namespace {

constexpr Fixed launch_distance = 550;  // From the middle of the arena.
constexpr Fixed dive_from_height = 950;
constexpr Fixed dive_to_height = 220;

}  // namespace

World::World(const Setup& setup, bool is_match)
    : random_(setup.seed),
      seeds_{random_.next(), random_.next(), random_.next(), random_.next()},  // Braces keep the order.
      choices_(setup.choices),
      is_match_(is_match),
      input_(choices_[option::inverted]),
      own_robot_(seeds_.own_robot),
      campaign_(seeds_.campaign, choices_[option::wave]) {
    battle.ships.push_back({});
    player().tag = Random(seeds_.session).next();
    player().profile.name = !setup.player_name.empty() ? setup.player_name.view()
                            : is_manned(choices_)      ? unnamed_pilot
                                                       : unnamed_robot;
    if (!is_match) launch_player({0, 0, -1});  // With both the iron planet and the monolith in view.
}

void World::begin_step() {
    battle.events.clear();
    shield_before_ = player().shield;
}

void World::step(const Controls& controls) {
    ASSERT(!is_match_);
    begin_step();
    campaign_.step(battle);
    count_deaths(0);
    if (campaign_.ended() && ++frames_ended_ >= respawn_frames)
        outcome_ = campaign_.won() ? "all nine waves beaten" : format("fell in wave {}", campaign_.wave()).view();
    const size_t counted = battle.events.size();
    step_player(controls);
    count_deaths(counted);
    if (player().needs_missile_id()) player().loaded_id = random_.between(1, UINT16_MAX);
}

void World::count_deaths(size_t first_event) {
    for (const Event& event : events().subspan(first_event))
        if (event.kind == Event::Kind::destroyed) campaign_.count_death(battle, event.hit.victim, event.killer);
}

void World::begin_match() {
    battle.space = Space::generated(match.seed);
    battle.bullets.clear();
    battle.ships.erase_if([](const Ship& ship) { return is_drone(ship.tag); });
    frames_over = own_kills = most_kills = 0;
    if (in_play_) enter();
}

// The ship is launched by the next step, once it has its team.
void World::enter() {
    withdraw();
    in_play_ = true;
    frames_in_match = 0;
    player().frames_dead = respawn_frames;
    controls_ = {};
    // Machines that booted alike may have the same seed, but not the same tag.
    random_ = Random(random_.next() + player().tag);
}

void World::withdraw() {
    in_play_ = player().alive = player().firing = player().ready = false;
    player().missiles.clear();
}

void World::launch_player(Vec3 outward) {
    in_play_ = true;
    if (is_match_) return player().launch(match_arrival(battle, match.terms, player(), random_));
    diving_ = choices_[option::dive];
    if (diving_) {
        outward = (outward / 3 - iron_planet.centre.unit()).unit();
        const Vec3 at = iron_planet.centre + outward * (iron_planet.radius + dive_from_height);
        player().launch({at, Orientation::looking(-outward)});
        return;
    }
    while (!battle.space.is_clear(outward * launch_distance, 250)) outward = random_direction(random_);
    player().launch({outward * launch_distance, Orientation::looking(-outward)});
}

Orders World::pilot_by(Robot& robot) const {
    return is_match_ ? robot.fight(battle, player(), ace) : robot.hunt(battle, player(), ace);
}

Orders World::player_orders() {
    Ship& ship = player();
    if (frames_over >= rematch_from_frame)
        ship.ready |= is_manned(choices_) ? controls_.presses(Move::laser) : robots_are_ready();
    if (battle.ceasefire) return autopilot(battle, ship, false);
    if (is_manned(choices_)) return input_.read(controls_, battle, ship);
    if (choices_[option::pilot] == Pilot::robot) {
        const Orders circling = autopilot(battle, ship, false);
        return is_match_ ? minding_the_sun(ship, circling) : circling;
    }
    return pilot_by(own_robot_);
}

void World::step_player(const Controls& controls) {
    Ship& ship = player();
    controls_ = controls;
    if (ship.frames_dead >= respawn_frames && !campaign_.ended()) launch_player(random_direction(random_));
    if (ship.shield < shield_before_) battle.emit({Event::Kind::hurt});
    Orders orders = player_orders();
    diving_ = diving_ && !(ship.pose.position - iron_planet.centre).shorter_than(iron_planet.radius + dive_to_height);
    if (diving_) {
        orders.turn = {};
        orders.accelerate = 0;
    }

    const bool was_armed = ship.armed();
    const Tag last_lock = ship.lock;
    battle.fly(ship, orders);
    if (ship.firing && ship.frames_to_pulse == Battle::pulse_frames) battle.emit({Event::Kind::fired});
    if (ship.lock != 0 && ship.lock != last_lock) battle.emit({Event::Kind::locked});
    if (ship.armed() != was_armed && ship.alive) battle.emit({was_armed ? Event::Kind::launched : Event::Kind::armed});
}

uint32_t World::digest() const {
    Digest digest;
    digest.add(random_.state(), campaign_.score(), campaign_.wave(), campaign_.kills_wanted(), campaign_.ships_left());
    const auto add_vector = [&](const Vec3& vector) { digest.add(vector.x, vector.y, vector.z); };
    for (const Ship& ship : battle.ships) {
        digest.add(ship.shield, ship.throttle, ship.lock, ship.radar, ship.loaded_id);
        add_vector(ship.pose.position);
        add_vector(ship.pose.orientation.up());
        for (const Missile& missile : ship.missiles) add_vector(missile.position);
    }
    return digest.value();
}

}  // namespace dstar
