// Which driver answers for each part of the seam on a PC. boot/main.cpp starts them.
#include "kernel/platform.h"

#include "drivers/board/pit.h"
#include "drivers/board/power.h"
#include "drivers/board/serial.h"
#include "drivers/disk/disk.h"
#include "drivers/input/gameport.h"
#include "drivers/input/keyboard.h"
#include "drivers/input/mouse.h"
#include "drivers/ne2000/card.h"
#include "drivers/ne2000/find.h"
#include "drivers/sound/digital.h"
#include "drivers/sound/opl2.h"
#include "drivers/sound/speaker.h"
#include "drivers/video/video.h"
#include "kernel/base/format.h"
#include "kernel/x86/interrupts.h"
#include "kernel/x86/machine.h"

namespace platform {
namespace {

static_assert(ticks_per_second == pit::ticks_per_second && timestamp_hertz == pit::input_hertz);
static_assert(synthesiser_voices == opl2::channels);

constinit Optional<ne2000::Identity> network_card_found;
constinit ne2000::Card network_card;

FixedString<80> describe_network_card() {
    const ne2000::Identity& card = *network_card_found;
    return format<80>("NE2000 at {} port {:x}h, {}-bit", card.slot == ne2000::Slot::pci ? "PCI" : "ISA",
                      card.chip.port(), card.chip.layout().wide ? 16 : 8);
}

}  // namespace

uint32_t ticks() { return pit::ticks(); }
uint32_t timestamp() { return pit::timestamp(); }
uint32_t uptime_seconds() { return (pit::ticks() - pit::first_tick) / ticks_per_second; }
uint16_t clock_noise() { return pit::count(); }
void wait_for_interrupt() { interrupts::wait(); }

Screen& screen() { return video::screen(); }
const Font& font() { return video::font(); }
Error check_for_glow() { return video::check_for_glow(); }

ErrorOr<GlowScreen*> start_glow() {
    digital::finish();  // A BIOS may take a second to change mode.
    return video::start_glow();
}

void stop_glow() {
    digital::finish();
    video::stop_glow();
}

Optional<KeyPress> next_key_press() { return keyboard::next_press(); }
const KeySet& held_keys() { return keyboard::held(); }
bool restart_asked() { return keyboard::restart_asked(); }
void forget_restart() { keyboard::forget_restart(); }
StickSample sample_sticks(uint8_t wanted_axes) { return gameport::sample(wanted_axes); }
MouseReport take_mouse_report() { return mouse::take_report(); }
void forget_mouse() { mouse::forget(); }

void sound_speaker(uint32_t hertz) { speaker::sound(hertz); }
bool has_synthesiser() { return opl2::present(); }
void sound_voice(int voice, const Tone& tone) { opl2::sound(voice, tone); }
void silence_synthesiser() { opl2::silence(); }
bool has_sound_card() { return digital::present(); }
void play_samples(SampleSource source) { digital::play(source); }

BlockDevice* disk() {
    digital::finish();
    return disk::home();
}

void release_disk() { disk::stop_motor(); }

bool find_network_card(uint16_t port) {
    const Optional<ne2000::Identity> found = port == 0 ? ne2000::find() : ne2000::find_at(port);
    if (!found) return false;
    stop_network_card();
    network_card_found = found;
    return true;
}

bool has_network_card() { return network_card_found.has_value(); }

net::Device& start_network_card() {
    network_card.start(*network_card_found);
    return network_card;
}

void stop_network_card() {
    if (network_card_found) network_card_found->chip.stop();
}

void write_log(StringView text) { serial::write(text); }
size_t log_room() { return serial::write_room(); }
void flush_log() { serial::flush(); }
Optional<uint8_t> read_log() { return serial::read(); }

void reboot() {
    digital::finish();  // A reset need not reach the card, whose DMA would run on.
    power::reboot();
}

void switch_off() {
    digital::finish();
    power::switch_off();
}

FixedString<80> describe(Part part) {
    switch (part) {
        case Part::boot: return machine::booted_from();
        case Part::cpu: return machine::cpu_name();
        case Part::memory:
            return format<80>("{} KB, of which Phosphor uses {} KB", machine::memory_kilobytes(),
                              machine::kernel_kilobytes());
        case Part::video: return video::description();
        case Part::keyboard: return keyboard::description();
        case Part::mouse: return mouse::description();
        case Part::sound_card: return digital::description();
        case Part::network_card: return describe_network_card();
    }
    return {};
}

StringView boot_warning() { return keyboard::warning(); }

}  // namespace platform
