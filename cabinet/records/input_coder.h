// Turns each frame's controls into questions for a range coder, and back.
#pragma once

#include "cabinet/bindings.h"
#include "cabinet/records/range_coder.h"

class InputCoder {
public:
    explicit InputCoder(const RangeCoder& coder) : coder_(coder) {}

    // Writes one frame, or ignores `players` and reads one.
    Players code(const Players& players);
    const RangeCoder& coder() const { return coder_; }

private:
    static constexpr int quiet_frames_max = 15;
    static constexpr int speeds = 7;

    struct ActionOdds {
        Odds in_set[actions_max][2];  // By whether it was held.
        Odds more_follow[actions_max];
    };

    // What a player did last, and what has been learnt of them.
    struct History {
        Controls controls;
        int quiet_frames = 0;  // Since a held bit changed.
        int8_t move_x = 0;
        int8_t move_y = 0;
        Odds any_held[quiet_frames_max + 1];
        Odds any_pressed;
        Odds any_move[2];
        ActionOdds held;
        ActionOdds pressed;
    };

    void code_buttons(History& history, const Controls& now);
    void code_axes(History& history, const Controls& now);
    uint32_t code_set(Odds& any, ActionOdds& odds, uint32_t was_held, uint32_t set);
    int8_t code_move(int8_t last_move, uint8_t move);

    RangeCoder coder_;
    Array<History, players_max> histories_{};
    Odds move_bits_[speeds][256];  // By the last move, and then by the bits so far.
};
