// Remembers small bitmaps as stamps, which is twice as quick as finding their runs each time.
#pragma once

#include "kernel/display/item.h"
#include "kernel/display/stamp.h"

class Stamps {
public:
    // Draws a bitmap that lies wholly on the screen. False, drawing nothing, if it is too big for a stamp.
    bool draw(const Item& bitmap, uint8_t* corner, int pitch);

    // For when the pitch changes, or bitmaps may be replaced without a change of version.
    void forget();

private:
    static constexpr int entries_max = 61;  // A prime spreads evenly spaced addresses.

    struct Entry {
        const void* rows;
        uint32_t scale_and_version;
        bool usable;
        Stamp stamp;
    };

    static void carve(Entry& entry, const Item& bitmap, int pitch);

    Entry entries_[entries_max]{};  // By address; a newcomer takes the place of whatever is there.
    Entry* last_ = nullptr;
};
