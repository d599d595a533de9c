// Keeps each frame's list of items and compares it with the last frame's. In the back buffer it erases the
// items that went, then draws those that came and any survivors near a change. Only what came or went is sent.
//
// A redrawn survivor may cover a higher one that was too far from any change to be redrawn. That is never
// seen: before such a place is sent it is near a change, so everything there is redrawn in order.
#pragma once

#include "kernel/display/backdrop.h"
#include "kernel/display/boxes.h"
#include "kernel/display/sender.h"

class Scene {
public:
    // A frame that needs more is still drawn exactly, but by redrawing and sending the whole screen.
    static constexpr int items_max = 2048;
    static constexpr int addresses_max = 16 * 1024;
    static constexpr int parcels_max = 2560;

    // The screen must be black.
    void attach(Screen& screen);

    // The canvas fills this, and calls overflow() as soon as it is exhausted.
    Pool<Item>& items() { return now_.items; }
    void overflow();

    // Reusing must come before any item is added, and remembering straight after the backdrop's items are.
    bool reuse_backdrop(Backdrop::Name name);
    void remember_backdrop(Backdrop::Name name);

    void present();

    // Makes the next frame a plain clear, redraw and full blit.
    void forget_screen() { shown_unknown_ = true; }

private:
    static constexpr int hints_max = 1024;

    struct Frame {
        Pool<Item> items;
        Pool<Address> addresses;
        Pool<Parcel> trails;  // Of the thin items that came, in order. They serve to erase them in the next frame.

        void clear();
    };

    struct FrameMemory {
        Item items[items_max];
        Address addresses[addresses_max];
        Parcel trails[parcels_max];
    };

    void compare();
    void retire(const Item* first, const Item* end, int survivors_below);
    void trace(const Item& item, Colour colour, Pool<Parcel>& parcels);
    void trace_figure(const Item& figure, Colour colour, Pool<Parcel>& parcels);
    void erase_anew(const Item& item, int survivors_below);
    Rect aligned_box(const Item& item) const;
    void mark_newcomers();
    void redraw_if_near_change(const Item& survivor);
    void redraw_backdrop();
    void draw_changes();
    bool redraw_changes();
    void draw_all();

    Frame now_{};
    Frame shown_{};
    Pool<Parcel> parcels_;
    Parcel* next_shown_trail_ = nullptr;  // Keeps pace with the items as they are retired.
    bool overflowed_ = false;
    bool shown_unknown_ = false;
    TileMap changed_;
    TileMap trails_;               // Where this frame's trails are, which is where the next frame may erase.
    uint16_t hints_[hints_max]{};  // By an item's hash, where it last stood in a list.
    const Item* newcomers_[items_max]{};
    Boxes boxes_;
    Backdrop backdrop_;
    Sender sender_;
    Parcel parcel_memory_[parcels_max]{};
    FrameMemory frame_memory_[2]{};
    BackBuffer buffer_;
};
