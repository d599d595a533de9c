// Keeps the keys of one screen from acting in the next.
#pragma once

#include "cabinet/input.h"
#include "games/lib/frame_time.h"

class LeftoverKeys {
public:
    // The key that ended a screen counts for nothing until it has been let go.
    void ended_screen(Key key) { ending_key_ = key; }
    bool repeats_ending(const Tap& tap) {
        if (tap.key == ending_key_ && !tap.repeat) ending_key_ = Key::none;
        return tap.key == ending_key_ && tap.repeat;
    }
    void leave_out_ending(InputState& input) {
        if (!input.held.contains(ending_key_)) ending_key_ = Key::none;
        input.held.set(ending_key_, false);
    }

    // A key that was used in play is being hammered until it has had a rest, which is longer if it could confirm.
    void await_rest(Key key, uint32_t frame) {
        constexpr uint32_t short_rest = frames_in(0.4);
        constexpr uint32_t long_rest = frames_in(1.0);
        if (key == Key::none || key == Key::escape) return;
        const bool confirms = Tap{key}.intent() >= Intent::accept || key == Key::q;
        rested_at_[static_cast<size_t>(key)] = frame + (confirms ? long_rest : short_rest);
    }
    bool hammered(Key key, uint32_t frame) const { return frame < rested_at_[static_cast<size_t>(key)]; }

private:
    Key ending_key_ = Key::none;
    Array<uint32_t, 256> rested_at_{};
};
