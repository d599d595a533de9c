// The boxes of the sprites and fills that came or went in a frame. A sprite that moves a little leaves
// one box and brings another, which are best sent as one.
#pragma once

#include "kernel/base/fixed_vector.h"
#include "kernel/display/item.h"

class Boxes {
public:
    struct Entry {
        Rect box;
        const Item* gone;
        const Item* replacement;  // If a new item shares the box, and lies over and under the same kept items.
        const Item* gap;          // Of last frame's items, the first after the kept one below it.
    };

    void clear() {
        entries_.clear();
        next_gone_ = gone_end_ = entries_.begin();
    }

    // Leaves just this one.
    void cover(const Rect& box) {
        clear();
        entries_.push_back({box, nullptr, nullptr, nullptr});
    }

    // All those that went are added first.
    void add_gone(const Item& item, const Rect& box, const Item* gap) {
        entries_.try_push_back({box, &item, nullptr, gap});
        gone_end_ = entries_.end();
    }

    // Returns the box that it is part of. Games draw in the same order every frame, so any partner is one
    // of the next few that went.
    Rect add_new(const Item& item, const Rect& box, const Item* gap) {
        constexpr int partners_tried = 16;
        for (Entry *entry = next_gone_, *end = entry + min(partners_tried, gone_end_ - entry); entry != end; ++entry) {
            if (!entry->box.overlaps(box) || !worth_joining(entry->box, box)) continue;
            next_gone_ = entry + 1;
            if (entry->gap == gap) entry->replacement = &item;
            return entry->box = entry->box.joined(box);
        }
        entries_.try_push_back({box, nullptr, nullptr, nullptr});
        return box;
    }

    // If so, some may have been dropped.
    bool full() const { return entries_.full(); }
    Span<const Entry> all() const { return entries_; }

private:
    static constexpr size_t entries_max = 2048;

    // Side by side or one above the other, overlapping boxes always gain; corner to corner they may not.
    static bool worth_joining(const Rect& a, const Rect& b) {
        if ((a.y == b.y && a.height == b.height) || (a.x == b.x && a.width == b.width)) return true;
        const Rect both = a.joined(b);
        return both.width * both.height <= a.width * a.height + b.width * b.height;
    }

    Entry* next_gone_ = nullptr;
    Entry* gone_end_ = nullptr;
    FixedVector<Entry, entries_max> entries_;
};
