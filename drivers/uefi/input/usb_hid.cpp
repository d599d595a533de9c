#include "drivers/uefi/input/usb_hid.h"

#include "drivers/uefi/pci.h"
#include "kernel/base/algorithm.h"
#include "kernel/base/array.h"

namespace uefi::usb_hid {
namespace {

using Kind = HidDevice::Kind;

// Drivers are tried from the highest version down. Any higher is kept for the PC's maker.
constexpr uint32_t driver_version = 0xFFFFFFEF;

constinit EFI_GUID io_protocol = usb::io_protocol;
constinit Array<HidDevice, devices_max> devices{};
constinit Array<EFI_HANDLE, devices_max> handles{};  // Null where a place is free.
Receiver keyboard_receiver;
Receiver mouse_receiver;

void receive(const HidDevice& from, Bytes report) {
    (from.kind() == Kind::keyboard ? keyboard_receiver : mouse_receiver)(&from - devices.begin(), report);
}

// Null while another driver has it.
usb::Io* open(EFI_HANDLE handle) {
    void* io = nullptr;
    if (failed(boot().OpenProtocol(handle, &io_protocol, &io, image(), handle, EFI_OPEN_PROTOCOL_BY_DRIVER)))
        return nullptr;
    return static_cast<usb::Io*>(io);
}

void close(EFI_HANDLE handle) { boot().CloseProtocol(handle, &io_protocol, image(), handle); }

bool is_keyboard_or_mouse(EFI_HANDLE handle) {
    auto* io = protocol_on<usb::Io>(handle, io_protocol);
    return io != nullptr && HidDevice::kind_of(*io) != Kind::none;
}

Optional<size_t> place_of(EFI_HANDLE handle) {
    for (size_t place = 0; place < devices_max; ++place)
        if (handles[place] == handle) return place;
    return {};
}

EFI_STATUS EFIAPI on_supported(EFI_DRIVER_BINDING_PROTOCOL* /*self*/, EFI_HANDLE handle, EFI_DEVICE_PATH* /*rest*/) {
    const SseSaved saved;
    if (!is_keyboard_or_mouse(handle)) return EFI_UNSUPPORTED;
    if (open(handle) == nullptr) return place_of(handle) ? EFI_ALREADY_STARTED : EFI_ACCESS_DENIED;
    close(handle);
    return EFI_SUCCESS;
}

EFI_STATUS EFIAPI on_start(EFI_DRIVER_BINDING_PROTOCOL* /*self*/, EFI_HANDLE handle, EFI_DEVICE_PATH* /*rest*/) {
    const SseSaved saved;
    const RaisedPriority guard(no_unplugging);
    const Optional<size_t> place = place_of(nullptr);
    if (!place) return EFI_OUT_OF_RESOURCES;
    usb::Io* io = open(handle);
    if (io == nullptr) return EFI_ACCESS_DENIED;
    if (!devices[*place].start(*io, receive)) {
        close(handle);
        return EFI_DEVICE_ERROR;
    }
    handles[*place] = handle;
    return EFI_SUCCESS;
}

EFI_STATUS EFIAPI on_stop(EFI_DRIVER_BINDING_PROTOCOL* /*self*/, EFI_HANDLE handle, UINTN /*child_count*/,
                          EFI_HANDLE* /*children*/) {
    const SseSaved saved;
    const Optional<size_t> place = place_of(handle);
    if (!place) return EFI_DEVICE_ERROR;
    devices[*place].stop();
    handles[*place] = nullptr;
    close(handle);
    return EFI_SUCCESS;
}

constinit EFI_DRIVER_BINDING_PROTOCOL binding{on_supported, on_start, on_stop, driver_version, nullptr, nullptr};

}  // namespace

void start(Receiver from_keyboard, Receiver from_mouse) {
    keyboard_receiver = from_keyboard;
    mouse_receiver = from_mouse;
    binding.ImageHandle = binding.DriverBindingHandle = image();
    EFI_GUID protocol = EFI_DRIVER_BINDING_PROTOCOL_GUID;
    if (failed(
            boot().InstallProtocolInterface(&binding.DriverBindingHandle, &protocol, EFI_NATIVE_INTERFACE, &binding)))
        return;

    for (EFI_HANDLE handle : handles_with(io_protocol)) {
        if (!is_keyboard_or_mouse(handle)) continue;
        boot().DisconnectController(handle, nullptr, nullptr);
        boot().ConnectController(handle, nullptr, nullptr, true);
    }
    pci::connect_drivers(pci::Kind::usb, true);
}

void tend(bool caps_lock, bool num_lock) {
    const RaisedPriority guard(no_unplugging);
    for (HidDevice& device : devices) device.tend(caps_lock, num_lock);
}

int count(Kind kind) {
    return count_if(devices, [&](const HidDevice& device) { return device.kind() == kind; });
}

}  // namespace uefi::usb_hid
