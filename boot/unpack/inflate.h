// Unpacks Deflate (RFC 1951). The data is trusted: the loader has checked its CRC.
#pragma once

#include <stdint.h>

// A Huffman code, as a table that is looked up by the next few bits.
struct HuffmanCode {
    static constexpr int bits_max = 15;

    uint32_t mask;
    uint16_t entries[1 << bits_max];  // A symbol, above four bits for the length of its code.
};

struct InflateMemory {
    HuffmanCode symbols;
    HuffmanCode distances;
};

// It may read four bytes past the end of `packed`. Returns the end of what it wrote.
extern "C" uint8_t* inflate(const uint8_t* packed, uint8_t* output, InflateMemory& memory);
