// Shares a few voices among the cues that are playing, and follows each through its notes.
#pragma once

#include "kernel/audio/cue.h"
#include "kernel/base/array.h"

class Mixer {
public:
    static constexpr int voices_max = 6;  // When all are busy, a cue replaces the least, unless that outranks it.

    void play(const Cue& cue);
    void sustain(const Cue& cue, int pitch_percent);
    // Ends the sustained cues that were not asked for since the last call.
    void end_step();
    void silence() { voices_ = {}; }
    bool silent() const;

    // A sound that has not been heard yet does not move on.
    void advance(int milliseconds);

    // False for a voice that is free, and already was when last heard.
    bool needs_attention(int voice) const {
        return voices_[voice].cue != nullptr || voices_[voice].heard || voices_[voice].struck;
    }
    // Silence for a voice that is free or resting.
    Tone tone(int voice) const;
    // How much of a busy voice's cue is still to come. A sustained one never runs down.
    int percent_left(int voice) const;
    // For the speaker, which has one voice: the sounding one of the highest priority, and then the newest.
    Tone foremost_tone() const;
    void mark_heard();

private:
    struct Voice {
        const Cue* cue = nullptr;
        const Cue* last_cue = nullptr;
        uint32_t serial = 0;
        size_t note = 0;
        int elapsed_milliseconds = 0;
        int pitch_percent = 0;
        bool sustained = false;
        bool renewed = false;
        bool heard = false;
        bool struck = false;

        bool outranks(const Voice& other) const;
    };

    Voice* voice_for(const Cue& cue);
    static int thrift(const Voice& free, const Cue& cue);
    static void advance(Voice& voice, int milliseconds);

    Array<Voice, voices_max> voices_{};
    uint32_t cues_started_ = 0;
};
