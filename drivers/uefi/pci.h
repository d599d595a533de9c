// PCI devices, through the firmware's PCI I/O protocol.
#pragma once

#include "drivers/board/pci.h"
#include "drivers/uefi/firmware.h"
#include "kernel/base/optional.h"

namespace uefi::pci {

// The class and the subclass.
enum class Kind : uint16_t { ethernet = 0x0200, hd_audio = 0x0403, isa_bridge = 0x0601, usb = 0x0C03 };

Handles find(Kind kind);

// Starts the drivers that a fast boot skipped. With `recursively`, also those of the devices that they find.
void connect_drivers(Kind kind, bool recursively);

class Device {
public:
    struct Shared {
        void* memory;
        uint64_t bus_address;
    };

    explicit Device(EFI_HANDLE handle) : io_(protocol_on<EFI_PCI_IO_PROTOCOL>(handle, EFI_PCI_IO_PROTOCOL_GUID)) {}

    Kind kind() const;
    ::pci::Id id() const;
    // Clears some bits of a word of its configuration, and then sets some.
    void change(uint8_t offset, uint16_t clear, uint16_t set) const;

    // Its first resource, if that is memory. It may lie above 4 GB.
    volatile uint8_t* registers() const;
    // Lets it answer at those registers, and use DMA.
    bool enable() const;
    void disable_dma() const;
    // Memory that it and the CPU can both use at any time. It is aligned to a page, and never given back.
    Optional<Shared> share_memory(size_t bytes) const;

private:
    uint16_t read(uint8_t offset) const;

    EFI_PCI_IO_PROTOCOL* io_;
};

}  // namespace uefi::pci
