#include "drivers/uefi/alarm.h"

#include "drivers/uefi/apic.h"
#include "drivers/uefi/clock.h"
#include "drivers/uefi/cpu_tables.h"
#include "kernel/x86/cpu.h"

extern "C" void alarm_stub();  // In interrupt_stubs.asm.

namespace uefi::alarm {
namespace {

constexpr uint32_t vector = 0xEF;
constexpr uint32_t masked = 1 << 16;
constexpr uint32_t periodic = 1 << 17;

uint32_t counts_per_millisecond() {
    const InterruptsOff guard;
    apic::write(apic::initial_count, UINT32_MAX);
    const uint64_t start = clock::cycles();
    while (clock::cycles() - start < clock::cycles_per_second() / 100) __builtin_ia32_pause();
    const uint64_t counts = UINT32_MAX - apic::read(apic::current_count);
    return counts * (clock::cycles_per_second() / 1000) / (clock::cycles() - start);
}

}  // namespace

// Firmware may time its delays by the count alone, so that keeps its speed and never stops.
bool start() {
    if (!apic::find() || (apic::read(apic::timer) & masked) == 0) return false;
    cpu_tables::set_stub(vector, alarm_stub);
    set_on(false);
    const uint32_t period = counts_per_millisecond();
    apic::write(apic::initial_count, period);
    return period != 0;
}

void set_on(bool on) { apic::write(apic::timer, vector | periodic | (on ? 0 : masked)); }

}  // namespace uefi::alarm
