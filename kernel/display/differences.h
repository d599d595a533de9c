// When a bitmap gives way to one of the same colour just beside it, as when a fleet marches, most pixels stay
// as they were. This finds the rest, as a stamp of aligned words, once for a whole row of like sprites.
#pragma once

#include "kernel/display/item.h"
#include "kernel/display/stamp.h"

class Differences {
public:
    // Stamps last until this is called.
    void clear() { count_ = 0; }

    // From the left of the two items, rounded down to an even x. Null if they are not alike enough, or there is
    // no room. Both must lie wholly on the screen.
    const Stamp* between(const Item& gone, const Item& came, int pitch);

private:
    static constexpr int stamps_max = 8;

    struct Move {
        const void* from;
        const void* to;
        int distance;
        int odd;
        int scale;

        bool operator==(const Move&) const = default;
    };

    static void carve(Stamp& stamp, const Move& move, int height, int pitch);

    int count_ = 0;
    Move last_move_{};
    const Stamp* last_stamp_ = nullptr;
    Stamp stamps_[stamps_max]{};
};
