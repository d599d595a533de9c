#pragma once

#include "kernel/display/store_list.h"

// Some pixels of the back buffer, all in one bank of video memory, that are to be sent there.
struct CopyJob {
    enum class Form : uint8_t {
        pixels,  // A list of addresses.
        pairs,   // A list of even addresses, each for two pixels, which an ISA bus takes for the price of one.
        rows,    // A box.
        stores,  // What a StoreList names.
    };

    CopyJob* next;
    union {
        const Item* item;  // Whose addresses they are.
        const StoreList* stores;
    };
    union {
        const Address* list;
        const uint8_t* corner;
    };
    int16_t count;  // Of addresses or rows.
    int16_t width;  // Of rows.
    int16_t bank;
    Form form;
};

// Calls `visit` with each address of a list.
template <class Visit>
[[gnu::always_inline]] inline void for_each_address(const CopyJob& job, Visit visit) {
    const Address* address = job.list;
    const int count = job.count;
    if ((count & 1) != 0) visit(*address++);
    if ((count & 2) != 0) {
        visit(*address++);
        visit(*address++);
    }
    for (const Address* end = address + (count & ~3); address != end; address += 4) {
#pragma GCC unroll 4
        for (int index = 0; index < 4; ++index) visit(address[index]);
    }
}
