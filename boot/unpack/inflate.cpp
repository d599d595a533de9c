#include "boot/unpack/inflate.h"

namespace {

enum BlockType : uint32_t { stored, fixed_codes, own_codes };

constexpr int end_of_block = 256;
constexpr int longest_match_symbol = 285;
constexpr int symbols_max = 288;
constexpr int distances_max = 32;

// Lowest bit first.
class Bits {
public:
    explicit Bits(const uint8_t* bytes) : bytes_(bytes) {}

    [[gnu::always_inline]] uint32_t take(int count) {
        const uint32_t value = peek() & ((1U << count) - 1);
        position_ += count;
        return value;
    }
    [[gnu::always_inline]] int decode(const HuffmanCode& code) {
        const int entry = code.entries[peek() & code.mask];
        position_ += entry & 0xF;
        return entry >> 4;
    }
    void skip_to_byte() { position_ = (position_ + 7) & ~7U; }

private:
    // At least 25 bits.
    [[gnu::always_inline]] uint32_t peek() const {
        uint32_t word = 0;
        __builtin_memcpy(&word, bytes_ + position_ / 8, sizeof word);
        return word >> position_ % 8;
    }

    const uint8_t* bytes_;
    uint32_t position_ = 0;
};

// Codes are handed out in order of length, and then of symbol. They are sent highest bit first, so the table is indexed
// by their mirror images; each time that the codes grow by a bit, it doubles.
void build(HuffmanCode& code, const uint8_t* lengths, int count) {
    int longest = 0;
    for (int symbol = 0; symbol < count; ++symbol) longest = lengths[symbol] > longest ? lengths[symbol] : longest;
    uint32_t size = 1;
    uint32_t mirrored = 0;
    for (int length = 1; length <= longest; ++length, size *= 2) {
        for (uint32_t at = 0; at < size; ++at) code.entries[size + at] = code.entries[at];
        for (int symbol = 0; symbol < count; ++symbol) {
            if (lengths[symbol] != length) continue;
            code.entries[mirrored] = symbol << 4 | length;
            uint32_t bit = size;
            for (; (mirrored & bit) != 0; bit >>= 1) mirrored ^= bit;
            mirrored |= bit;
        }
    }
    code.mask = size - 1;
}

void use_fixed_codes(InflateMemory& memory) {
    uint8_t lengths[symbols_max + distances_max];
    for (int at = 0; at < symbols_max + distances_max; ++at)
        lengths[at] = at < 144 ? 8 : at < 256 ? 9 : at < 280 ? 7 : at < symbols_max ? 8 : 5;
    build(memory.symbols, lengths, symbols_max);
    build(memory.distances, lengths + symbols_max, distances_max);
}

// The lengths of the two codes are themselves packed, with a third.
void read_codes(Bits& bits, InflateMemory& memory) {
    static constexpr uint8_t order[] = {16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15};
    enum { repeat_last = 16, few_zeros = 17 };
    const int symbols = 257 + bits.take(5);
    const int distances = 1 + bits.take(5);
    const uint32_t listed = 4 + bits.take(4);
    uint8_t lengths[symbols_max + distances_max];
    for (uint32_t at = 0; at < sizeof order; ++at) lengths[order[at]] = at < listed ? bits.take(3) : 0;
    build(memory.distances, lengths, sizeof order);

    uint8_t last = 0;
    for (int at = 0; at < symbols + distances;) {
        const int symbol = bits.decode(memory.distances);
        if (symbol != repeat_last) last = symbol < repeat_last ? symbol : 0;
        int times = symbol < repeat_last    ? 1
                    : symbol == repeat_last ? 3 + bits.take(2)
                    : symbol == few_zeros   ? 3 + bits.take(3)
                                            : 11 + bits.take(7);
        for (; times > 0; --times) lengths[at++] = last;
    }
    build(memory.symbols, lengths, symbols);
    build(memory.distances, lengths + symbols, distances);
}

// Lengths and distances are like floating-point numbers: the symbol has the exponent and `top_bits` of the rest.
[[gnu::always_inline]] inline uint32_t read_number(Bits& bits, int symbol, int top_bits) {
    const int extra = (symbol >> top_bits) - 1;
    if (extra <= 0) return symbol;
    return ((symbol & ((1 << top_bits) - 1)) | 1 << top_bits) << extra | bits.take(extra);
}

[[gnu::noinline]] uint8_t* read_block(Bits& shared_bits, uint8_t* output, const InflateMemory& memory) {
    Bits bits = shared_bits;  // A copy can stay in registers.
    for (int symbol = 0; (symbol = bits.decode(memory.symbols)) != end_of_block;) {
        if (symbol < end_of_block) {
            *output++ = symbol;
            continue;
        }
        const uint32_t length = symbol == longest_match_symbol ? 258 : 3 + read_number(bits, symbol - 257, 2);
        const uint8_t* from = output - 1 - read_number(bits, bits.decode(memory.distances), 1);
        for (const uint8_t* end = output + length; output != end;) *output++ = *from++;
    }
    shared_bits = bits;
    return output;
}

}  // namespace

uint8_t* inflate(const uint8_t* packed, uint8_t* output, InflateMemory& memory) {
    Bits bits(packed);
    for (bool last = false; !last;) {
        last = bits.take(1) != 0;
        const uint32_t type = bits.take(2);
        if (type == stored) {
            bits.skip_to_byte();
            uint32_t left = bits.take(16);
            bits.take(16);  // The same, inverted.
            for (; left != 0; --left) *output++ = bits.take(8);
        } else {
            type == fixed_codes ? use_fixed_codes(memory) : read_codes(bits, memory);
            output = read_block(bits, output, memory);
        }
    }
    return output;
}
