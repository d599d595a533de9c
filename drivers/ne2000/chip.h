// The DP8390's registers, and the NE2000's window onto the memory behind it. Names are the datasheet's.
#pragma once

#include "kernel/base/span.h"

namespace ne2000 {

// The I/O ports, behind an interface so that host tests can put a simulated card there.
class Bus {
public:
    virtual uint8_t read(uint16_t port) = 0;
    virtual void write(uint16_t port, uint8_t value) = 0;
    // Many transfers through one port, of two bytes each if `wide`.
    virtual void read_block(uint16_t port, Span<uint8_t> bytes, bool wide) = 0;
    virtual void write_block(uint16_t port, Bytes bytes, bool wide) = 0;
    // For at least this long.
    virtual void pause(int microseconds) = 0;
};

// Offsets from the card's first port. The command register chooses which page the next fifteen show.
enum class Register : uint8_t {
    command = 0x00,
    // Page 0.
    page_start = 0x01,
    page_stop = 0x02,
    boundary = 0x03,
    transmit_page = 0x04,
    transmit_count = 0x05,  // Two bytes.
    interrupt_status = 0x07,
    remote_address = 0x08,  // Two bytes.
    remote_count = 0x0A,    // Two bytes.
    receive_config = 0x0C,
    transmit_config = 0x0D,
    data_config = 0x0E,
    interrupt_mask = 0x0F,
    // Page 1.
    physical_address = 0x01,  // Six bytes.
    current_page = 0x07,
    // The card's own, outside the 8390.
    data = 0x10,
    reset = 0x1F,
};

constexpr Register operator+(Register first, size_t offset) { return Register(static_cast<size_t>(first) + offset); }

namespace command {
constexpr uint8_t stop = 1 << 0;
constexpr uint8_t start = 1 << 1;
constexpr uint8_t transmit = 1 << 2;
constexpr uint8_t remote_read = 1 << 3;
constexpr uint8_t remote_write = 1 << 4;
constexpr uint8_t no_remote = 1 << 5;
constexpr uint8_t page_1 = 1 << 6;
constexpr uint8_t page_mask = 3 << 6;

constexpr uint8_t stopped = stop | no_remote;
constexpr uint8_t running = start | no_remote;
}  // namespace command

namespace status {
constexpr uint8_t transmitted = 1 << 1;
constexpr uint8_t transmit_error = 1 << 3;
constexpr uint8_t overwrite_warning = 1 << 4;
constexpr uint8_t remote_complete = 1 << 6;
constexpr uint8_t reset = 1 << 7;
constexpr uint8_t all = 0xFF;
}  // namespace status

namespace config {
constexpr uint8_t accept_broadcast = 1 << 2;  // Receive.
constexpr uint8_t monitor = 1 << 5;
constexpr uint8_t transmit_normally = 0;  // Transmit.
constexpr uint8_t internal_loopback = 1 << 1;
constexpr uint8_t word_transfers = 1 << 0;  // Data.
constexpr uint8_t no_loopback = 1 << 3;
constexpr uint8_t fifo_8_bytes = 2 << 5;
}  // namespace config

constexpr size_t page_bytes = 256;

// How wide the data port is, and where the card's memory lies, in pages.
struct Layout {
    bool wide = false;
    uint8_t first_page = 0;
    uint8_t end_page = 0;
};

class Chip {
public:
    constexpr Chip() = default;
    constexpr Chip(Bus& bus, uint16_t port) : bus_(&bus), port_(port) {}

    uint16_t port() const { return port_; }
    const Layout& layout() const { return layout_; }

    [[gnu::always_inline]] uint8_t read(Register at) const { return bus_->read(port_of(at)); }
    [[gnu::always_inline]] void write(Register at, uint8_t value) const { bus_->write(port_of(at), value); }
    void write_pair(Register low, uint16_t value) const;
    // False if the masked bits did not come to `wanted` in about that time.
    [[nodiscard]] bool await(Register at, uint8_t mask, uint8_t wanted, int microseconds) const;

    void reset() const;
    // Returns once the chip has finished with any frame that was on the wire.
    void stop() const;
    // Leaves it stopped, deaf and mute, with every interrupt masked.
    void set_up(const Layout& layout);

    // These start the chip, and take an even address. Within the receive ring, they wrap as it does.
    void read_memory(uint16_t address, Span<uint8_t> bytes) const;
    [[nodiscard]] bool write_memory(uint16_t address, Bytes bytes) const;

    // The receive ring is all the memory after the one frame that is being sent.
    uint8_t ring_start() const { return layout_.first_page + transmit_pages; }

private:
    static constexpr uint8_t transmit_pages = 6;

    uint16_t port_of(Register at) const { return port_ + static_cast<uint16_t>(at); }
    size_t begin_transfer(uint16_t address, size_t size, uint8_t direction) const;

    Bus* bus_ = nullptr;
    uint16_t port_ = 0;
    Layout layout_;
};

}  // namespace ne2000
