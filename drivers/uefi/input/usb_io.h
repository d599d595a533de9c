// EFI_USB_IO_PROTOCOL, which gnu-efi lacks: one interface of a USB device. The structures are those of USB 2.0,
// chapter 9.
#pragma once

#include "drivers/uefi/firmware.h"

namespace uefi::usb {

constexpr EFI_GUID io_protocol = {0x2B2F68D6, 0x0CD2, 0x44CF, {0x8E, 0x8B, 0xBB, 0xA2, 0x0B, 0x1B, 0x5B, 0x75}};

struct Request {
    uint8_t type;
    uint8_t request;
    uint16_t value;
    uint16_t index;
    uint16_t length;
};

struct DeviceDescriptor {
    uint8_t length;
    uint8_t descriptor_type;
    uint16_t usb_version;
    uint8_t device_class;
    uint8_t subclass;
    uint8_t protocol;
    uint8_t max_packet_size;
    uint16_t vendor;
    uint16_t product;
    uint16_t version;
    uint8_t vendor_name;
    uint8_t product_name;
    uint8_t serial_name;
    uint8_t configuration_count;
};

struct InterfaceDescriptor {
    uint8_t length;
    uint8_t descriptor_type;
    uint8_t number;
    uint8_t alternate_setting;
    uint8_t endpoint_count;
    uint8_t device_class;
    uint8_t subclass;
    uint8_t protocol;
    uint8_t name;
};

struct [[gnu::packed]] EndpointDescriptor {
    uint8_t length;
    uint8_t descriptor_type;
    uint8_t address;
    uint8_t attributes;
    uint16_t max_packet_size;
    uint8_t interval;
};

enum class Direction : uint32_t { in, out, no_data };
enum TransferResult : uint32_t { no_fault = 0, stalled = 1 << 1 };

using Callback = EFI_STATUS(EFIAPI*)(void* data, UINTN bytes, void* context, uint32_t result);

// The functions that Phosphor does not call only keep their places.
struct Io {
    EFI_STATUS(EFIAPI* control_transfer)
    (Io*, Request*, Direction, uint32_t timeout_milliseconds, void* data, UINTN bytes, uint32_t* result);
    void* bulk_transfer;
    EFI_STATUS(EFIAPI* async_interrupt_transfer)
    (Io*, uint8_t endpoint, BOOLEAN is_new, UINTN interval_milliseconds, UINTN bytes, Callback, void* context);
    void* sync_interrupt_transfer;
    void* isochronous_transfer;
    void* async_isochronous_transfer;
    EFI_STATUS(EFIAPI* get_device_descriptor)(Io*, DeviceDescriptor*);
    void* get_config_descriptor;
    EFI_STATUS(EFIAPI* get_interface_descriptor)(Io*, InterfaceDescriptor*);
    EFI_STATUS(EFIAPI* get_endpoint_descriptor)(Io*, uint8_t index, EndpointDescriptor*);
    EFI_STATUS(EFIAPI* get_string_descriptor)(Io*, uint16_t language, uint8_t index, CHAR16** allocated);
    EFI_STATUS(EFIAPI* get_supported_languages)(Io*, uint16_t** languages, uint16_t* bytes);
};

}  // namespace uefi::usb
