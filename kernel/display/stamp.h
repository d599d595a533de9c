#pragma once

#include "kernel/display/runs.h"

// A shape as a list of stores, each repeated on `scale` rows. The offsets are from its top left corner.
struct Stamp {
    static constexpr int scale_max = 3;

    template <int Capacity>
    struct Stores {
        int count;  // May pass the capacity, which spoils the stamp.
        uint16_t offsets[Capacity];

        void add(int offset) {
            if (count < Capacity) offsets[count] = offset;
            ++count;
        }
        bool fit() const { return count <= Capacity; }
    };

    void begin(int rows_per_store) {
        scale = rows_per_store;
        dwords.count = words.count = bytes.count = 0;
    }
    bool fits(int rows, int pitch) const {
        return dwords.fit() && words.fit() && bytes.fit() && rows * pitch <= UINT16_MAX;
    }

    // Calls store(address, Word{}) for each store, where Word is as wide as the store.
    template <class Byte, class Store>
    void apply(Byte* corner, int pitch, Store store) const {
        if (scale == 3) apply<3>(corner, pitch, store);
        else if (scale == 2) apply<2>(corner, pitch, store);
        else apply<1>(corner, pitch, store);
    }

    int scale;
    Stores<40> words;
    Stores<40> bytes;
    Stores<256> dwords;

private:
    template <int Rows, class Byte, class Store>
    [[gnu::noinline]] void apply(Byte* corner, int pitch, Store store) const {
        const auto each = [&](const auto& stores, auto word) __attribute__((always_inline)) {
            for (int index = stores.count; index != 0; --index) {
                Byte* at = corner + stores.offsets[index - 1];
#pragma GCC unroll 3
                for (int row = 0; row < Rows; ++row) store(at + row * pitch, word);
            }
        };
        each(dwords, uint32_t{});
        each(words, uint16_t{});
        each(bytes, uint8_t{});
    }
};
