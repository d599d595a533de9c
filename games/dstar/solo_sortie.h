// The campaign against robots. Nothing from the network reaches it, so it replays exactly.
#pragma once

#include "games/dstar/sortie.h"

namespace dstar {

class SoloSortie final : public Sortie {
public:
    explicit SoloSortie(const Setup& setup);

    void step(const Controls& controls, Output& output);
    // `session` is the one that listens for other players meanwhile, or null.
    void draw(Canvas& canvas, const Session* session) const { cockpit_.draw(canvas, situation(session)); }

    const Campaign& campaign() const { return campaign_; }
    bool over() const { return frames_ended_ >= respawn_frames; }
    StringView outcome() const { return outcome_; }
    uint32_t digest() const;

private:
    void on_destroyed(const Ship& victim, Tag killer) override;
    Situation situation(const Session* session = nullptr) const {
        return {battle_, helm_, &campaign_, session, diving_};
    }

    Campaign campaign_;
    int frames_ended_ = 0;
    FixedString<32> outcome_;
};

}  // namespace dstar
