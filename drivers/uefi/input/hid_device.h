// One USB keyboard or mouse, spoken to in the boot protocol of HID 1.11, whose reports have a fixed layout.
#pragma once

#include "drivers/uefi/input/usb_io.h"
#include "kernel/base/optional.h"

namespace uefi {

class HidDevice {
public:
    enum class Kind : uint8_t { none, keyboard, mouse };
    // Called from the firmware's timer. An empty report means that nothing can be trusted to be down.
    using Receiver = void (*)(const HidDevice& from, Bytes report);

    static constexpr uint32_t retry_milliseconds = 200;

    static Kind kind_of(usb::Io& io);

    bool start(usb::Io& io, Receiver receiver);
    void stop();
    // None unless it is started.
    Kind kind() const { return kind_; }

    // Starts the reports again a while after an error, and keeps a keyboard's lights right.
    void tend(bool caps_lock, bool num_lock);

private:
    static EFI_STATUS EFIAPI on_transfer(void* data, UINTN bytes, void* context, uint32_t result);
    bool control(usb::Request request, uint8_t* byte = nullptr);
    bool find_endpoint();
    bool choose_boot_protocol();
    bool start_reports();
    void stop_reports();
    void recover();

    usb::Io* io_ = nullptr;
    Receiver receiver_ = nullptr;
    Kind kind_ = Kind::none;
    uint8_t interface_ = 0;
    usb::EndpointDescriptor endpoint_{};
    Optional<uint8_t> lights_;
    volatile uint32_t fault_ = usb::no_fault;
    Optional<uint64_t> retry_at_;
};

}  // namespace uefi
