// dstar: a campaign against robots, which waits for as long as there are other machines to fight.
#pragma once

#include "games/dstar/lan_sortie.h"
#include "games/dstar/solo_sortie.h"

namespace dstar {

class DstarGame final : public Game {
public:
    // From the last player's leaving until the campaign goes on, to take in where it stood.
    static constexpr int return_frames = frames_in(3.0);

    explicit DstarGame(const Setup& setup, uint16_t peer_port = game_port);

    void step(const Input& input, Output& output) override;
    void draw(Canvas& canvas) const override;
    Controls bot() override { return shared_.flying() ? shared_.bot() : solo_.bot(); }

    uint32_t score() const override;
    bool over() const override { return solo_.over(); }
    uint32_t digest() const override { return solo_.digest(); }
    StringView outcome() const override { return solo_.outcome(); }
    bool has_company() const override { return shared_.flying() || frames_to_return_ > 0; }
    void leave(Output& output) override;

    // The one that is on the screen.
    const Battle& battle() const { return shared_.flying() ? shared_.battle() : solo_.battle(); }
    const Lan& lan() const { return shared_.lan(); }

private:
    void follow_company();

    bool networked_;
    bool manned_;  // A robot on the network has no campaign.
    SoloSortie solo_;
    LanSortie shared_;
    int frames_to_return_ = 0;
};

}  // namespace dstar
