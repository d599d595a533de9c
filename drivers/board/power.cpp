#include "drivers/board/power.h"

#include "drivers/board/serial.h"
#include "drivers/input/i8042.h"
#include "kernel/x86/bios.h"
#include "kernel/x86/interrupts.h"

namespace power {
namespace {

constexpr int reset_microseconds = 50'000;
constexpr uint16_t reset_flag = 0x472;
constexpr uint16_t skip_memory_test = 0x1234;

enum ApmFunction : uint32_t {
    installation_check = 0x5300,
    connect_real_mode = 0x5301,
    set_power_state = 0x5307,
    enable_management = 0x5308,
    agree_version = 0x530E,
    engage_management = 0x530F,
};
constexpr uint16_t apm_signature = 'P' << 8 | 'M';
constexpr uint16_t apm_1_1 = 0x0101;  // The first that can switch off.
constexpr uint16_t apm_1_2 = 0x0102;
constexpr uint32_t the_bios = 0;
constexpr uint32_t all_devices = 1;
constexpr uint32_t enabled = 1;
constexpr uint32_t state_off = 3;

bios::Registers apm(ApmFunction function, uint32_t device, uint32_t argument = 0) {
    return bios::call(bios::Service::system, {.eax = function, .ebx = device, .ecx = argument});
}

}  // namespace

void reboot() {
    serial::flush();
    const InterruptsOff guard;
    bios::variable(reset_flag) = skip_memory_test & 0xFF;
    bios::variable(reset_flag + 1) = skip_memory_test >> 8;
    if (i8042::send(i8042::command, i8042::pulse_reset_line)) bus_delay(reset_microseconds);
    idt::triple_fault();
}

void switch_off() {
    serial::flush();
    const bios::Registers found = apm(installation_check, the_bios);
    if (found.carry() || static_cast<uint16_t>(found.ebx) != apm_signature || found.ax() < apm_1_1) return;

    // These fail if they were done before, which is no reason to stop.
    apm(connect_real_mode, the_bios);
    apm(agree_version, the_bios, min(found.ax(), apm_1_2));
    apm(enable_management, all_devices, enabled);
    apm(engage_management, all_devices, enabled);
    apm(set_power_state, all_devices, state_off);
}

}  // namespace power
