#include "games/dstar/solo_sortie.h"

#include "games/dstar/sounds.h"
#include "games/lib/digest.h"
#include "kernel/base/format.h"

namespace dstar {

SoloSortie::SoloSortie(const Setup& setup) : Sortie(setup), campaign_(campaign_seed_, choices_[option::wave]) {
    launch_player({0, 0, -1});       // With both the iron planet and the monolith in view.
    cockpit_.step({}, situation());  // In case it is drawn before the first step.
}

void SoloSortie::step(const Controls& controls, Output& output) {
    output_ = &output;
    const int shield_before = player().shield;
    if (campaign_.frames_into_wave() == 0) output.play(sounds::wave);
    campaign_.step(battle_);
    if (campaign_.ended() && ++frames_ended_ >= respawn_frames)
        outcome_ = campaign_.won() ? "all nine waves beaten" : format("fell in wave {}", campaign_.wave()).view();
    if (due_to_respawn() && !campaign_.ended()) launch_player(random_direction(random_));
    fly_player(controls, shield_before);
    if (player().needs_missile_id()) player().loaded_id = random_.between(1, UINT16_MAX);
    cockpit_.step(controls, situation());
}

void SoloSortie::on_destroyed(const Ship& victim, Tag killer) {
    show_explosion(victim);
    const Ship* winner = battle_.find(killer);
    show_death(victim.profile.name, winner ? winner->profile.name : Name{}, winner == &player());
    campaign_.on_destroyed(battle_, victim, killer);
}

uint32_t SoloSortie::digest() const {
    Digest digest;
    digest.add(random_.state(), campaign_.score(), campaign_.wave(), campaign_.kills_wanted(), campaign_.ships_left());
    const auto add_vector = [&](const Vec3& vector) { digest.add(vector.x, vector.y, vector.z); };
    for (const Ship& ship : battle_.ships) {
        digest.add(ship.shield, ship.throttle, ship.lock, ship.radar, ship.loaded_id);
        add_vector(ship.pose.position);
        add_vector(ship.pose.orientation.up());
        for (const Missile& missile : ship.missiles) add_vector(missile.position);
    }
    return digest.value();
}

}  // namespace dstar
