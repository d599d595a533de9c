// Two shortcuts for 1-bit sprites, which both work out once the stores that a picture needs, and then repeat them.
#pragma once

#include "kernel/display/pixel_runs.h"

// A shape as a list of stores, each repeated on `scale` rows. The offsets are from its top left corner.
struct StoreList {
    static constexpr int scale_max = 3;

    template <int Capacity>
    struct Stores {
        int count;  // May pass the capacity, which spoils the list.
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
                for (int row = 0; row < Rows; ++row, at += pitch) store(at, word);
            }
        };
        each(dwords, uint32_t{});
        each(words, uint16_t{});
        each(bytes, uint8_t{});
    }
};

// Remembers small bitmaps as store lists, which is twice as quick as finding their runs each time.
class BitmapCache {
public:
    // Draws a bitmap that lies wholly on the screen. False, drawing nothing, if it is too big for a list.
    bool draw(const Item& bitmap, uint8_t* corner, int pitch);

    // For when the pitch changes, or bitmaps may be replaced without a change of version.
    void forget();

private:
    static constexpr int entries_max = 61;  // A prime spreads evenly spaced addresses.

    struct Entry {
        const void* rows;
        uint32_t scale_and_version;
        bool usable;
        StoreList list;
    };

    static void compile(Entry& entry, const Item& bitmap, int pitch);

    Entry entries_[entries_max];  // By address; a new one takes the place of whatever is there.
    Entry* last_;
};

// When a bitmap gives way to one of the same colour just beside it, as when a fleet marches, most pixels stay
// as they were. This finds the rest, as a list of aligned words, once for a whole row of like sprites.
class BitmapDifferences {
public:
    // The lists last until this is called.
    void clear() { count_ = 0; }

    // From the left of the two items, rounded down to an even x. Null if they are not alike enough, or there is
    // no room. Both must lie wholly on the screen.
    const StoreList* between(const Item& gone, const Item& came, int pitch);

private:
    static constexpr int lists_max = 8;

    struct Move {
        const void* from;
        const void* to;
        int distance;
        int odd;
        int scale;

        bool operator==(const Move&) const = default;
    };

    static void compile(StoreList& list, const Move& move, int height, int pitch);

    int count_ = 0;
    Move last_move_{};
    const StoreList* last_list_ = nullptr;
    StoreList lists_[lists_max]{};
};
