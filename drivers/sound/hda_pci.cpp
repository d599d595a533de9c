#include "drivers/sound/hda_pci.h"

#include "drivers/board/pci.h"
#include "kernel/x86/memory_map.h"
#include "kernel/x86/paging.h"

namespace hda {
namespace {

constexpr uint32_t class_codes[] = {0x040300, 0x040380};  // The second has a signal processor too, which may lie idle.
constexpr uint16_t controllers_max = 8;

// A chipset may read memory without looking in the CPU's caches, and so play stale samples, until it is told to snoop.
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

constinit Controller controller;

void enable_snooping(pci::Device device) {
    const pci::Id id = device.id();
    for (const SnoopSetting& setting : snoop_settings)
        if (setting.vendor == id.vendor && (setting.device_family == 0 || setting.device_family == id.device >> 8))
            device.change(setting.offset, setting.clear, setting.set);
}

bool open(pci::Device device, Controller::Memory& memory) {
    const Optional<uint32_t> registers = device.memory_address();
    if (!registers || !paging::map_device(*registers, Controller::register_bytes)) return false;
    enable_snooping(device);
    device.change(pci::command, 0, pci::memory_enable | pci::bus_master | pci::interrupt_disable);
    if (controller.open(at_address(*registers), memory)) return true;
    device.change(pci::command, pci::bus_master, 0);
    return false;
}

}  // namespace

SoundCard* find(Controller::Memory& memory) {
    for (const uint32_t class_code : class_codes) {
        for (uint16_t index = 0; index < controllers_max; ++index) {
            const Optional<pci::Device> device = pci::find_class(class_code, index);
            if (!device) break;
            if (open(*device, memory)) return &controller;
        }
    }
    return nullptr;
}

}  // namespace hda
