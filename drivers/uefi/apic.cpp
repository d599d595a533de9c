#include "drivers/uefi/apic.h"

// For interrupt_stubs.asm.
extern "C" {
volatile uint32_t* apic_end_of_interrupt;  // Null for an x2APIC.
}

namespace uefi::apic {
namespace {

constexpr uint32_t base_msr = 0x1B;
constexpr uint64_t x2apic_mode = 1 << 10;
constexpr uint64_t exists = 1 << 11;
constexpr uint64_t address_bits = 0x000F'FFFF'FFFF'F000;
constexpr uint32_t first_x2apic_msr = 0x800;
constexpr uint32_t enabled = 1 << 8;

volatile uint32_t* registers;  // Null for an x2APIC.

uint64_t read_msr(uint32_t number) {
    uint32_t low = 0;
    uint32_t high = 0;
    asm volatile("rdmsr" : "=a"(low), "=d"(high) : "c"(number));
    return uint64_t{high} << 32 | low;
}

}  // namespace

bool find() {
    const uint64_t base = read_msr(base_msr);
    if ((base & exists) == 0) return false;
    if ((base & x2apic_mode) == 0) {
        registers = reinterpret_cast<volatile uint32_t*>(base & address_bits);
        apic_end_of_interrupt = registers + 4 * end_of_interrupt;
    }
    return (read(spurious) & enabled) != 0;
}

uint32_t read(Register name) { return registers != nullptr ? registers[4 * name] : read_msr(first_x2apic_msr + name); }

void write(Register name, uint32_t value) {
    if (registers != nullptr) registers[4 * name] = value;
    else asm volatile("wrmsr" : : "a"(value), "d"(0), "c"(first_x2apic_msr + name));
}

}  // namespace uefi::apic
