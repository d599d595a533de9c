// Both machines run the whole game and exchange only their players' moves. A frame is played once
// both moves for it are known, so each move is made a few frames early, and is repeated in every
// datagram until the other side has it.
#pragma once

#include "games/lib/link/wire.h"

namespace linked {

using Moves = Array<Controls, players_max>;

class Lockstep {
public:
    static constexpr uint32_t input_delay = 3;  // Frames.

    // Adds to this player's next move, so that a tap during a wait is not lost.
    void steer(const Controls& controls);

    // The next frame's moves, this side's first, if both are known. Play it, then call `record`.
    Optional<Moves> next_frame();
    void record(uint32_t digest);

    void write(Message& message) const;
    // False if the other side's digest differs from ours for the same frame.
    [[nodiscard]] bool read(const Message& message);

    bool other_caught_up() const { return other_played_ >= played_; }

private:
    // Neither side can be more than input_delay + 1 frames ahead, so this is ample.
    static constexpr uint32_t window = Message::moves_max;

    template <class T>
    struct Ring {
        Array<T, window> items{};
        T& operator[](uint32_t frame) { return items[frame % window]; }
        const T& operator[](uint32_t frame) const { return items[frame % window]; }
    };

    Controls pending_;
    Ring<Controls> ours_;
    Ring<Controls> theirs_;
    Ring<uint32_t> digests_;       // After that many frames.
    uint32_t made_ = input_delay;  // The first moves are empty.
    uint32_t acknowledged_ = 0;
    uint32_t received_ = 0;
    uint32_t played_ = 0;
    uint32_t other_played_ = 0;
};

}  // namespace linked
