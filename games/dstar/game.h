// dstar: matches, and a campaign against robots that waits for as long as there are other machines to play them with.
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
    uint32_t digest() const override { return (has_campaign_ ? solo_ : shared_).digest(); }
    StringView outcome() const override;
    bool has_company() const override { return networked_ && (shared_.in_play() || frames_to_return_ > 0); }
    void leave(Output& output) override;

    const World& shown() const { return shared_.in_play() ? shared_ : solo_; }
    const Lan& lan() const { return lan_; }

private:
    void switch_worlds();

    bool networked_;
    bool has_campaign_;  // Not if a match was asked for, nor for a robot on the network.
    uint32_t best_score_;
    World solo_;
    World shared_;
    Lan lan_;
    Bot solo_bot_{solo_};
    Bot shared_bot_{shared_};
    View solo_view_{networked_ ? &lan_.session() : nullptr};
    View shared_view_{networked_ ? &lan_.session() : nullptr};
    int frames_to_return_ = 0;
};

}  // namespace dstar
