#include "drivers/sound/opl2.h"

#include "drivers/sound/opl2_pitch.h"
#include "kernel/base/array.h"
#include "kernel/x86/cpu.h"

namespace opl2 {
namespace {

constexpr Port address_and_status{0x388};
constexpr Port data{0x389};

// The chip needs 3.3 µs after an address and 23 µs after data. A status read takes about one on the ISA bus.
constexpr int reads_after_address = 6;
constexpr int reads_after_data = 35;
constexpr int reads_for_timer1 = 200;  // Its shortest period is 80 µs.

constexpr uint8_t test_register = 0x01;
constexpr uint8_t waveforms_enabled = 0x20;
constexpr uint8_t timer1_count = 0x02;
constexpr uint8_t timer_control = 0x04;
constexpr uint8_t mask_both_timers = 0x60;
constexpr uint8_t clear_timer_flags = 0x80;
constexpr uint8_t start_timer1_only = 0x21;
constexpr uint8_t timer_flags = 0xE0;
constexpr uint8_t timer1_expired = 0xC0;
constexpr uint8_t speech_and_split = 0x08;
constexpr uint8_t depth_and_rhythm = 0xBD;

// One of each for every operator.
constexpr uint8_t character = 0x20;
constexpr uint8_t sustaining = 0x20;  // The low four bits multiply the frequency.
constexpr uint8_t attenuation = 0x40;
constexpr uint8_t attenuation_max = 63;  // In steps of 0.75 dB.
constexpr uint8_t attack_and_decay = 0x60;
constexpr uint8_t sustain_and_release = 0x80;
constexpr uint8_t quiet_and_quickest = 0xFF;
constexpr uint8_t waveform = 0xE0;
constexpr uint8_t sine_wave = 0;

// One of each for every channel.
constexpr uint8_t f_number_low = 0xA0;
constexpr uint8_t key_and_block = 0xB0;
constexpr uint8_t key_on = 0x20;
constexpr uint8_t feedback_and_connection = 0xC0;
constexpr uint8_t both_speakers = 0x30;  // For an OPL3 that was left in stereo.

constexpr Array<uint8_t, channels> modulator_of{{0x00, 0x01, 0x02, 0x08, 0x09, 0x0A, 0x10, 0x11, 0x12}};
constexpr uint8_t carrier_after_modulator = 3;

struct Operator {
    uint8_t multiple;
    uint8_t attenuation;
    uint8_t attack_and_decay;
    uint8_t sustain_and_release;
};

struct Patch {
    Operator modulator;
    Operator carrier;
    uint8_t feedback;
};

// In the order of Timbre. The carriers leave room for several to sound at once.
constexpr Array<Patch, 6> patches{{
    {{1, 63, 0x00, 0x0F}, {1, 9, 0xE0, 0x09}, 0},   // pure: the carrier alone.
    {{2, 31, 0xF0, 0x09}, {1, 10, 0xF0, 0x0A}, 6},  // square: a 2:1 ratio gives the odd harmonics.
    {{1, 27, 0xF6, 0x38}, {1, 5, 0xF4, 0x28}, 4},   // bass: bright at first, like a plucked string.
    {{1, 18, 0xF0, 0x09}, {1, 10, 0xE0, 0x09}, 6},  // buzz: feedback turns the sine into a saw.
    {{7, 30, 0xF5, 0x85}, {1, 6, 0xF4, 0x55}, 0},   // bell: a high partial that dies first.
    {{0, 5, 0xF0, 0x01}, {1, 9, 0xF3, 0x38}, 6},    // noise: feedback at the edge of chaos, so that it keeps a pitch.
}};

// Each write holds the CPU up for 40 µs or more, so those that would change nothing are left out.
Array<uint8_t, 256> registers;

uint8_t read_status(int times) {
    while (--times > 0) address_and_status.read();
    return address_and_status.read();
}

void write(uint8_t index, uint8_t value) {
    address_and_status.write(index);
    read_status(reads_after_address);
    data.write(value);
    read_status(reads_after_data);
    registers[index] = value;
}

void update(uint8_t index, uint8_t value) {
    if (registers[index] != value) write(index, value);
}

uint8_t reset_timers() {
    write(timer_control, mask_both_timers);
    write(timer_control, clear_timer_flags);
    return read_status(1);
}

bool detect() {
    const uint8_t before = reset_timers();
    write(timer1_count, UINT8_MAX);
    write(timer_control, start_timer1_only);
    // An emulated bus is far quicker than a real one, so look more than once.
    uint8_t after = 0;
    for (int looks = 0; looks < 100 && (after & timer_flags) == 0; ++looks) after = read_status(reads_for_timer1);
    reset_timers();
    return (before & timer_flags) == 0 && (after & timer_flags) == timer1_expired;
}

void load_operator(uint8_t slot, const Operator& settings, int quieter, void (*set)(uint8_t, uint8_t)) {
    set(character + slot, sustaining | settings.multiple);
    set(attenuation + slot, min(settings.attenuation + quieter, attenuation_max));
    set(attack_and_decay + slot, settings.attack_and_decay);
    set(sustain_and_release + slot, settings.sustain_and_release);
}

void load_patch(int channel, Timbre timbre, int volume, void (*set)(uint8_t, uint8_t)) {
    const Patch& patch = patches[static_cast<size_t>(timbre)];
    const int quieter = max(100 - volume, 0) / 6;  // Half volume is 6 dB down.
    load_operator(modulator_of[channel], patch.modulator, 0, set);
    load_operator(modulator_of[channel] + carrier_after_modulator, patch.carrier, quieter, set);
    set(feedback_and_connection + channel, both_speakers | patch.feedback << 1);
}

void release(int channel) { update(key_and_block + channel, registers[key_and_block + channel] & ~key_on); }

bool found = false;

}  // namespace

bool present() { return found; }

void init() {
    found = detect();
    if (!found) return;
    write(test_register, waveforms_enabled);
    write(speech_and_split, 0);
    write(depth_and_rhythm, 0);
    for (int channel = 0; channel < channels; ++channel) {
        write(key_and_block + channel, 0);
        write(f_number_low + channel, 0);
        write(waveform + modulator_of[channel], sine_wave);
        write(waveform + modulator_of[channel] + carrier_after_modulator, sine_wave);
        load_patch(channel, Timbre::square, 0, write);
    }
}

void sound(int channel, const Tone& tone) {
    if (tone.hertz == 0 || tone.struck) release(channel);
    if (tone.hertz == 0) return;
    if ((registers[key_and_block + channel] & key_on) == 0) load_patch(channel, tone.timbre, tone.volume, update);
    const Pitch pitch = pitch_of(tone.hertz);
    if (tone.timbre != Timbre::noise) update(f_number_low + channel, pitch.f_number);  // Noise need not be in tune.
    update(key_and_block + channel, key_on | pitch.block << 2 | pitch.f_number >> 8);
}

void silence() {
    for (int channel = 0; channel < channels; ++channel) {
        update(sustain_and_release + modulator_of[channel] + carrier_after_modulator, quiet_and_quickest);
        release(channel);
    }
}

}  // namespace opl2
