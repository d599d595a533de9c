#include "drivers/board/pci.h"

#include "kernel/x86/bios.h"

namespace pci {
namespace {

constexpr bios::Service pci_bios{0x1A};
enum Function : uint32_t {
    installation_check = 0xB101,
    find_by_id = 0xB102,
    find_by_class = 0xB103,
    read_dword = 0xB10A,
    write_word = 0xB10C,
};
constexpr uint32_t signature = 0x20494350;  // "PCI "

constexpr uint8_t vendor_and_device = 0x00;
constexpr uint8_t base_address_0 = 0x10;
constexpr uint8_t base_address_1 = 0x14;
constexpr uint32_t is_io_space = 1 << 0;
constexpr uint32_t is_64_bit = 1 << 2;
constexpr uint32_t io_address_mask = 0xFFFC;
constexpr uint32_t memory_address_mask = 0xFFFFFFF0;

// Gives the registers back in place.
bool call(bios::Registers& registers) {
    registers = bios::call(pci_bios, registers);
    return !registers.carry() && registers.ah() == 0;
}

Optional<Device> find(Function function, uint32_t ecx, uint32_t edx, uint16_t index) {
    bios::Registers registers{.eax = installation_check};
    if (!call(registers) || registers.edx != signature) return {};
    registers = {.eax = function, .ecx = ecx, .edx = edx, .esi = index};
    if (!call(registers)) return {};
    return Device{static_cast<uint16_t>(registers.ebx)};
}

Optional<uint32_t> read(Device device, uint8_t offset) {
    bios::Registers registers{.eax = read_dword, .ebx = device.location, .edi = offset & ~3U};
    if (!call(registers)) return {};
    return registers.ecx >> offset % 4 * 8;
}

}  // namespace

Id Device::id() const {
    const uint32_t both = read(*this, vendor_and_device).value_or(0);
    return {static_cast<uint16_t>(both), static_cast<uint16_t>(both >> 16)};
}

Optional<uint32_t> Device::memory_address() const {
    const uint32_t base = read(*this, base_address_0).value_or(0);
    if ((base & is_io_space) != 0 || (base & memory_address_mask) == 0) return {};
    if ((base & is_64_bit) != 0 && read(*this, base_address_1) != 0U) return {};
    return base & memory_address_mask;
}

bool Device::change(uint8_t offset, uint16_t clear, uint16_t set) const {
    const Optional<uint32_t> before = read(*this, offset);
    if (!before) return false;
    const uint16_t after = (*before & ~clear) | set;
    bios::Registers registers{.eax = write_word, .ebx = location, .ecx = after, .edi = offset};
    return call(registers);
}

Optional<Device> find_class(uint32_t class_code, uint16_t index) { return find(find_by_class, class_code, 0, index); }

Optional<uint16_t> find_ports(Span<const Id> ids) {
    for (const Id id : ids) {
        const Optional<Device> device = find(find_by_id, id.device, id.vendor, 0);
        if (!device) continue;
        const uint32_t base = read(*device, base_address_0).value_or(0);
        if ((base & is_io_space) == 0 || (base & io_address_mask) == 0) return {};
        if (!device->change(command, 0, io_enable)) return {};
        return base & io_address_mask;
    }
    return {};
}

}  // namespace pci
