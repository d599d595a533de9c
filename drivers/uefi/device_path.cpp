#include "drivers/uefi/device_path.h"

namespace uefi {

DevicePath path_of(EFI_HANDLE handle) {
    const auto* node =
        handle != nullptr ? protocol_on<EFI_DEVICE_PATH>(handle, EFI_DEVICE_PATH_PROTOCOL_GUID) : nullptr;
    if (node == nullptr) return {};
    const auto* start = reinterpret_cast<const uint8_t*>(node);
    DevicePath path;
    for (; !IsDevicePathEndType(node); node = NextDevicePathNode(node)) {
        const size_t length = DevicePathNodeLength(node);
        if (length < sizeof *node) return {};
        path = {{start, path.whole.size() + length}, path.whole, node};
    }
    return path;
}

Handles devices_with(EFI_GUID protocol) {
    Handles handles = handles_with(protocol);
    handles.erase_if([](EFI_HANDLE handle) { return path_of(handle).last == nullptr; });
    return handles;
}

}  // namespace uefi
