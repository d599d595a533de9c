#include "drivers/input/mouse_packets.h"

#include "kernel/base/algorithm.h"

Optional<MouseReport> MouseDecoder::feed(uint8_t byte, uint32_t tick) {
    if (packet_.full() || tick - last_tick_ >= gap_ticks) packet_.clear();
    last_tick_ = tick;
    return protocol_ == MouseProtocol::ps2 ? feed_ps2(byte) : feed_microsoft(byte);
}

Optional<MouseReport> MouseDecoder::feed_ps2(uint8_t byte) {
    constexpr uint8_t left_button = 0x01;
    constexpr uint8_t right_button = 0x02;
    constexpr uint8_t always_set = 0x08;
    constexpr uint8_t x_negative = 0x10;
    constexpr uint8_t y_negative = 0x20;
    constexpr uint8_t overflowed = 0xC0;

    // Nothing marks a packet's start for certain, so a lost byte is made up by skipping unlikely ones.
    if (packet_.empty() && (byte & (always_set | overflowed)) != always_set) return {};
    packet_.push_back(byte);
    if (!packet_.full()) return {};
    const uint8_t flags = packet_[0];
    const int right = packet_[1] - ((flags & x_negative) != 0 ? 256 : 0);
    const int up = packet_[2] - ((flags & y_negative) != 0 ? 256 : 0);
    return MouseReport{right, -up, (flags & left_button) != 0, (flags & right_button) != 0};
}

Optional<MouseReport> MouseDecoder::feed_microsoft(uint8_t byte) {
    constexpr uint8_t first_of_packet = 0x40;
    constexpr uint8_t left_button = 0x20;
    constexpr uint8_t right_button = 0x10;
    constexpr uint8_t low_six_bits = 0x3F;

    if ((byte & first_of_packet) != 0) packet_.clear();
    else if (packet_.empty()) return {};  // Such as the fourth byte of a three-button mouse.
    packet_.push_back(byte);
    if (!packet_.full()) return {};
    // The top two bits of x and of y are in bits 1-0 and 3-2 of the first byte.
    const uint8_t flags = packet_[0];
    const auto right = static_cast<int8_t>(flags << 6 | (packet_[1] & low_six_bits));
    const auto down = static_cast<int8_t>(flags >> 2 << 6 | (packet_[2] & low_six_bits));
    return MouseReport{right, down, (flags & left_button) != 0, (flags & right_button) != 0};
}

void MouseTally::add(const MouseReport& report) {
    total_ = {clamp(total_.right + report.right, -movement_max, movement_max),
              clamp(total_.down + report.down, -movement_max, movement_max), total_.left_button || report.left_button,
              total_.right_button || report.right_button};
    latest_ = report;
}

MouseReport MouseTally::take() {
    add({0, 0, latest_.left_button, latest_.right_button});
    const MouseReport total = total_;
    total_ = {};
    return total;
}
