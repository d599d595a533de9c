// The fight with other machines' ships.
#pragma once

#include "games/dstar/lan.h"
#include "games/dstar/sortie.h"

namespace dstar {

class LanSortie final : public Sortie, private Lan::Observer {
public:
    LanSortie(const Setup& setup, uint16_t peer_port);

    // Until it is first launched, and whenever it is grounded, a step only keeps the session going.
    void step(const Input& input, Output& output);
    void launch();
    void ground();
    bool flying() const { return flying_; }

    void draw(Canvas& canvas) const { cockpit_.draw(canvas, situation()); }
    void leave(Output& output) { lan_.leave(output); }
    const Lan& lan() const { return lan_; }

private:
    void on_hit(const Ship& shooter, const Ship& victim, const Hit& hit) override;
    void on_destroyed(const Ship& victim, Tag killer) override;
    void announce_death(StringView victim, StringView killer, bool by_player) override;
    void on_explosion(const Ship& ship) override { show_explosion(ship); }
    Situation situation() const { return {battle_, helm_, nullptr, &lan_.session(), diving_}; }

    Lan lan_;
    bool flying_ = false;
};

}  // namespace dstar
