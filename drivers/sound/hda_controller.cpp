#include "drivers/sound/hda_controller.h"

#include "kernel/x86/cpu.h"

namespace hda {
namespace {

// The names are those of the High Definition Audio Specification, section 3.3.
constexpr size_t global_capabilities = 0x00;
constexpr size_t global_control = 0x08;
constexpr uint8_t out_of_reset = 1 << 0;
constexpr size_t state_change_status = 0x0E;  // A bit for each codec that has announced itself.
constexpr uint32_t codecs_max = 15;

// Commands go out through one ring, the CORB, and responses come back through another, the RIRB.
constexpr size_t corb = 0x40;
constexpr size_t rirb = 0x50;
constexpr size_t write_pointer = 0x8;
constexpr size_t response_count = 0xA;
constexpr size_t ring_control = 0xC;
constexpr size_t ring_status = 0xD;
constexpr size_t ring_size = 0xE;
constexpr uint8_t flags_responses = 1 << 0;
constexpr uint8_t response_and_overrun = 0b101;
constexpr size_t responses_offset = 256 * sizeof(uint32_t);

// The input streams' descriptors come first.
constexpr size_t first_stream = 0x80;
constexpr size_t stream_bytes = 0x20;
constexpr uint8_t stream_reset = 1 << 0;
constexpr size_t stream_tag = 0x02;
constexpr size_t link_position = 0x04;
constexpr size_t cyclic_buffer_length = 0x08;
constexpr size_t last_valid_index = 0x0C;
constexpr size_t stream_format = 0x12;
constexpr size_t buffer_list = 0x18;

constexpr uint8_t run = 1 << 1;  // The same bit for a ring and a stream.

// In microseconds.
constexpr int patience = 50'000;
constexpr int reset_time = 1000;  // The link must stay in reset for 100, and codecs take 521 to announce themselves.

template <class Condition>
bool await(Condition condition) {
    for (int waited = 0; waited < patience; ++waited, bus_delay(1))
        if (condition()) return true;
    return false;
}

}  // namespace

bool Controller::set_and_await(size_t offset, uint8_t bit, bool on) const {
    const uint8_t wanted = on ? bit : 0;
    at<uint8_t>(offset) = (at<uint8_t>(offset) & ~bit) | wanted;
    return await([&] { return (at<uint8_t>(offset) & bit) == wanted; });
}

void Controller::set_address(size_t offset, const void* address) const {
    const uint64_t wide = on_bus(address);
    at<uint32_t>(offset) = wide;
    at<uint32_t>(offset + 4) = wide >> 32;
}

bool Controller::open(volatile uint8_t* registers, Memory& memory, uintptr_t memory_bus_address) {
    registers_ = registers;
    memory_ = &memory;
    bus_offset_ = memory_bus_address - reinterpret_cast<uintptr_t>(&memory);
    ring = memory.ring;
    format = Format::stereo_16_bit_48_khz;

    // Firmware that has played a chime may have left DMA running, which must stop before a reset.
    const uint16_t capabilities = at<uint16_t>(global_capabilities);
    const size_t inputs = capabilities >> 8 & 0xF;
    const size_t outputs = capabilities >> 12;
    if (capabilities == UINT16_MAX || outputs == 0) return false;
    for (size_t stream = 0; stream < inputs + outputs; ++stream)
        set_and_await(first_stream + stream * stream_bytes, run, false);
    set_and_await(corb + ring_control, run, false);
    set_and_await(rirb + ring_control, run, false);
    stream_ = first_stream + inputs * stream_bytes;

    set_and_await(global_control, out_of_reset, false);
    bus_delay(reset_time);
    if (!set_and_await(global_control, out_of_reset, true)) return false;
    bus_delay(reset_time);
    codecs_ = at<uint16_t>(state_change_status);
    if (connect_codecs()) return true;
    set_and_await(global_control, out_of_reset, false);
    return false;
}

// Gives it the most entries that it can have, of 2, 16 and 256, and returns the last one's number.
uint8_t Controller::set_up_ring(size_t base, const void* address) const {
    const uint8_t sizes = at<uint8_t>(base + ring_size);
    const uint8_t choice = (sizes & 0x40) != 0 ? 2 : (sizes & 0x20) != 0 ? 1 : 0;
    if ((sizes & 0b11) != choice) at<uint8_t>(base + ring_size) = (sizes & ~0b11) | choice;
    set_address(base, address);
    set_and_await(base + ring_control, run, true);
    return choice == 2 ? 255 : choice == 1 ? 15 : 1;
}

// The rings run only for this. Their pointers were zeroed by the reset, and carry on from one time to the next.
bool Controller::connect_codecs() {
    // QEMU takes no more commands until a response has been flagged and the flag cleared.
    at<uint16_t>(rirb + response_count) = 1;
    at<uint8_t>(rirb + ring_control) = flags_responses;
    set_up_ring(rirb, memory_->ring + responses_offset);
    last_command_slot_ = set_up_ring(corb, memory_->ring);
    uint16_t connected = 0;
    for (uint32_t codec = 0; codec < codecs_max; ++codec) {
        answering_ = true;
        if ((codecs_ >> codec & 1) != 0 && connect_outputs(*this, codec)) connected |= 1 << codec;
    }
    set_and_await(corb + ring_control, run, false);
    set_and_await(rirb + ring_control, run, false);
    codecs_ = connected;
    return connected != 0;
}

uint32_t Controller::exchange(uint32_t command) {
    if (!answering_) return 0;  // Or a dead codec would be waited for again and again.
    const auto newest_response = [&] { return at<uint16_t>(rirb + write_pointer) & 0xFF; };
    const int before = newest_response();
    const uint16_t slot = (at<uint16_t>(corb + write_pointer) + 1) & last_command_slot_;
    reinterpret_cast<volatile uint32_t*>(memory_->ring)[slot] = command;
    at<uint16_t>(corb + write_pointer) = slot;
    answering_ = await([&] { return newest_response() != before; });
    at<uint8_t>(rirb + ring_status) = response_and_overrun;
    return answering_ ? reinterpret_cast<volatile uint64_t*>(memory_->ring + responses_offset)[newest_response()] : 0;
}

void Controller::start() {
    connect_codecs();  // Again, since headphones may have come or gone.
    clear(ring);
    constexpr uint32_t half = sizeof(Memory::ring) / 2;
    static_assert(half % memory_alignment == 0);
    const uintptr_t address = on_bus(ring.data());
    memory_->buffers[0] = {address, half, 0};
    memory_->buffers[1] = {address + half, half, 0};
    __atomic_signal_fence(__ATOMIC_SEQ_CST);

    set_and_await(stream_, stream_reset, true);
    set_and_await(stream_, stream_reset, false);
    at<uint8_t>(stream_ + stream_tag) = stream_number << 4;
    at<uint32_t>(stream_ + cyclic_buffer_length) = 2 * half;
    at<uint16_t>(stream_ + last_valid_index) = 1;
    at<uint16_t>(stream_ + stream_format) = stereo_16_bit_48_khz;
    set_address(stream_ + buffer_list, memory_->buffers);
    set_and_await(stream_, run, true);
}

void Controller::stop() { set_and_await(stream_, run, false); }

size_t Controller::position() { return at<uint32_t>(stream_ + link_position); }

}  // namespace hda
