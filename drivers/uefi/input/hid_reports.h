// Decodes the boot protocol's reports: HID 1.11, appendix B.
#pragma once

#include "kernel/platform.h"

namespace hid {

constexpr size_t keyboard_report_bytes = 8;

// The modifiers first, and then the others in the report's order.
using Keys = FixedVector<Key, 8 + 6>;

// When too many keys are down to tell which, only the modifiers change from `before`.
Keys keys_down(Bytes report, const Keys& before);

platform::MouseReport mouse_report(Bytes report);

}  // namespace hid
