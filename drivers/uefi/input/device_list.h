#pragma once

#include "kernel/base/format.h"

namespace uefi {

// For `sysinfo`: such as "2 USB, PS/2", or "none".
inline FixedString<80> list_devices(int usb_count, bool ps2, StringView other) {
    FixedString<80> list;
    const auto add = [&](StringView item) {
        if (!list.empty()) list.append(", ");
        list.append(item);
    };
    if (usb_count != 0) add(usb_count == 1 ? "USB" : format("{} USB", usb_count));
    if (ps2) add("PS/2");
    if (!other.empty()) add(other);
    return list.empty() ? "none" : list;
}

}  // namespace uefi
