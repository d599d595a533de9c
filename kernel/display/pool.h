#pragma once

#include "kernel/base/span.h"

// Hands out the entries of an array in order. Takers advance `end` themselves, and check for room once for several.
template <class Entry>
struct Pool {
    Entry* first = nullptr;
    Entry* end = nullptr;
    Entry* limit = nullptr;

    // `reserve` is the most that is taken between two calls of `exhausted`.
    void attach(Span<Entry> entries, size_t reserve) {
        first = end = entries.data();
        limit = entries.end() - reserve;
    }
    bool exhausted() const { return end >= limit; }
    void clear() { end = first; }
    Span<const Entry> taken() const { return {first, static_cast<size_t>(end - first)}; }
};
