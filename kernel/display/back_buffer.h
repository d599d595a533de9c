// The picture in RAM, a byte for each pixel, and the code that draws items into it.
// It only ever writes: a 486 stores to RAM quickly, but waits on every read that misses its small cache.
#pragma once

#include "kernel/display/copy_job.h"
#include "kernel/display/lines.h"

// The addresses that an item wrote.
struct AddressList {
    const Address* first;
    const Address* end;
    CopyJob::Form form;
};

class BackBuffer {
public:
    static constexpr int addresses_per_item_max = screen_pitch_max;

    void attach(const ScreenMode& mode);

    const uint8_t* pixels() const { return pixels_; }
    int pitch() const { return pitch_; }
    const Rect& area() const { return area_; }
    const uint8_t* address(int x, int y) const { return rows_[y] + x; }

    void draw(const Item& item);
    void forget_sprites() { bitmap_cache_.forget(); }

    static bool is_fill(const Item& item) {
        const Item::Kind kind = item.kind();
        return kind == Item::Kind::line ? item.first.y == item.last.y
                                        : kind == Item::Kind::small_box || kind == Item::Kind::box;
    }

    // Whether it is cheaper to list the addresses that the item touches than to treat it as a box.
    static bool is_thin(const Item& item) {
        constexpr int level_line_max = 24;
        if (item.kind() != Item::Kind::line) return item.kind() <= Item::Kind::figure;
        return item.first.y != item.last.y || abs(item.last.x - item.first.x) < level_line_max;
    }

    // Draws a thin item, other than a figure, in `colour`, and lists its addresses in the pool.
    [[gnu::always_inline]] AddressList draw_and_list(const Item& item, Colour colour, Pool<Address>& pool) {
        Address* const first = pool.end;
        CopyJob::Form form = CopyJob::Form::pixels;
        if (item.kind() == Item::Kind::line) {
            pool.end = draw_line<true>(item, colour, first, form);
        } else if (item.kind() == Item::Kind::dot) {
            *pool.end++ = plot(item, colour);
        } else {
            pool.end = item.kind() == Item::Kind::circle ? draw_round(item, colour, first)
                                                         : draw_small_box(item, colour, first);
            form = CopyJob::Form::pairs;
        }
        return {first, pool.end, form};
    }

    // What a job's list of addresses names.
    [[gnu::always_inline]] static void erase(const CopyJob& job) {
        if (job.form == CopyJob::Form::pixels) for_each_address(job, [](Address at) { *at = 0; });
        else for_each_address(job, [](Address at) { __builtin_memset(at, 0, 2); });
    }

    void fill(const Rect& rect, Colour colour);

private:
    Address plot(const Item& dot, Colour colour) {
        Address at = rows_[dot.first.y] + dot.first.x;
        *at = static_cast<uint8_t>(colour);
        return at;
    }

    template <bool Listing>
    [[gnu::always_inline]] Address* draw_line(const Item& line, Colour colour, Address* list, CopyJob::Form& form) {
        const int right = line.last.x - line.first.x;
        const int down = line.last.y - line.first.y;
        const bool descends = (right ^ down) >= 0;  // From top left to bottom right.
        if (abs(right) > abs(down)) {
            const Item::Pixel& start = right > 0 ? line.first : line.last;
            form = CopyJob::Form::pairs;
            return walk_shallow<Listing>(rows_[start.y] + start.x, list,
                                         {abs(right), abs(down), descends ? pitch_ : -pitch_, 0, colour});
        }
        const Item::Pixel& start = down > 0 ? line.first : line.last;
        return walk_steep<Listing>(rows_[start.y] + start.x, list,
                                   {abs(down), abs(right), descends ? 1 : -1, pitch_, colour});
    }

    Address* draw_small_box(const Item& box, Colour colour, Address* list);
    // With no list, it only draws.
    Address* draw_round(const Item& item, Colour colour, Address* list);
    void draw_bitmap(const Item& bitmap);
    void draw_pixmap(const Item& pixmap);

    int pitch_ = 0;
    Rect area_;
    Address rows_[screen_height_max]{};
    BitmapCache bitmap_cache_;
    // Laid out like the screen, so that a pixel's place in one gives its place in the other.
    alignas(16) uint8_t pixels_[screen_pitch_max * screen_height_max]{};
};
