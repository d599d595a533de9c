#include "drivers/uefi/alarm.h"

#include "drivers/uefi/clock.h"
#include "drivers/uefi/cpu_tables.h"
#include "kernel/x86/cpu.h"

// Shared with interrupt_stubs.asm.
extern "C" {
void alarm_stub();
volatile uint32_t* apic_end_of_interrupt;  // Null for an x2APIC.
}

namespace uefi::alarm {
namespace {

constexpr uint32_t vector = 0xEF;

constexpr uint32_t apic_base_msr = 0x1B;
constexpr uint64_t x2apic_mode = 1 << 10;
constexpr uint64_t apic_exists = 1 << 11;
constexpr uint64_t address_bits = 0x000F'FFFF'FFFF'F000;
constexpr uint32_t first_x2apic_msr = 0x800;

// They are 16 bytes apart in memory, or else consecutive MSRs.
enum Register : uint32_t {
    end_of_interrupt = 0x0B,
    spurious = 0x0F,
    timer = 0x32,
    initial_count = 0x38,
    current_count = 0x39
};
constexpr uint32_t apic_enabled = 1 << 8;
constexpr uint32_t masked = 1 << 16;
constexpr uint32_t periodic = 1 << 17;

volatile uint32_t* registers;  // Null for an x2APIC.

uint64_t read_msr(uint32_t number) {
    uint32_t low = 0;
    uint32_t high = 0;
    asm volatile("rdmsr" : "=a"(low), "=d"(high) : "c"(number));
    return uint64_t{high} << 32 | low;
}

uint32_t read(Register name) { return registers != nullptr ? registers[4 * name] : read_msr(first_x2apic_msr + name); }

void write(Register name, uint32_t value) {
    if (registers != nullptr) registers[4 * name] = value;
    else asm volatile("wrmsr" : : "a"(value), "d"(0), "c"(first_x2apic_msr + name));
}

uint32_t counts_per_millisecond() {
    const InterruptsOff guard;
    write(initial_count, UINT32_MAX);
    const uint64_t start = clock::cycles();
    while (clock::cycles() - start < clock::cycles_per_second() / 100) __builtin_ia32_pause();
    const uint64_t counts = UINT32_MAX - read(current_count);
    return counts * (clock::cycles_per_second() / 1000) / (clock::cycles() - start);
}

}  // namespace

// Firmware may time its delays by the count alone, so that keeps its speed and never stops.
bool start() {
    const uint64_t base = read_msr(apic_base_msr);
    if ((base & apic_exists) == 0) return false;
    if ((base & x2apic_mode) == 0) {
        registers = reinterpret_cast<volatile uint32_t*>(base & address_bits);
        apic_end_of_interrupt = registers + 4 * end_of_interrupt;
    }
    if ((read(spurious) & apic_enabled) == 0 || (read(timer) & masked) == 0) return false;
    cpu_tables::set_stub(vector, alarm_stub);
    set_on(false);
    const uint32_t period = counts_per_millisecond();
    write(initial_count, period);
    return period != 0;
}

void set_on(bool on) { write(timer, vector | periodic | (on ? 0 : masked)); }

}  // namespace uefi::alarm
