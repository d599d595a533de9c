#include "drivers/uefi/input/hid_device.h"

#include "drivers/uefi/clock.h"
#include "kernel/base/algorithm.h"

namespace uefi {
namespace {

constexpr uint8_t hid_class = 3;
constexpr uint8_t boot_subclass = 1;
enum InterfaceProtocol : uint8_t { keyboard_protocol = 1, mouse_protocol = 2 };

constexpr uint8_t to_host = 0x80;  // Of an endpoint's address, or a request's type.
constexpr uint8_t transfer_type = 0x03;
constexpr uint8_t interrupt_transfers = 0x03;
constexpr uint16_t packet_size_bits = 0x07FF;

enum RequestType : uint8_t { standard_to_endpoint = 0x02, class_to_interface = 0x21 };
enum Request : uint8_t { clear_feature = 1, get_protocol = 3, set_report = 9, set_idle = 10, set_protocol = 11 };
constexpr uint16_t endpoint_halt = 0;
constexpr uint16_t boot_protocol = 0;
constexpr uint16_t only_changes = 0;
constexpr uint16_t output_report = 0x0200;
enum Light : uint8_t { num_lock_light = 1 << 0, caps_lock_light = 1 << 1 };

constexpr uint32_t timeout_milliseconds = 500;

}  // namespace

HidDevice::Kind HidDevice::kind_of(usb::Io& io) {
    usb::InterfaceDescriptor interface {};
    if (failed(io.get_interface_descriptor(&io, &interface))) return Kind::none;
    if (interface.device_class != hid_class || interface.subclass != boot_subclass) return Kind::none;
    if (interface.protocol == keyboard_protocol) return Kind::keyboard;
    return interface.protocol == mouse_protocol ? Kind::mouse : Kind::none;
}

bool HidDevice::start(usb::Io& io, Receiver receiver) {
    io_ = &io;
    receiver_ = receiver;
    lights_.reset();
    retry_at_.reset();
    kind_ = kind_of(io);
    if (kind_ != Kind::none && find_endpoint() && choose_boot_protocol()) {
        control({class_to_interface, set_idle, only_changes, interface_, 0});  // A mouse may refuse.
        if (start_reports()) return true;
    }
    kind_ = Kind::none;
    return false;
}

void HidDevice::stop() {
    stop_reports();
    receiver_(*this, {});
    kind_ = Kind::none;
}

void HidDevice::tend(bool caps_lock, bool num_lock) {
    if (kind_ == Kind::none) return;
    if (fault_ != usb::no_fault) return recover();
    uint8_t wanted = (caps_lock ? caps_lock_light : 0) | (num_lock ? num_lock_light : 0);
    if (kind_ != Kind::keyboard || lights_ == wanted) return;
    lights_ = wanted;  // Even if it has none.
    control({class_to_interface, set_report, output_report, interface_, 1}, &wanted);
}

EFI_STATUS EFIAPI HidDevice::on_transfer(void* data, UINTN bytes, void* context, uint32_t result) {
    const SseSaved guard;
    HidDevice& device = *static_cast<HidDevice*>(context);
    if (device.fault_ != usb::no_fault) return EFI_DEVICE_ERROR;
    device.fault_ = result;
    if (result != usb::no_fault) device.receiver_(device, {});
    else if (data != nullptr && bytes != 0) device.receiver_(device, {static_cast<const uint8_t*>(data), bytes});
    return result == usb::no_fault ? EFI_SUCCESS : EFI_DEVICE_ERROR;
}

bool HidDevice::control(usb::Request request, uint8_t* byte) {
    using usb::Direction;
    const Direction way = byte == nullptr                 ? Direction::no_data
                          : (request.type & to_host) != 0 ? Direction::in
                                                          : Direction::out;
    uint32_t result = usb::no_fault;
    return !failed(io_->control_transfer(io_, &request, way, timeout_milliseconds, byte, request.length, &result));
}

bool HidDevice::find_endpoint() {
    usb::InterfaceDescriptor interface {};
    io_->get_interface_descriptor(io_, &interface);
    interface_ = interface.number;
    for (uint8_t index = 0; index < interface.endpoint_count; ++index)
        if (!failed(io_->get_endpoint_descriptor(io_, index, &endpoint_)) && (endpoint_.address & to_host) != 0 &&
            (endpoint_.attributes & transfer_type) == interrupt_transfers)
            return true;
    return false;
}

// A device that knows no other may refuse to be told.
bool HidDevice::choose_boot_protocol() {
    if (control({class_to_interface, set_protocol, boot_protocol, interface_, 0})) return true;
    uint8_t in_use = UINT8_MAX;
    return control({class_to_interface | to_host, get_protocol, 0, interface_, 1}, &in_use) && in_use == boot_protocol;
}

bool HidDevice::start_reports() {
    fault_ = usb::no_fault;
    return !failed(io_->async_interrupt_transfer(io_, endpoint_.address, true, max(endpoint_.interval, 1),
                                                 endpoint_.max_packet_size & packet_size_bits, on_transfer, this));
}

void HidDevice::stop_reports() { io_->async_interrupt_transfer(io_, endpoint_.address, false, 0, 0, nullptr, nullptr); }

// The usual cause is unplugging, and the wait lets the firmware notice that first.
void HidDevice::recover() {
    if (!retry_at_) {
        stop_reports();
        retry_at_ = clock::milliseconds() + retry_milliseconds;
    }
    if (clock::milliseconds() < *retry_at_) return;
    retry_at_.reset();
    const uint32_t fault = fault_;
    if ((fault & usb::stalled) != 0)
        control({standard_to_endpoint, clear_feature, endpoint_halt, endpoint_.address, 0});
    if (!start_reports()) fault_ = fault;
}

}  // namespace uefi
