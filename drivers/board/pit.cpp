#include "drivers/board/pit.h"

#include "kernel/x86/cpu.h"
#include "kernel/x86/interrupts.h"
#include "kernel/x86/pic.h"

namespace pit {
namespace {

static_assert(watchdog::ticks_max == watchdog::seconds_max * ticks_per_second);

constexpr int irq = 0;
constexpr Port channel_0{0x40};
constexpr Port control{0x43};

constexpr uint8_t latch_count = 0x00;
constexpr uint8_t rate_generator = 0x34;  // Mode 2, which counts down by one, once a period.
constexpr uint8_t square_wave = 0x36;     // Mode 3, as the BIOS sets it.
constexpr uint16_t longest_period = 0;

volatile uint32_t tick_count = first_tick;
uint32_t last_timestamp;
bool answering;
void (*tick_handler)();

void program(uint8_t mode, uint16_t period) {
    const InterruptsOff guard;
    control.write(mode);
    channel_0.write(period);
    channel_0.write(period >> 8);
}

void on_tick() {
    tick_count = tick_count + 1;
    watchdog::ticks = watchdog::ticks + 1;
    if (answering) system_control::set(system_control::clear_timer_request, true);
    if (tick_handler != nullptr) tick_handler();
}

}  // namespace

void answer_each_tick() { answering = true; }

void start() {
    program(rate_generator, counts_per_tick);
    interrupts::set_irq_handler(irq, on_tick);
}

void call_each_tick(void (*handler)()) { tick_handler = handler; }

void use_bios_rate() { program(square_wave, longest_period); }

uint32_t ticks() { return tick_count; }

uint32_t timestamp() {
    const InterruptsOff guard;
    const uint32_t elapsed = counts_per_tick - count();
    const bool tick_uncounted = pic::timer_pending() && elapsed < counts_per_tick / 2;
    const uint32_t now = (tick_count + (tick_uncounted ? 1 : 0)) * counts_per_tick + elapsed;

    // An emulator may raise the interrupt well after the count starts again. Time must not run back.
    if (last_timestamp - now > counts_per_tick) last_timestamp = now;
    return last_timestamp;
}

uint16_t count() {
    const InterruptsOff guard;
    control.write(latch_count);
    const uint8_t low = channel_0.read();
    return channel_0.read() << 8 | low;
}

}  // namespace pit
