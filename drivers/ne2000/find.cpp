#include "drivers/ne2000/find.h"

#include "drivers/board/pci.h"
#include "kernel/x86/cpu.h"

namespace ne2000 {
namespace {

constexpr pci::Id pci_cards[] = {
    {0x10EC, 0x8029},  // Realtek RTL8029, as in QEMU and v86
    {0x1050, 0x0940},  // Winbond W89C940
    {0x1050, 0x5A5A},  // Winbond W89C940F
    {0x8C4A, 0x1980},  // Winbond W89C940, wrongly programmed
    {0x11F6, 0x1401},  // Compex RL2000
    {0x8E2E, 0x3000},  // KTI ET32P2
    {0x4A14, 0x5000},  // NetVin NV5000SC
    {0x1106, 0x0926},  // VIA 86C926
    {0x10BD, 0x0E34},  // SureCom NE34
    {0x12C3, 0x0058},  // Holtek HT80232
};

class PortBus : public Bus {
public:
    uint8_t read(uint16_t port) override { return Port{port}.read(); }
    void write(uint16_t port, uint8_t value) override { Port{port}.write(value); }

    void read_block(uint16_t port, Span<uint8_t> bytes, bool wide) override {
        uint8_t* target = bytes.data();
        size_t count = wide ? bytes.size() / 2 : bytes.size();
        if (wide) asm volatile("rep insw" : "+D"(target), "+c"(count) : "d"(port) : "memory");
        else asm volatile("rep insb" : "+D"(target), "+c"(count) : "d"(port) : "memory");
    }

    void write_block(uint16_t port, Bytes bytes, bool wide) override {
        const uint8_t* source = bytes.data();
        size_t count = wide ? bytes.size() / 2 : bytes.size();
        if (wide) asm volatile("rep outsw" : "+S"(source), "+c"(count) : "d"(port) : "memory");
        else asm volatile("rep outsb" : "+S"(source), "+c"(count) : "d"(port) : "memory");
    }

    // The quickest ISA cycle is somewhat under a microsecond.
    void pause(int microseconds) override { bus_delay(microseconds * 3 / 2); }
};

// A DP8390 needs four of its own clocks between one register access and the next, and a fast PC's ISA bus can
// leave fewer. The data port is the card's and not the chip's, so blocks go at full speed.
class IsaBus final : public PortBus {
public:
    uint8_t read(uint16_t port) override {
        const uint8_t value = PortBus::read(port);
        bus_delay(1);
        return value;
    }

    void write(uint16_t port, uint8_t value) override {
        PortBus::write(port, value);
        bus_delay(1);
    }
};

constinit PortBus pci_bus;
constinit IsaBus isa_bus;

}  // namespace

Optional<Identity> find() {
    if (const Optional<uint16_t> port = pci::find_ports(pci_cards))
        if (const Optional<Identity> card = probe(pci_bus, *port, Slot::pci)) return card;
    return probe_usual_isa_ports(isa_bus);
}

Optional<Identity> find_at(uint16_t isa_port) { return probe(isa_bus, isa_port, Slot::isa); }

}  // namespace ne2000
