// The seam: all that the shell and the cabinet may ask of a machine. drivers/platform.cpp answers for a PC, and
// tests/unit/machine for a simulated one. A part that is missing is never an error: it is silent, or says so here.
#pragma once

#include "kernel/audio/cue.h"
#include "kernel/audio/sound_card.h"
#include "kernel/base/block_device.h"
#include "kernel/base/error.h"
#include "kernel/base/fixed_string.h"
#include "kernel/base/key.h"
#include "kernel/display/screen.h"
#include "kernel/net/device.h"

namespace platform {

// The clock. Both counts wrap, so compare differences only.
constexpr uint32_t ticks_per_second = 100;
constexpr uint32_t timestamp_hertz = 1193182;
uint32_t ticks();
uint32_t timestamp();
uint32_t uptime_seconds();
// Differs between machines that booted together, and is cheap.
uint16_t clock_noise();
// Halts until the next interrupt, which is at most a tick away.
void wait_for_interrupt();

// The screen is 800×600 packed or 640×480 planar, and black until something is drawn.
Screen& screen();
const Font& font();

// Says what the machine lacks for the glow display, other than speed. It must pass before glow is started.
Error check_for_glow();
// After either of these, screen() may be another, and needs its palette and its picture again. While glow is on, the
// two screens take turns: each must be left black for the other.
ErrorOr<GlowScreen*> start_glow();
void stop_glow();

// The oldest press not yet taken. Taking presses is also what brings the next two up to date.
Optional<KeyPress> next_key_press();
const KeySet& held_keys();
// True from Ctrl-Alt-Del on. Every screen then ends as Esc would end it, and the shell restarts the PC.
bool restart_asked();
void forget_restart();

// Two joysticks, of two axes and two buttons each.
struct StickSample {
    static constexpr int axis_count = 4;
    static constexpr uint8_t all_axes = 0x0F;
    using Counts = Array<uint16_t, axis_count>;

    Counts counts{};       // More is further right or down. They are not calibrated.
    uint8_t answered = 0;  // A bit for each axis that is there.
    uint8_t buttons = 0;   // A bit for each that is down.
};
// Each wanted axis, a bit each, may take a millisecond or two.
StickSample sample_sticks(uint8_t wanted_axes);

struct MouseReport {
    int right = 0;
    int down = 0;
    bool left_button = false;
    bool right_button = false;

    constexpr bool operator==(const MouseReport&) const = default;
};
// All that has happened since the last call.
MouseReport take_mouse_report();
// Drops that instead, and takes the buttons to be up.
void forget_mouse();

// Sound: a speaker with one square wave, and perhaps a synthesiser. Each sounds until it is told otherwise.
constexpr int synthesiser_voices = 9;
void sound_speaker(uint32_t hertz);
bool has_synthesiser();
void sound_voice(int voice, const Tone& tone);
void silence_synthesiser();

// Perhaps also a card that plays samples. Once started, it takes them from `source` inside an interrupt. It stops after
// a long silence, and before the machine does anything that keeps interrupts away, so call this again and again.
bool has_sound_card();
void play_samples(SampleSource source);

// The disk that scores go to, or null if there is no drive. The clock stops while it works, so leave it alone in play.
// Begin each job by reading sector 0, and end it with release_disk.
BlockDevice* disk();
void release_disk();

// Picks the card at that ISA port, or with 0 the first that is found, and leaves it stopped. Sends nothing.
// If there is none, the one picked before stays.
[[nodiscard]] bool find_network_card(uint16_t port);
bool has_network_card();
net::Device& start_network_card();
void stop_network_card();

// The log, which is COM1. Writing never waits: what does not fit is dropped.
void write_log(StringView text);
size_t log_room();
void flush_log();
Optional<uint8_t> read_log();

[[noreturn]] void reboot();
// Returns only if the machine cannot switch itself off.
void switch_off();

// A few words each, for `sysinfo`.
enum class Part : uint8_t { boot, cpu, memory, video, keyboard, mouse, sound_card, network_card };
FixedString<80> describe(Part part);
// What the user should be told at boot, or nothing.
StringView boot_warning();

}  // namespace platform
