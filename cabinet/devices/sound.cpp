#include "cabinet/devices/sound.h"

#include "cabinet/records/saves.h"
#include "games/lib/random.h"
#include "kernel/audio/mixer.h"
#include "kernel/platform.h"

namespace sound {
namespace {

static_assert(Mixer::voices_max <= platform::synthesiser_voices);

constexpr StringView record_name = "sound";
constexpr uint32_t tick_milliseconds = 1000 / platform::ticks_per_second;
constexpr uint32_t catch_up_ticks_max = 100;

enum class Device : uint8_t { none, speaker, adlib };

constinit Mixer mixer;
constinit Random hiss;
constinit Optional<Device> device_in_use;  // Looked up after each silence, since a disk may bring another choice.
bool is_muted;
bool may_be_sounding;
uint32_t last_tick;
uint32_t updates;

Device chosen_device() {
    const Choice choice = chosen();
    if (choice == Choice::off) return Device::none;
    return platform::has_synthesiser() && choice != Choice::speaker ? Device::adlib : Device::speaker;
}

// Neither device has noise of a chosen pitch, so it is imitated by jumping about that pitch every tick.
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

void send_to_device() {
    if (!device_in_use) device_in_use = chosen_device();
    if (device_in_use == Device::speaker) platform::sound_speaker(roughened(mixer.foremost_tone()).hertz);
    if (device_in_use == Device::adlib) send_to_adlib();
    mixer.mark_heard();
    may_be_sounding = !mixer.silent();
}

}  // namespace

void play(const Cue& cue) {
    if (is_muted) return;
    mixer.play(cue);
    may_be_sounding = true;
}

void sustain(const Cue& cue, int pitch_percent) {
    if (is_muted) return;
    mixer.sustain(cue, pitch_percent);
    may_be_sounding = true;
}

void end_step() { mixer.end_step(); }

void silence() {
    mixer.silence();
    platform::sound_speaker(0);
    if (platform::has_synthesiser()) platform::silence_synthesiser();
    may_be_sounding = false;
    device_in_use.reset();
}

Error choose(Choice choice) {
    silence();
    is_muted = false;
    const uint8_t saved[] = {static_cast<uint8_t>(choice)};
    return saves::set_record(record_name, saved);
}

Choice chosen() {
    const Bytes saved = saves::record(record_name);
    const bool known = saved.size() == 1 && saved[0] <= static_cast<uint8_t>(Choice::off);
    return known ? static_cast<Choice>(saved[0]) : Choice::automatic;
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
    mixer.advance(static_cast<int>(min(ticks, catch_up_ticks_max) * tick_milliseconds));
    send_to_device();
}

StringView description() {
    switch (chosen_device()) {
        case Device::adlib: return "AdLib (OPL2)";
        case Device::speaker: return platform::has_synthesiser() ? "PC speaker (there is also an AdLib)" : "PC speaker";
        default: return "off";
    }
}

}  // namespace sound
