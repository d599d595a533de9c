// An ISA bus with one NE2000 on it, written from the DP8390 datasheet and sharing no names with the driver.
// It is stricter than any emulator: whatever would hang or confuse a real card fails the test.
#pragma once

#include <vector>

#include "drivers/ne2000/chip.h"
#include "kernel/net/device.h"
#include "tests/unit/support/test.h"

using Frame = std::vector<uint8_t>;
using Frames = std::vector<Frame>;

struct Model {
    bool wide;
    bool doubled_prom;
    uint8_t signature;
    int first_page;
    int end_page;
};

constexpr Model ne2000_16_bit{true, true, 'W', 0x40, 0x80};
constexpr Model clone_without_signature{true, true, 0, 0x40, 0x80};
constexpr Model rtl8019_in_8_bit_slot{false, true, 'B', 0x40, 0x60};
constexpr Model ne1000{false, false, 'B', 0x20, 0x40};

constexpr net::MacAddress card_mac{0x00, 0x40, 0x05, 0x12, 0x34, 0x56};

class SimulatedCard final : public ne2000::Bus {
public:
    explicit SimulatedCard(Model model, uint16_t base = 0x300);

    uint8_t read(uint16_t port) override;
    void write(uint16_t port, uint8_t value) override;
    void read_block(uint16_t port, Span<uint8_t> bytes, bool wide) override;
    void write_block(uint16_t port, Bytes bytes, bool wide) override;
    void pause(int microseconds) override;

    // False if the card did not take it.
    bool arrive(const Frame& frame);
    uint8_t* newest_header() { return &memory_[newest_page_ * 256]; }
    void set_current_page(uint8_t page) { page_1_[curr] = page; }

    Frames sent;
    bool cable_jammed = false;      // Nothing can be sent.
    bool unplugged = false;         // The card has gone from the bus.
    bool repeats_low_byte = false;  // Of each frame's count, in place of the high one.
    bool locks_up = false;          // After an overflow, only a reset makes it receive again.
    int resets = 0;
    long now = 0;  // In microseconds.

private:
    enum { cr, pstart, pstop, bnry, tpsr, tbcr0, tbcr1, isr, rsar0, rsar1, rbcr0, rbcr1, rcr, tcr, dcr, imr };
    enum { par0 = 1, curr = 7, reset_port = 0x1F, data_port = 0x10 };
    enum { stp = 1, sta = 2, txp = 4, remote_read = 8, remote_write = 16, abort_dma = 32 };
    enum { ptx = 0x02, ovw = 0x10, rdc = 0x40, rst = 0x80 };

    // How far the routine for an overflow has got. Until its end, nothing is received.
    enum class Overflow { none, happened, stopped, count_cleared, restarted, drained, acknowledged };

    void command(uint8_t value);
    void write_page_0(int offset, uint8_t value);
    void advance_overflow(Overflow from, bool condition = true);
    int next_remote_address(uint16_t port, int direction, bool wide);
    bool is_ram(int address) const { return address >= model_.first_page * 256 && address < model_.end_page * 256; }
    int pair(int low) const { return page_0_[low] | page_0_[low + 1] << 8; }
    int page_after(int page) const { return page + 1 == page_0_[pstop] ? page_0_[pstart] : page + 1; }

    Model model_;
    uint16_t base_;
    std::vector<uint8_t> memory_ = std::vector<uint8_t>(0x10000, 0xFF);
    uint8_t page_0_[16] = {stp | abort_dma};
    uint8_t page_1_[16] = {};
    int remote_address_ = 0;
    int remote_left_ = 0;
    int newest_page_ = 0;
    bool locked_up_ = false;
    long sent_by_ = 0;
    long stopped_at_ = 0;
    Overflow overflow_ = Overflow::none;
};
