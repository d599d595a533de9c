// Turns the mixer's tones into samples, a block at a time. The block's length sets the sample rate.
#pragma once

#include "kernel/audio/mixer.h"
#include "kernel/audio/oscillators.h"
#include "kernel/audio/sound_card.h"

class Synthesiser {
public:
    // No sample is further from zero. When the voices would add up to more, all are turned down together.
    static constexpr int ceiling = 26000;

    // Takes the tones for the next block, and moves the mixer on by as much. Without it, the last ones carry on.
    void follow(Mixer& mixer);
    // Ends every sound within the next block, rather than letting it ring.
    void damp();
    // False if the block is silent.
    bool render(Span<int16_t> block);

private:
    static constexpr int full = 1 << 12;

    // A level only ever moves along a ramp one block long, which is why nothing clicks.
    struct Wave {
        Timbre timbre = Timbre::pure;
        int hertz = 0;
        int freshness = 0;  // Falls from `full` after the strike. Loudness and brightness follow it.
        int level = 0;      // The peak, at the end of the last block.
        int overtone_level = 0;
        Oscillator oscillator{};
        Oscillator overtone{};
        Noise noise{};
    };

    struct Voice {
        Wave wave;
        Wave replaced;  // Fades out under the start of the next.
        int gain = 0;   // Out of `full`.
        bool held = false;
    };

    static int next_level(Voice& voice);
    static void add(Wave& wave, int level, Span<int16_t> block);

    Array<Voice, Mixer::voices_max> voices_{};
    uint32_t strikes_ = 0;  // So that no two noises are alike.
};
