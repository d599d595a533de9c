// Which driver answers for each part of the seam under UEFI. boot/uefi/main.cpp starts them.
#include "kernel/platform.h"

#include "drivers/board/power.h"
#include "drivers/board/serial.h"
#include "drivers/uefi/clock.h"
#include "drivers/uefi/disk.h"
#include "drivers/uefi/font.h"
#include "drivers/uefi/keyboard.h"
#include "drivers/uefi/machine.h"
#include "drivers/uefi/mouse.h"
#include "drivers/uefi/network.h"
#include "drivers/uefi/sound.h"
#include "drivers/uefi/tick.h"
#include "drivers/uefi/video/video.h"
#include "kernel/x86/interrupts.h"

namespace platform {
namespace {

// Just short of wrapping, so that a mistake shows at once.
constexpr uint32_t first_tick = 0U - 3 * ticks_per_second;

}  // namespace

uint32_t ticks() { return first_tick + uefi::clock::elapsed(ticks_per_second); }
uint32_t timestamp() { return uefi::clock::elapsed(timestamp_hertz); }
uint32_t uptime_seconds() { return uefi::clock::elapsed(1); }
uint16_t clock_noise() { return uefi::clock::cycles(); }
void wait_for_interrupt() { uefi::tick::wait(); }

Screen& screen() { return uefi::video::screen(); }
const Font& font() { return uefi::font(); }
Error check_for_glow() { return uefi::video::check_for_glow(); }
ErrorOr<GlowScreen*> start_glow() { return &uefi::video::glow_screen(); }
void stop_glow() {}  // Both displays use the one mode.

Optional<KeyPress> next_key_press() {
    watchdog::reset();
    return uefi::keyboard::next_press();
}

const KeySet& held_keys() { return uefi::keyboard::held(); }
bool restart_asked() { return uefi::keyboard::restart_asked(); }
void forget_restart() { uefi::keyboard::forget_restart(); }
MouseReport take_mouse_report() { return uefi::mouse::take_report(); }
void forget_mouse() { uefi::mouse::forget(); }

// A PC with UEFI has no ISA slot for a game port or an AdLib.
StickSample sample_sticks(uint8_t /*wanted_axes*/) { return {}; }
bool has_synthesiser() { return false; }
void sound_voice(int /*voice*/, const Tone& /*tone*/) {}
void silence_synthesiser() {}

void sound_speaker(uint32_t hertz) { uefi::sound::sound_speaker(hertz); }
bool has_sound_card() { return uefi::sound::has_card(); }
void play_samples(SampleSource source) { uefi::sound::play(source); }

BlockDevice* disk() {
    uefi::sound::finish();
    return uefi::disk::home();
}

void release_disk() {}  // Every write has been flushed, and any motor is the firmware's to stop.

bool find_network_card(uint16_t port) { return uefi::network::find(port); }
bool has_network_card() { return uefi::network::present(); }
net::Device& start_network_card() { return uefi::network::start(); }
void stop_network_card() { uefi::network::stop(); }

void write_log(StringView text) { serial::write(text); }
size_t log_room() { return serial::write_room(); }
void flush_log() { serial::flush(); }
Optional<uint8_t> read_log() { return serial::read(); }

void reboot() {
    uefi::sound::finish();  // A reset need not reach the card, whose DMA would run on.
    power::reboot();
}

void switch_off() {
    uefi::sound::finish();
    power::switch_off();
}

FixedString<80> describe(Part part) {
    switch (part) {
        case Part::boot: return uefi::disk::booted_from();
        case Part::cpu: return uefi::machine::describe_cpu();
        case Part::memory: return uefi::machine::describe_memory();
        case Part::video: return uefi::video::description();
        case Part::keyboard: return uefi::keyboard::description();
        case Part::mouse: return uefi::mouse::description();
        case Part::sound_card: return uefi::sound::description();
        case Part::network_card: return uefi::network::description();
    }
    return {};
}

StringView boot_warning() { return uefi::keyboard::warning(); }

}  // namespace platform
