#include "drivers/uefi/mouse.h"

#include "drivers/input/mouse_packets.h"
#include "drivers/uefi/device_path.h"
#include "drivers/uefi/input/device_list.h"
#include "drivers/uefi/input/hid_reports.h"
#include "drivers/uefi/input/ps2.h"
#include "drivers/uefi/input/usb_hid.h"

namespace uefi::mouse {
namespace {

constinit MouseDecoder ps2_decoder{MouseProtocol::ps2};
constinit MouseTally tally;

void add(const MouseReport& report) {
    const InterruptsOff guard;
    tally.add(report);
}

// Such as a laptop's touchpad.
void read_firmware_pointers() {
    constexpr int most = MouseTally::movement_max;
    const RaisedPriority guard(no_unplugging);
    for (EFI_HANDLE handle : devices_with(EFI_SIMPLE_POINTER_PROTOCOL_GUID)) {
        auto* pointer = protocol_on<EFI_SIMPLE_POINTER_PROTOCOL>(handle, EFI_SIMPLE_POINTER_PROTOCOL_GUID);
        EFI_SIMPLE_POINTER_STATE state{};
        if (failed(pointer->GetState(pointer, &state))) continue;
        add({clamp(state.RelativeMovementX, -most, most), clamp(state.RelativeMovementY, -most, most),
             state.LeftButton != 0, state.RightButton != 0});
    }
}

}  // namespace

void receive_report(size_t /*device_number*/, Bytes report) { add(hid::mouse_report(report)); }

void receive_ps2_byte(uint8_t byte) {
    if (const auto report = ps2_decoder.feed(byte, platform::ticks())) add(*report);
}

FixedString<80> description() {
    return list_devices(usb_hid::count(HidDevice::Kind::mouse), ps2::has_mouse(),
                        devices_with(EFI_SIMPLE_POINTER_PROTOCOL_GUID).empty() ? "" : "the firmware's pointer");
}

MouseReport take_report() {
    read_firmware_pointers();
    const InterruptsOff guard;
    return tally.take();
}

void forget() {
    read_firmware_pointers();
    const InterruptsOff guard;
    tally = {};
}

}  // namespace uefi::mouse
