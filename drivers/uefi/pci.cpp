#include "drivers/uefi/pci.h"

namespace uefi::pci {
namespace {

enum Register : uint8_t { vendor_id = 0x00, device_id = 0x02, class_and_subclass = 0x0A };

// The beginning of ACPI's QWORD Address Space Descriptor.
struct [[gnu::packed]] Resource {
    static constexpr uint8_t qword_tag = 0x8A;
    static constexpr uint8_t memory_type = 0;

    uint8_t tag;
    uint16_t length;
    uint8_t type;
    uint8_t flags[2];
    uint64_t granularity;
    uint64_t first_address;  // As the CPU sees it.
};

}  // namespace

Handles find(Kind kind) {
    // A fast boot may have made handles only for the screen and the disk.
    static bool all_listed;
    if (!all_listed)
        for (EFI_HANDLE bridge : handles_with(EFI_PCI_ROOT_BRIDGE_IO_PROTOCOL_GUID))
            boot().ConnectController(bridge, nullptr, nullptr, false);
    all_listed = true;

    Handles handles = handles_with(EFI_PCI_IO_PROTOCOL_GUID);
    handles.erase_if([&](EFI_HANDLE handle) { return Device(handle).kind() != kind; });
    return handles;
}

void connect_drivers(Kind kind, bool recursively) {
    for (EFI_HANDLE handle : find(kind)) boot().ConnectController(handle, nullptr, nullptr, recursively);
}

uint16_t Device::read(uint8_t offset) const {
    uint16_t word = 0;
    return failed(io_->Pci.Read(io_, EfiPciIoWidthUint16, offset, 1, &word)) ? UINT16_MAX : word;
}

Kind Device::kind() const { return static_cast<Kind>(read(class_and_subclass)); }

::pci::Id Device::id() const { return {read(vendor_id), read(device_id)}; }

void Device::change(uint8_t offset, uint16_t clear, uint16_t set) const {
    uint16_t word = (read(offset) & ~clear) | set;
    io_->Pci.Write(io_, EfiPciIoWidthUint16, offset, 1, &word);
}

volatile uint8_t* Device::registers() const {
    void* description = nullptr;
    if (failed(io_->GetBarAttributes(io_, 0, nullptr, &description))) return nullptr;
    const auto& resource = *static_cast<const Resource*>(description);
    const bool is_memory = resource.tag == Resource::qword_tag && resource.type == Resource::memory_type;
    const uint64_t address = is_memory ? resource.first_address : 0;
    boot().FreePool(description);
    return reinterpret_cast<volatile uint8_t*>(address);
}

bool Device::enable() const {
    constexpr uint64_t wanted = EFI_PCI_IO_ATTRIBUTE_MEMORY | EFI_PCI_IO_ATTRIBUTE_BUS_MASTER;
    return !failed(io_->Attributes(io_, EfiPciIoAttributeOperationEnable, wanted, nullptr));
}

void Device::disable_dma() const {
    io_->Attributes(io_, EfiPciIoAttributeOperationDisable, EFI_PCI_IO_ATTRIBUTE_BUS_MASTER, nullptr);
}

// The mapping is what lets the device through an IOMMU. Its address fits 32 bits, since more was not asked for.
Optional<Device::Shared> Device::share_memory(size_t bytes) const {
    const size_t pages = EFI_SIZE_TO_PAGES(bytes);
    void* memory = nullptr;
    if (failed(io_->AllocateBuffer(io_, AllocateAnyPages, EfiBootServicesData, pages, &memory, 0))) return {};
    UINTN mapped_bytes = bytes;
    EFI_PHYSICAL_ADDRESS bus_address = 0;
    void* mapping = nullptr;
    if (!failed(io_->Map(io_, EfiPciIoOperationBusMasterCommonBuffer, memory, &mapped_bytes, &bus_address, &mapping))) {
        if (mapped_bytes == bytes) return Shared{memory, bus_address};
        io_->Unmap(io_, mapping);
    }
    io_->FreeBuffer(io_, pages, memory);
    return {};
}

}  // namespace uefi::pci
