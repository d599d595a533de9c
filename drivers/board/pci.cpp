#include "drivers/board/pci.h"

#include "kernel/x86/bios.h"

namespace pci {
namespace {

constexpr bios::Service pci_bios{0x1A};
constexpr uint32_t installation_check = 0xB101;
constexpr uint32_t find_device = 0xB102;
constexpr uint32_t read_word = 0xB109;
constexpr uint32_t write_word = 0xB10C;
constexpr uint32_t signature = 0x20494350;  // "PCI "

constexpr uint32_t command_register = 0x04;
constexpr uint16_t io_enable = 1 << 0;
constexpr uint32_t base_address_0 = 0x10;
constexpr uint16_t is_io_space = 1 << 0;
constexpr uint16_t io_address_mask = 0xFFFC;

Optional<bios::Registers> call(const bios::Registers& registers) {
    const bios::Registers result = bios::call(pci_bios, registers);
    if (result.carry() || result.ah() != 0) return {};
    return result;
}

Optional<uint16_t> enable_ports(uint16_t location) {
    const auto base = call({.eax = read_word, .ebx = location, .edi = base_address_0});
    const auto command = call({.eax = read_word, .ebx = location, .edi = command_register});
    if (!base || !command || (base->ecx & is_io_space) == 0 || (base->ecx & io_address_mask) == 0) return {};
    if (!call({.eax = write_word, .ebx = location, .ecx = command->ecx | io_enable, .edi = command_register}))
        return {};
    return base->ecx & io_address_mask;
}

}  // namespace

Optional<uint16_t> find_ports(Span<const Id> ids) {
    const auto installed = call({.eax = installation_check});
    if (!installed || installed->edx != signature) return {};
    for (const Id id : ids)
        if (const auto found = call({.eax = find_device, .ecx = id.device, .edx = id.vendor}))
            return enable_ports(found->ebx);
    return {};
}

}  // namespace pci
