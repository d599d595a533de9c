// A device path says where a handle's device is. It is a run of nodes, each with its type, subtype and length first.
#pragma once

#include "drivers/uefi/firmware.h"

namespace uefi {

struct DevicePath {
    Bytes whole;   // Without the node that marks the end.
    Bytes parent;  // Without `last` either.
    const EFI_DEVICE_PATH* last = nullptr;

    bool ends_in(uint8_t type, uint8_t subtype) const {
        return last != nullptr && last->Type == type && last->SubType == subtype;
    }
};

// Empty if the handle is null or is not a device.
DevicePath path_of(EFI_HANDLE handle);

// Leaves out the handles by which the firmware offers several devices as one.
Handles devices_with(EFI_GUID protocol);

}  // namespace uefi
