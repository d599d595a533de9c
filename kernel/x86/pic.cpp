#include "kernel/x86/pic.h"

#include "kernel/x86/cpu.h"

namespace pic {
namespace {

struct Chip {
    Port command;
    Port mask;
};
constexpr Chip master{{0x20}, {0x21}};
constexpr Chip slave{{0xA0}, {0xA1}};

constexpr uint8_t icw1_edge_cascaded = 0x11;
constexpr uint8_t icw4_8086 = 0x01;
constexpr uint8_t end_of_interrupt = 0x20;
constexpr uint8_t select_requests = 0x0A;
constexpr uint8_t select_in_service = 0x0B;

constexpr int lines_per_chip = 8;
constexpr int spurious_line = 7;
constexpr uint16_t timer_bit = 1 << 0;
constexpr uint16_t keyboard_bit = 1 << 1;
constexpr uint16_t real_time_clock_bit = 1 << 8;
constexpr uint16_t mouse_bit = 1 << 12;
constexpr int cascade_irq = 2;
constexpr uint16_t shared_with_bios = timer_bit | keyboard_bit | 1 << cascade_irq;

uint16_t kernel_lines;
uint16_t bios_lines;

uint16_t open_lines() { return ~(master.mask.read() | slave.mask.read() << lines_per_chip); }

void open_only(uint16_t lines) {
    master.mask.write(~lines);
    slave.mask.write(~lines >> lines_per_chip);
}

void program(Chip chip, uint8_t vector, uint8_t wiring) {
    chip.command.write(icw1_edge_cascaded);
    const uint8_t words[] = {vector, wiring, icw4_8086};
    for (const uint8_t word : words) {
        bus_delay(1);
        chip.mask.write(word);
    }
}

bool line_set(Chip chip, uint8_t selector, int line) {
    chip.command.write(selector);
    return (chip.command.read() >> line & 1) != 0;
}

}  // namespace

void init() {
    bios_lines = open_lines();
    program(master, first_vector, 1 << cascade_irq);
    program(slave, first_vector + lines_per_chip, cascade_irq);
    set_enabled(cascade_irq, true);
}

void set_enabled(int irq, bool enabled) {
    kernel_lines = (kernel_lines & ~(1 << irq)) | (enabled ? 1 << irq : 0);
    open_only(kernel_lines);
}

bool acknowledge(int irq) {
    const bool on_slave = irq >= lines_per_chip;
    const Chip chip = on_slave ? slave : master;
    const bool real = irq % lines_per_chip != spurious_line || line_set(chip, select_in_service, spurious_line);
    if (real) chip.command.write(end_of_interrupt);
    if (on_slave) master.command.write(end_of_interrupt);  // The master cannot tell that the slave's was spurious.
    return real;
}

bool timer_pending() { return line_set(master, select_requests, 0); }

// The real-time clock times the BIOS's short waits (INT 15h, 86h).
uint16_t hold_all(bool but_clocks) {
    const uint16_t lines = open_lines();
    open_only(but_clocks ? timer_bit | 1 << cascade_irq | real_time_clock_bit : 0);
    return lines;
}

void release(uint16_t lines) { open_only(lines); }

void lend_to_bios() { open_only((bios_lines & ~kernel_lines) | (kernel_lines & mouse_bit) | shared_with_bios); }

void take_back() { open_only(kernel_lines); }

}  // namespace pic
