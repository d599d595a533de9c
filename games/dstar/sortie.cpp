#include "games/dstar/sortie.h"

#include "games/dstar/lan.h"
#include "games/dstar/sounds.h"
#include "kernel/base/format.h"

namespace dstar {
namespace {

constexpr Fixed launch_distance = 550;  // From the middle of the arena.
constexpr Fixed dive_from_height = 950;
constexpr Fixed dive_to_height = 220;
constexpr Fixed earshot = 900;

}  // namespace

Sortie::Sortie(const Setup& setup)
    : choices_(setup.choices),
      random_(setup.seed),
      campaign_seed_(random_.next()),
      session_seed_(random_.next()),
      helm_(choices_[option::inverted]),
      own_robot_(random_.next()),
      bot_(random_.next()) {
    battle_.ships.push_back({});
    player().tag = Random(session_seed_).next();
    player().profile.name = !setup.player_name.empty() ? setup.player_name.view()
                            : is_manned(choices_)      ? unnamed_pilot
                                                       : unnamed_robot;
}

void Sortie::launch_player(Vec3 outward) {
    diving_ = choices_[option::dive];
    if (diving_) {
        outward = (outward / 3 - iron_planet.centre.unit()).unit();
        const Vec3 at = iron_planet.centre + outward * (iron_planet.radius + dive_from_height);
        player().launch({at, Orientation::looking(-outward)});
        return;
    }
    while (!clear_of_scenery(outward * launch_distance, 250)) outward = random_direction(random_);
    player().launch({outward * launch_distance, Orientation::looking(-outward)});
}

Orders Sortie::player_orders(const Controls& controls) {
    const Ship& ship = player();
    if (is_manned(choices_)) return helm_.read(controls, battle_, ship);
    if (choices_[option::pilot] == Pilot::robot) return autopilot(battle_, ship, false);
    return own_robot_.hunt(battle_, ship, ace);
}

void Sortie::fly_player(const Controls& controls, int shield_before) {
    Ship& ship = player();
    if (ship.shield < shield_before) output_->play(sounds::hurt);
    Orders orders = player_orders(controls);
    diving_ = diving_ && !(ship.pose.position - iron_planet.centre).shorter_than(iron_planet.radius + dive_to_height);
    if (diving_) {
        orders.turn = {};
        orders.accelerate = 0;
    }

    const bool was_armed = ship.armed();
    const Tag last_lock = ship.lock;
    battle_.fly(ship, orders);
    if (ship.firing && ship.frames_to_pulse == Battle::pulse_frames) output_->play(sounds::laser);
    if (ship.lock != 0 && ship.lock != last_lock) output_->play(sounds::lock);
    if (ship.armed() != was_armed && ship.alive) output_->play(was_armed ? sounds::launch : sounds::armed);
    sound_warnings();
}

void Sortie::sound_warnings() {
    if (!player().alive) return;
    if (battle_.missile_chasing(player())) output_->sustain(sounds::missile_warning);
    else if (battle_.is_locked_on(player())) output_->sustain(sounds::locked_on);
}

void Sortie::on_hit(const Ship& shooter, const Ship& victim, const Hit& hit) {
    if (hit.missile != 0 || victim.shelter_frames > 0) return;
    if (&victim != &player()) cockpit_.effects.add_sparks(victim.pose.position);
    if (&shooter == &player()) output_->play(sounds::hit);
}

void Sortie::on_missile_burst(const Vec3& at) {
    cockpit_.effects.add_burst(at);
    if ((at - player().pose.position).shorter_than(earshot)) output_->play(sounds::burst);
}

void Sortie::show_explosion(const Ship& ship) {
    cockpit_.effects.add_wreck(ship);
    if ((ship.pose.position - player().pose.position).shorter_than(earshot)) output_->play(sounds::explosion);
}

FixedString<100> Sortie::show_death(StringView victim, StringView killer, bool by_player) {
    const auto news = killer.empty() ? format("{} crashed", victim) : format("{} shot down {}", killer, victim);
    cockpit_.add_news(news, by_player);
    if (by_player) output_->play(sounds::explosion);
    return news;
}

}  // namespace dstar
