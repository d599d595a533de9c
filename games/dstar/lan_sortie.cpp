#include "games/dstar/lan_sortie.h"

namespace dstar {

LanSortie::LanSortie(const Setup& setup, uint16_t peer_port)
    : Sortie(setup),
      lan_(battle_, *this, session_seed_, {player().profile.name, choices_[option::team]}, {setup.peer, peer_port}) {}

void LanSortie::step(const Input& input, Output& output) {
    output_ = &output;
    const int shield_before = player().shield;
    lan_.begin_step(input, output);
    if (flying_) {
        if (due_to_respawn()) launch_player(random_direction(random_));
        fly_player(input.players[0], shield_before);
        cockpit_.step(input.players[0], situation());
    }
    lan_.end_step();
}

void LanSortie::launch() {
    flying_ = true;
    // Machines that booted alike may have the same seed, but not the same tag.
    random_ = Random(random_.next() + player().tag);
    launch_player(random_direction(random_));
    cockpit_.step({}, situation());
}

void LanSortie::ground() {
    flying_ = player().alive = player().firing = false;
    player().missiles.clear();
}

void LanSortie::on_hit(const Ship& shooter, const Ship& victim, const Hit& hit) {
    if (victim.remote) lan_.report_hit(hit);
    Sortie::on_hit(shooter, victim, hit);
}

void LanSortie::on_destroyed(const Ship& victim, Tag killer) {
    show_explosion(victim);
    lan_.report_death(killer);
}

// COM1 carries what the other machines see too.
void LanSortie::announce_death(StringView victim, StringView killer, bool by_player) {
    output_->report(show_death(victim, killer, by_player));
}

}  // namespace dstar
