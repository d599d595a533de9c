// An Intel HD Audio controller, with one output stream. It raises no interrupt, so it does not matter how the firmware
// has routed or shared its line. Nothing here needs a BIOS, or addresses of 32 bits.
#pragma once

#include "drivers/sound/hda_codec.h"
#include "kernel/audio/sound_card.h"

namespace hda {

class Controller final : public SoundCard, private Link {
public:
    static constexpr size_t register_bytes = 0x4000;
    static constexpr size_t memory_alignment = 128;

    // All that it reads and writes by DMA.
    struct alignas(memory_alignment) Memory {
        struct Buffer {
            uint64_t address;
            uint32_t bytes;
            uint32_t flags;
        };

        uint8_t ring[24 * block_bytes(Format::stereo_16_bit_48_khz)];  // Holds commands and responses until it plays.
        Buffer buffers[2];                                             // The fewest that a stream may have.
    };

    // Resets it. False, and it is left in reset, if no codec has an analogue output.
    bool open(volatile uint8_t* registers, Memory& memory, uintptr_t memory_bus_address);

    void start() override;
    void stop() override;
    size_t position() override;

private:
    template <class T>
    volatile T& at(size_t offset) const {
        return *reinterpret_cast<volatile T*>(registers_ + offset);
    }

    bool set_and_await(size_t offset, uint8_t bit, bool on) const;
    uintptr_t on_bus(const void* address) const { return reinterpret_cast<uintptr_t>(address) + bus_offset_; }
    void set_address(size_t offset, const void* address) const;
    uint8_t set_up_ring(size_t base, const void* address) const;
    bool connect_codecs();
    uint32_t exchange(uint32_t command) override;

    volatile uint8_t* registers_ = nullptr;
    Memory* memory_ = nullptr;
    uintptr_t bus_offset_ = 0;
    size_t stream_ = 0;  // Where its registers are.
    uint16_t codecs_ = 0;
    uint8_t last_command_slot_ = 0;
    bool answering_ = false;
};

}  // namespace hda
