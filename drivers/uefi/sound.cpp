// HD Audio and the PC speaker. The drivers are the PC's; only finding the card and the tick differ.
#include "drivers/uefi/sound.h"

#include "drivers/sound/hda_controller.h"
#include "drivers/sound/hda_snoop.h"
#include "drivers/sound/speaker.h"
#include "drivers/uefi/pci.h"
#include "drivers/uefi/tick.h"
#include "kernel/audio/sample_stream.h"
#include "kernel/x86/cpu.h"

namespace uefi::sound {
namespace {

constinit hda::Controller controller;
constinit SampleStream stream;
bool found;

bool open(EFI_HANDLE handle) {
    boot().DisconnectController(handle, nullptr, nullptr);  // Some firmware has a driver, for a chime.
    const pci::Device device(handle);
    volatile uint8_t* registers = device.registers();
    if (registers == nullptr) return false;
    const auto shared = device.share_memory(sizeof(hda::Controller::Memory));
    if (!shared || !device.enable()) return false;
    hda::enable_snooping(device);
    device.change(::pci::command, 0, ::pci::interrupt_disable);
    if (controller.open(registers, *static_cast<hda::Controller::Memory*>(shared->memory), shared->bus_address))
        return true;
    device.disable_dma();
    return false;
}

// The firmware may tick much faster than the stream expects to be fed.
void feed() {
    static uint32_t last_tick;
    const uint32_t now = platform::ticks();
    if (now != last_tick) stream.feed();
    last_tick = now;
}

}  // namespace

void init() {
    for (EFI_HANDLE handle : pci::find(pci::Kind::hd_audio)) found = found || open(handle);
    if (found) tick::call_each(feed);
}

FixedString<80> description() { return "HD Audio card"; }

void finish() {
    stream.finish();
    const uint32_t began = platform::ticks();
    while (stream.running() && platform::ticks() - began < SampleStream::finish_ticks_max) tick::wait();
    stop();
}

void stop() {
    const InterruptsOff guard;
    stream.stop();
}

void sound_speaker(uint32_t hertz) { speaker::sound(hertz); }

bool has_card() { return found; }

void play(SampleSource source) {
    if (!stream.running()) stream.start(controller, source);
}

}  // namespace uefi::sound
