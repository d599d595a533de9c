#include "kernel/base/square_root.h"

// Long division's cousin: settles one bit of the root at a time, with no multiplication.
uint32_t square_root(uint32_t square) {
    uint32_t root = 0;
    uint32_t bit = uint32_t{1} << 30;
    while (bit > square) bit >>= 2;
    for (; bit != 0; bit >>= 2) {
        const uint32_t trial = root + bit;
        root >>= 1;
        if (square < trial) continue;
        square -= trial;
        root += bit;
    }
    return root;
}

uint32_t wide_square_root(uint64_t square) {
    int shift = 0;
    for (auto high = static_cast<uint32_t>(square >> 32); high != 0; high >>= 2) ++shift;
    return square_root(static_cast<uint32_t>(square >> 2 * shift)) << shift;
}
