// Tells one USB device from another. Two sticks written from one image differ in nothing else.
#pragma once

#include "drivers/uefi/firmware.h"
#include "kernel/base/optional.h"

namespace uefi::usb {

// What the device would not tell is left out.
struct Identity {
    Optional<uint32_t> vendor_and_product;
    Optional<uint32_t> serial_checksum;

    bool contradicts(const Identity& other) const;
};

Identity identity_of(EFI_HANDLE device);

}  // namespace uefi::usb
