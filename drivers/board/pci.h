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

// The ports of the first such card, switched on. They must be the card's first resource.
Optional<uint16_t> find_ports(Span<const Id> ids);

}  // namespace pci
