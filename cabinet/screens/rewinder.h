// Plays a recording, and can go back in it. A game can only go forwards, so it goes on again from a copy of an earlier
// state, or from the start. The copies are kept in the memory that the game leaves spare.
#pragma once

#include "cabinet/records/recording.h"
#include "cabinet/running_game.h"

class Rewinder {
public:
    static constexpr uint32_t frames_between_copies = frames_in(10);

    Rewinder(RunningGame& running, const Recording& recording);

    // False at the end.
    bool step();
    // To that frame or an earlier one.
    void go_back_before(uint32_t frame);
    uint32_t frame() const { return frame_; }

private:
    Span<uint8_t> copy_at(uint32_t number) const;

    RunningGame& running_;
    const Recording& recording_;
    Playback playback_;
    uint32_t frame_ = 0;
    // Copy n is of frame n × frames_between_copies. Those from `oldest_` up to `end_` are kept, in a ring.
    uint32_t room_;
    uint32_t oldest_ = 0;
    uint32_t end_ = 0;
};
