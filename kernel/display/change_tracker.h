// Keeps each frame's list of items and compares it with the last frame's. In the back buffer it erases the
// items that went, then draws those that came and any kept items near a change. Only what came or went is sent.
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
    // A frame that needs more is still drawn exactly, but by redrawing and sending the whole screen.
    static constexpr int addresses_max = 16 * 1024;
    static constexpr int jobs_max = 2560;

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

    struct Frame {
        Pool<Item> items;
        Pool<Address> addresses;
        Pool<CopyJob> list_jobs;  // Of the thin items that came, in order. They serve to erase them in the next frame.

        void clear();
    };

    struct FrameMemory {
        Item items[frame_items_max];
        Address addresses[addresses_max];
        CopyJob list_jobs[jobs_max];
    };

    void compare();
    void erase(const Item* first, const Item* end, int kept_below);
    void draw_and_list(const Item& item, Colour colour, Pool<CopyJob>& jobs);
    void draw_and_list_figure(const Item& figure, Colour colour, Pool<CopyJob>& jobs);
    void erase_unlisted(const Item& item, int kept_below);
    Rect aligned_box(const Item& item) const;
    void mark_added();
    void redraw_if_near_change(const Item& kept);
    void redraw_backdrop();
    void draw_changes();
    StringView redraw_changes();
    void draw_all();

    Frame now_{};
    Frame shown_{};
    Pool<CopyJob> other_jobs_;
    CopyJob* next_shown_job_ = nullptr;  // Keeps pace with the items as they are erased.
    bool overflowed_ = false;
    bool shown_unknown_ = false;
    TileMap changed_;
    TileMap listed_;  // Where this frame's listed addresses are, which is where the next frame may erase.
    uint16_t index_by_hash_[hashes_max]{};  // By an item's hash, where it last stood in a list.
    const Item* added_[frame_items_max]{};
    Boxes boxes_;
    Backdrop backdrop_;
    Blitter blitter_;
    CopyJob other_job_memory_[jobs_max]{};
    FrameMemory frame_memory_[2]{};
    BackBuffer buffer_;
};
