#include "drivers/sound/digital.h"

#include "drivers/board/pit.h"
#include "drivers/sound/hda_pci.h"
#include "drivers/sound/sound_blaster.h"
#include "kernel/audio/sample_stream.h"
#include "kernel/x86/interrupts.h"

namespace digital {
namespace {

[[gnu::section(".bss.low")]] hda::Controller::Memory memory;  // A Sound Blaster uses the same.
constinit SampleStream stream;
SoundCard* card;

}  // namespace

void init() {
    card = hda::find(memory);
    if (card == nullptr) card = sound_blaster::find(memory.ring);
    if (card != nullptr) pit::call_each_tick([] { stream.feed(); });
}

bool present() { return card != nullptr; }

FixedString<80> description() {
    if (card->format == SoundCard::Format::stereo_16_bit_48_khz) return "HD Audio card";
    return sound_blaster::description();
}

void play(SampleSource source) {
    if (!stream.running()) stream.start(*card, source);
}

void finish() {
    stream.finish();
    const uint32_t began = pit::ticks();
    while (stream.running() && pit::ticks() - began < SampleStream::finish_ticks_max) interrupts::wait();
    stop();
}

void stop() {
    const InterruptsOff guard;
    stream.stop();
}

}  // namespace digital
