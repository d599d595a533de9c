#include "drivers/sound/hda_pci.h"

#include "drivers/board/pci.h"
#include "drivers/sound/hda_snoop.h"
#include "kernel/x86/memory_map.h"
#include "kernel/x86/paging.h"

namespace hda {
namespace {

constexpr uint32_t class_codes[] = {0x040300, 0x040380};  // The second has a signal processor too, which may lie idle.
constexpr uint16_t controllers_max = 8;

constinit Controller controller;

bool open(pci::Device device, Controller::Memory& memory) {
    const Optional<uint32_t> registers = device.memory_address();
    if (!registers || !paging::map_device(*registers, Controller::register_bytes)) return false;
    enable_snooping(device);
    device.change(pci::command, 0, pci::memory_enable | pci::bus_master | pci::interrupt_disable);
    if (controller.open(at_address(*registers), memory, address_of(&memory))) return true;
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
