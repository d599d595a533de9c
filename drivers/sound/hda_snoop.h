// A chipset may read memory without looking in the CPU's caches, and so play stale samples, until it is told to snoop.
#pragma once

#include "drivers/board/pci.h"

namespace hda {

struct SnoopSetting {
    uint16_t vendor;
    uint8_t device_family;  // The device number's high byte, or 0 for any.
    uint8_t offset;
    uint16_t clear;
    uint16_t set;
};
constexpr SnoopSetting snoop_settings[] = {
    {0x8086, 0, 0x44, 0x0007, 0},          // Intel: traffic class 0,
    {0x8086, 0, 0x78, 0x0800, 0},          // and no "no snoop".
    {0x1002, 0x43, 0x42, 0x0007, 0x0002},  // ATI's south bridges.
    {0x1022, 0, 0x42, 0x0007, 0x0002},     // AMD.
    {0x10DE, 0, 0x4C, 0, 0x0101},          // NVIDIA: the streams,
    {0x10DE, 0, 0x4E, 0, 0x000F},          // and the rest.
};

template <class PciDevice>
void enable_snooping(PciDevice device) {
    const pci::Id id = device.id();
    for (const SnoopSetting& setting : snoop_settings)
        if (setting.vendor == id.vendor && (setting.device_family == 0 || setting.device_family == id.device >> 8))
            device.change(setting.offset, setting.clear, setting.set);
}

}  // namespace hda
