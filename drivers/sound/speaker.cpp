#include "drivers/sound/speaker.h"

#include "drivers/board/pit.h"
#include "kernel/base/algorithm.h"
#include "kernel/x86/cpu.h"

namespace speaker {
namespace {

constexpr Port channel2_count{0x42};
constexpr Port pit_control{0x43};
constexpr uint8_t channel2_square_wave = 0b10'11'011'0;  // Channel 2, low byte then high, mode 3, binary.

uint32_t sounding_hertz;

void connect(bool connected) { system_control::set(system_control::speaker_gate_and_data, connected); }

}  // namespace

void sound(uint32_t hertz) {
    if (hertz == sounding_hertz) return;
    const bool was_silent = sounding_hertz == 0;
    sounding_hertz = hertz;
    if (hertz == 0) return connect(false);

    // A new count alone takes effect at the end of the half wave; setting the mode again would click.
    if (was_silent) pit_control.write(channel2_square_wave);
    const uint32_t count = min(pit::input_hertz / hertz, uint32_t{UINT16_MAX});
    channel2_count.write(count);
    channel2_count.write(count >> 8);
    if (was_silent) connect(true);
}

}  // namespace speaker
