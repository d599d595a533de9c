#include "drivers/ne2000/card.h"

namespace ne2000 {
namespace {

// The chip puts this before each frame in the ring.
struct RingHeader {
    uint8_t status;
    uint8_t next_page;
    uint8_t count_low;  // Of the frame and its CRC.
    uint8_t count_high;
};

constexpr uint8_t received_intact = 1 << 0;
constexpr size_t crc_bytes = 4;

constexpr int transmit_microseconds = 1600;  // The longest frame, and a collision or two.
constexpr int stalled_polls_max = 100;       // Sixteen collisions in a row are over sooner than this.
constexpr int silent_polls_max = 10;

// Early chips sometimes write the count's low byte twice. The high one then follows from the pages that were used.
int count_high_of(const RingHeader& header, int pages) {
    if (header.count_high != header.count_low) return header.count_high;
    return pages - (header.count_low + sizeof header > page_bytes ? 2 : 1);
}

}  // namespace

void Card::start(const Identity& identity) {
    chip_ = identity.chip;
    mac_ = identity.mac;
    restart();
}

// In the datasheet's order. Multicast is never accepted, so its filter is left alone.
void Card::restart() {
    chip_.reset();
    chip_.set_up(chip_.layout());
    chip_.write(Register::receive_config, config::accept_broadcast);
    chip_.write(Register::boundary, chip_.ring_start());
    oldest_page_ = current_page_ = chip_.ring_start() + 1;
    chip_.write(Register::command, command::stopped | command::page_1);
    for (size_t at = 0; at < mac_.size(); ++at) chip_.write(Register::physical_address + at, mac_[at]);
    chip_.write(Register::current_page, current_page_);
    chip_.write(Register::command, command::running);
    chip_.write(Register::transmit_config, config::transmit_normally);
    stalled_polls_ = silent_polls_ = 0;
    confused_ = false;
}

bool Card::recover() {
    if (stalled_polls_ > 0) stalled_polls_ = is_transmitting() ? stalled_polls_ + 1 : 0;
    if (confused_ || stalled_polls_ > stalled_polls_max || seems_locked_up()) {
        restart();
        return true;
    }
    if ((chip_.read(Register::interrupt_status) & status::overwrite_warning) == 0) return false;
    recover_from_overflow();
    return true;
}

// An overflow can leave an early chip deaf until it is reset. That looks just like a quiet network, so the reset
// waits until it would lose nothing.
bool Card::seems_locked_up() {
    if (silent_polls_ == 0) return false;
    silent_polls_ = read_current_page() == page_at_overflow_ ? silent_polls_ + 1 : 0;
    return silent_polls_ > silent_polls_max && oldest_page_ == page_at_overflow_ && !is_transmitting();
}

// The datasheet's routine. With any less, the chip may never receive again.
void Card::recover_from_overflow() {
    const bool was_transmitting = is_transmitting();
    chip_.stop();
    const bool finished =
        (chip_.read(Register::interrupt_status) & (status::transmitted | status::transmit_error)) != 0;
    chip_.write(Register::transmit_config, config::internal_loopback);
    chip_.write(Register::command, command::running);
    page_at_overflow_ = read_current_page();
    if (silent_polls_ == 0) silent_polls_ = 1;
    if (peek()) pop();
    chip_.write(Register::interrupt_status, status::overwrite_warning);
    chip_.write(Register::transmit_config, config::transmit_normally);
    if (was_transmitting && !finished) chip_.write(Register::command, command::running | command::transmit);
}

Optional<size_t> Card::peek() {
    if (oldest_page_ == current_page_) current_page_ = read_current_page();
    if (!in_ring(current_page_)) confused_ = true;
    if (confused_ || oldest_page_ == current_page_) return {};

    uint8_t bytes[sizeof(RingHeader)];
    chip_.read_memory(oldest_page_ * page_bytes, bytes);
    const auto header = __builtin_bit_cast(RingHeader, bytes);
    following_page_ = header.next_page;

    // The link must agree with the count, which leaves out the header and so may be a page short.
    const int pages = pages_between(oldest_page_, following_page_);
    const int count_high = count_high_of(header, pages);
    const bool agrees = count_high >= 0 && (pages == count_high + 1 || pages == count_high + 2);
    confused_ = !in_ring(following_page_) || !agrees || pages > pages_between(oldest_page_, current_page_);
    if (confused_) return {};

    const size_t size = count_high * page_bytes + header.count_low - crc_bytes;
    const bool whole = size >= net::frame_bytes_min && size <= net::frame_bytes_max;
    return whole && (header.status & received_intact) != 0 ? size : 0;
}

void Card::read(size_t offset, Span<uint8_t> part) {
    size_t address = oldest_page_ * page_bytes + sizeof(RingHeader) + offset;
    const size_t ring_end = chip_.layout().end_page * page_bytes;
    if (address >= ring_end) address -= ring_end - chip_.ring_start() * page_bytes;
    chip_.read_memory(address, part);
}

// The boundary stays a page behind, so that an empty ring never looks like a full one.
void Card::pop() {
    oldest_page_ = following_page_;
    chip_.write(Register::boundary, (oldest_page_ == chip_.ring_start() ? chip_.layout().end_page : oldest_page_) - 1);
}

// A transmitter that is stuck, as on a cable without a terminator, is waited for only once.
void Card::send(Bytes frame) {
    ASSERT(frame.size() >= net::frame_bytes_min && frame.size() <= net::frame_bytes_max);
    if (confused_) return;
    if (!chip_.await(Register::command, command::transmit, 0, stalled_polls_ == 0 ? transmit_microseconds : 0)) {
        if (stalled_polls_ == 0) stalled_polls_ = 1;
        return;
    }
    stalled_polls_ = 0;
    confused_ = !chip_.write_memory(chip_.layout().first_page * page_bytes, frame);
    if (confused_) return;
    chip_.write(Register::interrupt_status, status::transmitted | status::transmit_error);
    chip_.write_pair(Register::transmit_count, frame.size());
    chip_.write(Register::command, command::running | command::transmit);
}

uint8_t Card::read_current_page() const {
    chip_.write(Register::command, command::running | command::page_1);
    const uint8_t page = chip_.read(Register::current_page);
    chip_.write(Register::command, command::running);
    return page;
}

bool Card::is_transmitting() const { return (chip_.read(Register::command) & command::transmit) != 0; }

bool Card::in_ring(uint8_t page) const { return page >= chip_.ring_start() && page < chip_.layout().end_page; }

int Card::pages_between(uint8_t from, uint8_t to) const {
    return to - from + (to < from ? chip_.layout().end_page - chip_.ring_start() : 0);
}

}  // namespace ne2000
