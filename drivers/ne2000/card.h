// A running NE2000. It is polled and never interrupts, so its IRQ setting does not matter, a flood cannot take
// over the CPU, and the BIOS never sees an interrupt that it did not expect.
#pragma once

#include "drivers/ne2000/probe.h"

namespace ne2000 {

class Card final : public net::Device {
public:
    void start(const Identity& identity);

    net::MacAddress mac() const override { return mac_; }
    bool recover() override;
    Optional<size_t> peek() override;
    void read(size_t offset, Span<uint8_t> part) override;
    void pop() override;
    void send(Bytes frame) override;

private:
    void restart();
    bool seems_locked_up();
    void recover_from_overflow();
    uint8_t read_current_page() const;
    bool is_transmitting() const;
    bool in_ring(uint8_t page) const;
    int pages_between(uint8_t from, uint8_t to) const;

    Chip chip_;
    net::MacAddress mac_{};
    uint8_t oldest_page_ = 0;     // Of the oldest frame in the ring.
    uint8_t following_page_ = 0;  // Of the one after it, once `peek` has been there.
    uint8_t current_page_ = 0;    // Where the chip will put the next frame, as last read.
    int stalled_polls_ = 0;       // Since `send` gave up waiting for the transmitter.
    int silent_polls_ = 0;        // Since an overflow, until a frame arrives.
    uint8_t page_at_overflow_ = 0;
    bool confused_ = false;  // The chip has said something impossible, and needs a restart.
};

}  // namespace ne2000
