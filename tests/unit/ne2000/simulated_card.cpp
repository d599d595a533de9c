#include "tests/unit/ne2000/simulated_card.h"

#include "kernel/base/bytes.h"

SimulatedCard::SimulatedCard(Model model, uint16_t base) : model_(model), base_(base) {
    uint8_t prom[16] = {};
    copy_bytes(prom, card_mac);
    prom[14] = prom[15] = model.signature;
    for (int at = 0; at < 32; ++at) memory_[at] = model.doubled_prom ? prom[at / 2] : prom[at % 16];
}

void SimulatedCard::pause(int microseconds) {
    now += microseconds;
    if ((page_0_[cr] & txp) == 0 || cable_jammed || now < sent_by_) return;
    const auto start = memory_.begin() + page_0_[tpsr] * 256;
    if (page_0_[tcr] == 0) sent.emplace_back(start, start + pair(tbcr0));
    page_0_[cr] &= ~txp;
    page_0_[isr] |= ptx;
}

uint8_t SimulatedCard::read(uint16_t port) {
    pause(1);
    const int offset = port - base_;
    if (unplugged || offset < 0 || offset > reset_port) return 0xFF;
    if (offset == reset_port) {
        page_0_[cr] = stp | abort_dma;
        page_0_[isr] = rst;
        locked_up_ = false;
        ++resets;
        return 0;
    }
    REQUIRE(offset < data_port);
    return offset != cr && page_0_[cr] >> 6 == 1 ? page_1_[offset] : page_0_[offset];
}

void SimulatedCard::write(uint16_t port, uint8_t value) {
    pause(1);
    const int offset = port - base_;
    if (unplugged || offset < 0 || offset >= reset_port) return;
    REQUIRE(offset < data_port);
    REQUIRE(remote_left_ == 0);  // The last remote transfer was finished.
    if (offset == cr) return command(value);
    if (page_0_[cr] >> 6 == 0) return write_page_0(offset, value);
    REQUIRE((page_0_[cr] & stp) != 0);
    page_1_[offset] = value;
    if (offset == curr) overflow_ = Overflow::none;  // The ring has been set up afresh.
}

void SimulatedCard::command(uint8_t value) {
    const bool was_sending = (page_0_[cr] & txp) != 0;
    if ((value & stp) != 0) {
        stopped_at_ = now;
        advance_overflow(Overflow::happened);
    } else {
        advance_overflow(Overflow::count_cleared, page_0_[tcr] != 0);
    }
    if ((value & txp) != 0) {
        REQUIRE(!was_sending);
        sent_by_ = now + pair(tbcr0) * 8 / 10;
    }
    if ((value & (remote_read | remote_write)) != 0) {
        REQUIRE((value & sta) != 0);
        remote_address_ = pair(rsar0);
        remote_left_ = pair(rbcr0);
        REQUIRE(remote_left_ > 0);
    }
    // A frame that is already going out is finished after a stop; one that waits for the cable is forgotten.
    page_0_[cr] = value | (was_sending && !(cable_jammed && (value & stp) != 0) ? txp : 0);
}

void SimulatedCard::write_page_0(int offset, uint8_t value) {
    if (offset == imr) REQUIRE(value == 0);
    if (offset == tbcr0 || offset == tpsr) REQUIRE((page_0_[cr] & txp) == 0);
    page_0_[offset] = offset == isr ? page_0_[isr] & ~value : value;
    if (offset == rbcr1) advance_overflow(Overflow::stopped, pair(rbcr0) == 0 && now - stopped_at_ >= 1600);
    if (offset == bnry) advance_overflow(Overflow::restarted);
    if (offset == isr) advance_overflow(Overflow::drained, (value & ovw) != 0);
    if (offset == tcr && value == 0 && overflow_ == Overflow::acknowledged) overflow_ = Overflow::none;
}

void SimulatedCard::advance_overflow(Overflow from, bool condition) {
    if (overflow_ == from && condition) overflow_ = Overflow(static_cast<int>(from) + 1);
}

int SimulatedCard::next_remote_address(uint16_t port, int direction, bool wide) {
    const bool word_mode = (page_0_[dcr] & 1) != 0;
    if (port != base_ + data_port || remote_left_ == 0 || (page_0_[cr] & direction) == 0 || wide != word_mode ||
        (wide && (!model_.wide || (remote_address_ + remote_left_) % 2 != 0)))
        FAIL("the bus would hang");
    const int address = remote_address_++;
    if (remote_address_ == page_0_[pstop] * 256) remote_address_ = page_0_[pstart] * 256;
    if (--remote_left_ == 0) page_0_[isr] |= rdc;
    return address;
}

void SimulatedCard::read_block(uint16_t port, Span<uint8_t> bytes, bool wide) {
    for (uint8_t& byte : bytes) byte = unplugged ? 0xFF : memory_[next_remote_address(port, remote_read, wide)];
}

void SimulatedCard::write_block(uint16_t port, Bytes bytes, bool wide) {
    if (unplugged) return;
    REQUIRE((page_0_[cr] & txp) == 0);
    for (const uint8_t byte : bytes)
        if (const int address = next_remote_address(port, remote_write, wide); is_ram(address)) memory_[address] = byte;
}

bool SimulatedCard::arrive(const Frame& frame) {
    const bool broadcast = frame[0] == 0xFF && (page_0_[rcr] & 0x04) != 0;
    const bool addressed = broadcast || same_bytes({frame.data(), 6}, {&page_1_[par0], 6});
    const bool listening = (page_0_[cr] & stp) == 0 && page_0_[tcr] == 0 && (page_0_[rcr] & 0x20) == 0;
    if (!addressed || !listening || locked_up_ || overflow_ != Overflow::none) return false;

    const size_t count = frame.size() + 4;  // With the CRC.
    Frame stored{0x01, 0, static_cast<uint8_t>(count), static_cast<uint8_t>(repeats_low_byte ? count : count >> 8)};
    stored.insert(stored.end(), frame.begin(), frame.end());
    stored.resize(4 + count);
    int page = page_1_[curr];
    for (size_t done = 0; done < stored.size(); done += 256, page = page_after(page)) {
        if (page == page_0_[bnry]) {
            page_0_[isr] |= ovw | rst;
            overflow_ = Overflow::happened;
            locked_up_ = locks_up;
            return false;
        }
        REQUIRE(is_ram(page * 256));
        copy_bytes({&memory_[page * 256], 256}, {&stored[done], min(stored.size() - done, size_t{256})});
    }
    newest_page_ = page_1_[curr];
    newest_header()[1] = page_1_[curr] = page;
    return true;
}
