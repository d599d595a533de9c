// Keeps each frame's list of items and compares it with the last frame's. In the back buffer it erases the
// items that went, then draws those that came and any kept items near a change. Only what came or went is sent.
//
// Thin items list their places as they are drawn. What moved in one frame mostly moves in the next, so all of those
// places are then erased and sent again, which is quicker than picking out the few items that have stopped.
//
// A redrawn kept item may cover a higher one that was too far from any change to be redrawn. That is never
// seen: before such a place is sent it is near a change, so everything there is redrawn in order.
#pragma once

#include "kernel/base/string_view.h"
#include "kernel/display/backdrop.h"
#include "kernel/display/blitter.h"
#include "kernel/display/boxes.h"

class ChangeTracker {
public:
    // The screen must be black.
    void attach(Screen& screen);

    // A DrawList fills this, and calls overflow() as soon as it is exhausted.
    Pool<Item>& items() { return now_.items; }
    void overflow();

    // Reusing must come before any item is added, and remembering straight after the backdrop's items are.
    bool reuse_backdrop(Backdrop::Name name);
    void remember_backdrop(Backdrop::Name name);

    // Returns the limit that made it send the whole screen, if one did.
    StringView present();

    // Makes the next frame a plain clear, redraw and full blit.
    void forget_screen() { shown_unknown_ = true; }

private:
    static constexpr int hashes_max = 1024;

    // What an item was in its own frame.
    enum class Status : uint8_t { kept, new_and_listed, new_and_boxed };

    struct FrameMemory {
        Item items[frame_items_max];
        Status statuses[frame_items_max];
        PlaceLists lists;
    };

    struct Frame {
        Pool<Item> items;
        Status* statuses;
        PlaceLists* lists;

        void clear_statuses();
    };

    struct NewBox {
        const Item* item;
        const Item* gap;
    };

    // Calls `use` with whichever buffer suits the screen.
    template <class Use>
    void with_buffer(Use use);

    void compare();
    void note_gone(const Item* first, const Item* end);
    void erase_unlisted(const Item& item, const Item* gap);
    Rect aligned_box(const Item& item) const;
    void mark_new_boxes();
    void redraw_fill(const Item& kept, uint32_t columns);
    void redraw(const Item& kept, uint32_t columns);
    void redraw_backdrop();
    void draw_changes();
    StringView redraw_changes();
    void draw_all();

    Frame now_{};
    Frame shown_{};
    bool planar_ = false;
    bool overflowed_ = false;
    bool shown_unknown_ = false;
    Rect area_;
    TileMap changed_;
    TileMap listed_;                        // Where this frame's lists lead, which is where the next frame will erase.
    uint16_t index_by_hash_[hashes_max]{};  // By an item's hash, where it last stood in a list.
    FixedVector<NewBox, frame_items_max> new_boxes_;
    Boxes boxes_;
    Backdrop backdrop_;
    Blitter blitter_;
    FrameMemory frame_memory_[2]{};
    union {
        BackBuffer packed;
        PlanarBuffer planar;
    } buffer_{};
};
