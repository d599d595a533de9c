#include "drivers/uefi/input/ps2.h"

#include "drivers/input/ps2_mouse.h"
#include "drivers/uefi/clock.h"
#include "drivers/uefi/device_path.h"
#include "drivers/uefi/pci.h"
#include "drivers/uefi/tick.h"

namespace uefi::ps2 {
namespace {

// The high byte of a Plug and Play number, such as PNP0303.
enum Family : uint8_t { keyboards = 0x03, mice = 0x0F };

constexpr uint8_t enable_scanning = 0xF4;
constexpr int burst_bytes_max = 16;
constexpr int byte_microseconds = 1500;  // At the slowest clock, with a pause before it.
constexpr int poll_microseconds = 50;

i8042::Receiver keyboard_receiver;
i8042::Receiver mouse_receiver;
bool keyboard_taken;
bool mouse_taken;
bool byte_came;

bool is_ps2(EFI_HANDLE handle) {
    const DevicePath path = path_of(handle);
    if (!path.ends_in(ACPI_DEVICE_PATH, ACPI_DP)) return false;
    uint32_t id = 0;
    __builtin_memcpy(&id, path.last + 1, sizeof id);
    const uint32_t family = EISA_ID_TO_NUM(id) >> 8;
    return (id & PNP_EISA_ID_MASK) == PNP_EISA_ID_CONST && (family == keyboards || family == mice);
}

bool firmware_reads_keys() { return count_if(handles_with(EFI_SIMPLE_TEXT_INPUT_PROTOCOL_GUID), is_ps2) != 0; }

void connect(const Handles& ports) {
    for (EFI_HANDLE port : ports) boot().ConnectController(port, nullptr, nullptr, true);
}

Handles find_ports() {
    Handles ports = handles_with(EFI_DEVICE_PATH_PROTOCOL_GUID);
    ports.erase_if([](EFI_HANDLE handle) { return !is_ps2(handle); });
    return ports;
}

template <i8042::Receiver& Receiver>
void receive(uint8_t byte) {
    byte_came = true;
    Receiver(byte);
}

// The controller holds one byte, and a key or a movement is up to six. If ticks are far apart, wait for the rest.
void finish_burst() {
    constexpr uint64_t close_milliseconds = 3;
    static uint64_t last_tick;
    const bool far_apart = clock::milliseconds() - last_tick > close_milliseconds;
    for (int count = 0; far_apart && byte_came && count < burst_bytes_max; ++count) {
        byte_came = false;
        for (int waited = 0; !byte_came && waited < byte_microseconds; waited += poll_microseconds) {
            boot().Stall(poll_microseconds);
            i8042::serve();
        }
    }
    byte_came = false;
    last_tick = clock::milliseconds();
}

// With the tick held off, or it would take the mouse's answers.
bool start_devices() {
    const RaisedPriority guard(TPL_NOTIFY);
    for (int count = 0; count < burst_bytes_max; ++count) i8042::serve();
    if (!i8042::send(i8042::command, i8042::enable_keyboard)) return false;
    mouse_taken = ps2_mouse::start(receive<mouse_receiver>);
    i8042::send(i8042::data, enable_scanning);
    i8042::listen_to_keyboard(receive<keyboard_receiver>);
    tick::call_each(finish_burst);
    return true;
}

}  // namespace

void start(i8042::Receiver from_keyboard, i8042::Receiver from_mouse) {
    keyboard_receiver = from_keyboard;
    mouse_receiver = from_mouse;
    if (!i8042::present()) return;
    if (!firmware_reads_keys()) {  // Perhaps a fast boot skipped it.
        pci::connect_drivers(pci::Kind::isa_bridge, false);
        connect(find_ports());
        if (!firmware_reads_keys()) return;
    }

    const Handles ports = find_ports();
    for (EFI_HANDLE port : ports) boot().DisconnectController(port, nullptr, nullptr);
    keyboard_taken = !firmware_reads_keys() && start_devices();
    if (!keyboard_taken) connect(ports);
}

bool has_keyboard() { return keyboard_taken; }
bool has_mouse() { return mouse_taken; }

}  // namespace uefi::ps2
