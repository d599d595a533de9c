#include "drivers/board/isa_dma.h"

#include "kernel/base/array.h"
#include "kernel/x86/cpu.h"

namespace isa_dma {
namespace {

// Each channel has the first two. A register of 16 bits takes its low byte and then its high one.
enum Register : uint8_t { address = 0, count = 1, single_mask = 10, mode = 11, restart_at_low_byte = 12 };
constexpr uint8_t masked = 0x04;
constexpr uint8_t single_auto_init_from_memory = 0x58;
constexpr Array<uint8_t, 8> page_ports{{0x87, 0x83, 0x81, 0x82, 0x8F, 0x8B, 0x89, 0x8A}};

// The second controller counts in words, and its ports are two apart.
int word_shift(int channel) { return channel / 4; }

Port port(int channel, Register which) {
    const int number = which + (which <= count ? channel % 4 * 2 : 0);
    return Port{0} + (word_shift(channel) == 0 ? number : 0xC0 + number * 2);
}

void write(int channel, Register which, uint8_t value) {
    port(channel, which).write(value);
    bus_delay(1);  // The chip needs a rest between accesses.
}

void write16(int channel, Register which, uint16_t value) {
    write(channel, restart_at_low_byte, 0);
    write(channel, which, value);
    write(channel, which, value >> 8);
}

uint16_t read_count(int channel) {
    write(channel, restart_at_low_byte, 0);
    const uint8_t low = port(channel, count).read();
    return port(channel, count).read() << 8 | low;
}

}  // namespace

void send_for_ever(int channel, Bytes ring) {
    const auto start = reinterpret_cast<uintptr_t>(ring.data());
    stop(channel);
    write(channel, mode, single_auto_init_from_memory | channel % 4);
    Port{page_ports[channel]}.write(start / page_bytes & ~word_shift(channel));
    write16(channel, address, start >> word_shift(channel));
    write16(channel, count, (ring.size() >> word_shift(channel)) - 1);
    write(channel, single_mask, channel % 4);
}

void stop(int channel) { write(channel, single_mask, masked | channel % 4); }

size_t bytes_left(int channel) {
    // The count is not latched, so it can be 256 out if it moves between its two bytes. Then two readings disagree.
    constexpr int tries = 4;
    constexpr uint16_t drift_max = 32;
    uint16_t now = read_count(channel);
    for (int tried = 0; tried < tries; ++tried) {
        const uint16_t before = now;
        now = read_count(channel);
        if (static_cast<uint16_t>(before - now) < drift_max) break;
    }
    return size_t{static_cast<uint16_t>(now + 1)} << word_shift(channel);
}

}  // namespace isa_dma
