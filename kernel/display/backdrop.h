// The first items of a frame, when a game promises that they are the same as last time.
// They need not be listed or compared again, and a summary of where each lies makes them quick to pass over.
#pragma once

#include "kernel/display/tile_map.h"

class Backdrop {
public:
    struct Name {
        const void* drawer = nullptr;
        uint32_t version = 0;

        bool operator==(const Name&) const = default;
    };

    // If it has this name, makes its items the start of `now`, which is empty, and returns true.
    bool reuse(Name name, Pool<Item>& now, const Pool<Item>& shown) {
        if (name != name_ || use_ != Use::none) return false;
        if (!in_both_lists_) {
            for (int index = 0; index < count_; ++index) {
                now.first[index] = shown.first[index];
                extents_[index] = TileMap::extent_of(shown.first[index]);
            }
        }
        in_both_lists_ = true;
        now.end += count_;
        use_ = Use::reused;
        return true;
    }

    void remember(Name name, Span<const Item> items) {
        name_ = name;
        count_ = static_cast<int>(items.size());
        use_ = Use::remembered;
        in_both_lists_ = false;
    }

    // It is forgotten unless this frame reused or remembered it.
    void end_frame() {
        if (use_ == Use::none) forget();
        use_ = Use::none;
    }
    void forget() { name_ = {}; }

    int items_reused() const { return use_ == Use::reused ? count_ : 0; }

    // Calls `visit` with the index of each reused item that may lie in a marked tile, and the columns of those tiles.
    void for_each_near(const TileMap& map, auto visit) const {
        for (const TileMap::Extent *item = extents_, *end = item + items_reused(); item != end; ++item)
            if (const uint32_t columns = map.marked_in(*item)) visit(item - extents_, columns);
    }

private:
    enum class Use : uint8_t { none, remembered, reused };

    Name name_;
    int count_ = 0;
    Use use_ = Use::none;
    bool in_both_lists_ = false;
    TileMap::Extent extents_[frame_items_max]{};
};
