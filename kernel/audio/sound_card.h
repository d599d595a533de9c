// A card that plays a ring of samples round and round, by DMA.
#pragma once

#include "kernel/base/span.h"

class SoundCard {
public:
    // Samples are made in blocks of this long, and a ring holds a whole number of them.
    static constexpr int block_milliseconds = 5;
    static constexpr size_t block_samples_max = 120;

    enum class Format : uint8_t {
        mono_8_bit_20_khz,  // Unsigned. The others are signed.
        mono_16_bit_24_khz,
        stereo_16_bit_48_khz,
    };

    static constexpr size_t block_bytes(Format format) {
        return format == Format::mono_8_bit_20_khz ? 100 : format == Format::mono_16_bit_24_khz ? 240 : 960;
    }

    // Fills the ring with silence, and plays it from the beginning.
    virtual void start() = 0;
    virtual void stop() = 0;
    // How many bytes into the ring it has read.
    virtual size_t position() = 0;

    void clear(Span<uint8_t> part) const {
        __builtin_memset(part.data(), format == Format::mono_8_bit_20_khz ? 0x80 : 0, part.size());
    }

    Span<uint8_t> ring;
    Format format = Format::mono_8_bit_20_khz;
};

// Fills one block of a mono sound, at whatever rate its length implies. False if that is silence.
using SampleSource = bool (*)(Span<int16_t> block);
