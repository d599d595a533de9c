// dstar: a campaign against robots, which waits for as long as there are other machines to fight.
#pragma once

#include "games/dstar/bot.h"
#include "games/dstar/network/lan.h"
#include "games/dstar/view/view.h"

namespace dstar {

class Dstar final : public Game {
public:
    // From the last player's leaving until the campaign goes on, to take in where it stood.
    static constexpr int return_frames = frames_in(3.0);

    explicit Dstar(const Setup& setup, uint16_t peer_port = game_port);

    void step(const Input& input, Output& output) override;
    void draw(Canvas& canvas) const override;
    Controls bot() override { return (shared_.in_play() ? shared_bot_ : solo_bot_).controls(shown()); }

    uint32_t score() const override;
    bool over() const override { return solo_.over(); }
    uint32_t digest() const override { return solo_.digest(); }
    StringView outcome() const override { return solo_.outcome(); }
    bool has_company() const override { return shared_.in_play() || frames_to_return_ > 0; }
    void leave(Output& output) override;

    const World& shown() const { return shared_.in_play() ? shared_ : solo_; }
    const Lan& lan() const { return lan_; }

private:
    void switch_worlds();
    void enter_shared_world();

    bool networked_;
    bool manned_;  // A robot on the network has no campaign.
    uint32_t best_score_;
    World solo_;
    World shared_;
    Lan lan_;
    Bot solo_bot_{solo_};
    Bot shared_bot_{shared_};
    View solo_view_{networked_ ? &lan_.session() : nullptr};
    View shared_view_{&lan_.session()};
    int frames_to_return_ = 0;
};

}  // namespace dstar
