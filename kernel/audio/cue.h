#pragma once

#include "kernel/base/span.h"

// The kind of sound. The speaker has only a square wave, so it imitates noise and ignores the rest.
enum class Timbre : uint8_t { pure, square, bass, buzz, bell, noise };

struct Note {
    uint16_t hertz;               // 0 is a rest.
    uint16_t milliseconds;        // Played in 10 ms ticks.
    uint16_t slide_to_hertz = 0;  // 0 holds the pitch.
};

// What one voice is sounding at this moment.
struct Tone {
    uint16_t hertz = 0;  // 0 is silence.
    Timbre timbre = Timbre::square;
    uint8_t volume = 0;   // Percent.
    bool struck = false;  // A new sound, rather than the last one carried on.
};

// A sound, known by its address: declare it `inline constexpr`, or in one .cpp file.
struct Cue {
    Span<const Note> notes;
    Timbre timbre = Timbre::square;
    uint8_t priority = 0;               // When voices are short, as on the speaker, the highest is heard.
    uint8_t volume = 100;               // Percent. The speaker has only one.
    uint8_t octaves_up_on_speaker = 0;  // It is too small to sound a true bass.
};
