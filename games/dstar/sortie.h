// The player's ship in one battle: its controls, its sounds and its cockpit.
#pragma once

#include "games/dstar/helm.h"
#include "games/dstar/view/cockpit.h"

namespace dstar {

class Sortie : protected Battle::Observer {
public:
    static constexpr int respawn_frames = frames_in(3.0);

    Controls bot() { return helm_.controls_for(bot_.hunt(battle_, player(), ace)); }
    void tell(StringView news) { cockpit_.add_news(news, true); }
    const Battle& battle() const { return battle_; }

protected:
    explicit Sortie(const Setup& setup);

    Ship& player() { return battle_.ships[0]; }
    const Ship& player() const { return battle_.ships[0]; }

    // From the side of the arena that lies `outward` of its middle, or as near to that as is clear.
    void launch_player(Vec3 outward);
    bool due_to_respawn() const { return player().frames_dead >= respawn_frames; }
    // `shield_before` is as it was when the step began.
    void fly_player(const Controls& controls, int shield_before);

    void on_hit(const Ship& shooter, const Ship& victim, const Hit& hit) override;
    void on_missile_burst(const Vec3& at) override;
    void show_explosion(const Ship& ship);
    // The killer is empty after a crash. Gives the news.
    FixedString<100> show_death(StringView victim, StringView killer, bool by_player);

    Choices choices_;
    Random random_;
    const uint32_t campaign_seed_;
    const uint32_t session_seed_;
    Battle battle_{*this};
    Helm helm_;
    Cockpit cockpit_;
    Output* output_ = nullptr;  // That of the step in hand.
    bool diving_ = false;       // The controls are dead until it is nearly too late.

private:
    Orders player_orders(const Controls& controls);
    void sound_warnings();

    Robot own_robot_;  // For pilot=auto.
    Robot bot_;
};

inline bool is_manned(const Choices& choices) { return choices[option::pilot] == Pilot::human; }

}  // namespace dstar
