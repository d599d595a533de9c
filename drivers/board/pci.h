// Finding a PCI card. It is done through the BIOS, because 486 boards reach configuration space in two different
// ways, and on one without PCI those ports may belong to something else.
#pragma once

#include "kernel/base/optional.h"
#include "kernel/base/span.h"

namespace pci {

struct Id {
    uint16_t vendor;
    uint16_t device;
};

constexpr uint8_t command = 0x04;
enum CommandBits : uint16_t {
    io_enable = 1 << 0,
    memory_enable = 1 << 1,
    bus_master = 1 << 2,
    interrupt_disable = 1 << 10
};

struct Device {
    uint16_t location;

    Id id() const;
    // Of its first resource, if that is memory and lies below 4 GB.
    Optional<uint32_t> memory_address() const;
    // Clears some bits of a word of its configuration, and then sets some.
    bool change(uint8_t offset, uint16_t clear, uint16_t set) const;
};

// The class code is three bytes: class, subclass and interface. `index` counts the devices that have it.
Optional<Device> find_class(uint32_t class_code, uint16_t index);

// The ports of the first such card, switched on. They must be the card's first resource.
Optional<uint16_t> find_ports(Span<const Id> ids);

}  // namespace pci
