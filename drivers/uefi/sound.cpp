#include "drivers/uefi/sound.h"

namespace uefi::sound {

void init() {}
FixedString<80> description() { return "none"; }
void finish() {}
void stop() {}
void sound_speaker(uint32_t /*hertz*/) {}
bool has_card() { return false; }
void play(SampleSource /*source*/) {}

}  // namespace uefi::sound
