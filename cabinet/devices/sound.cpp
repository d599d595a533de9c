#include "cabinet/devices/sound.h"

#include "cabinet/devices/sound_choice.h"
#include "games/lib/random.h"
#include "kernel/audio/synthesiser.h"
#include "kernel/platform.h"

namespace sound {
namespace {

static_assert(Mixer::voices_max <= platform::synthesiser_voices);

constexpr uint32_t tick_milliseconds = 1000 / platform::ticks_per_second;
constexpr uint32_t catch_up_ticks_max = 100;

constinit Mixer mixer;
constinit Synthesiser synthesiser;  // Only the interrupt touches it.
constinit Random hiss;
constinit Optional<Choice> device_in_use;  // Looked up after each silence, since a disk may bring another choice.
bool silenced;
bool is_muted;
bool may_be_sounding;
uint32_t last_tick;
uint32_t updates;

// Keeps the interrupt away from the mixer for a scope. If it comes meanwhile, it plays the same tones a little longer.
struct MixerLock {
    MixerLock() { set(true); }
    ~MixerLock() { set(false); }

    static void set(bool value) {
        __atomic_signal_fence(__ATOMIC_SEQ_CST);
        held = value;
        __atomic_signal_fence(__ATOMIC_SEQ_CST);
    }

    static inline volatile bool held;
};

// Runs in the timer's interrupt. The cues keep time by the samples, whatever the frame loop is doing.
bool next_samples(Span<int16_t> block) {
    if (!MixerLock::held) {
        if (silenced) synthesiser.damp();
        silenced = false;
        if (device_in_use == Choice::digital) synthesiser.follow(mixer);
    }
    return synthesiser.render(block);
}

void wake_device() {
    may_be_sounding = true;
    if (!device_in_use) device_in_use = device();
    if (device_in_use == Choice::digital) platform::play_samples(next_samples);
}

// Neither the speaker nor the AdLib has noise of a chosen pitch, so they jump about that pitch every tick.
Tone roughened(Tone tone) {
    if (tone.timbre == Timbre::noise) tone.hertz = min(tone.hertz / 2 + hiss.below(tone.hertz), UINT16_MAX);
    return tone;
}

// The chip is slow to write, so noises take turns at jumping.
void send_to_adlib() {
    for (int voice = 0; voice < Mixer::voices_max; ++voice) {
        if (!mixer.needs_attention(voice)) continue;
        const Tone tone = mixer.tone(voice);
        const bool noise_goes_on = tone.timbre == Timbre::noise && tone.hertz != 0 && !tone.struck;
        if (!noise_goes_on || (updates + voice) % 2 == 0) platform::sound_voice(voice, roughened(tone));
    }
    ++updates;
}

}  // namespace

void play(const Cue& cue) {
    if (is_muted) return;
    const MixerLock lock;
    mixer.play(cue);
    wake_device();
}

void sustain(const Cue& cue, int pitch_percent) {
    if (is_muted) return;
    const MixerLock lock;
    mixer.sustain(cue, pitch_percent);
    wake_device();
}

void end_step() {
    const MixerLock lock;
    mixer.end_step();
}

void silence() {
    const MixerLock lock;
    mixer.silence();
    platform::sound_speaker(0);
    if (platform::has_synthesiser()) platform::silence_synthesiser();
    silenced = true;
    may_be_sounding = false;
    device_in_use.reset();
}

void set_muted(bool muted) {
    is_muted = muted;
    if (muted) silence();
}

bool muted() { return is_muted; }

void update() {
    const uint32_t ticks = platform::ticks() - last_tick;
    last_tick += ticks;
    if (!may_be_sounding || ticks == 0) return;
    const MixerLock lock;
    if (device_in_use == Choice::digital) {
        platform::play_samples(next_samples);  // The machine may have had to stop the card.
    } else {
        mixer.advance(static_cast<int>(min(ticks, catch_up_ticks_max) * tick_milliseconds));
        if (device_in_use == Choice::speaker) platform::sound_speaker(roughened(mixer.foremost_tone()).hertz);
        if (device_in_use == Choice::adlib) send_to_adlib();
        mixer.mark_heard();
    }
    may_be_sounding = !mixer.silent();
}

}  // namespace sound
