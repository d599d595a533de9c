// The screen in square tiles. Each frame, every shape folds its hash into the tiles that it can affect, so a tile
// needs drawing only if its hash is not that of what the screen already has there.
#pragma once

#include "kernel/display/glow/pixel.h"
#include "kernel/display/glow/shapes.h"

namespace glow {

class Tiles {
public:
    enum Flag : uint32_t {
        lit = 1 << 0,      // Some halo may reach it.
        covered = 1 << 1,  // It has something solid, over which halos must be added afterwards.
        filled = 1 << 2,   // Every pixel will be painted over, so it need not be cleared.
        changed = 1 << 3,
        near_change = 1 << 4,  // It or a neighbour is changed.
    };

    // In tiles, inclusive, and on the screen.
    struct Block {
        int left, top, right, bottom;
    };

    void attach(Point screen_size, int tile_shift, Arena& arena);
    // Whatever the pages hold, all will be drawn again.
    void forget_pages();

    void begin_frame(uint32_t hash);
    // Those within `reach` pixels of the box, or of the line.
    Block block_round(Point first, Point last, int reach) const {
        return {max(first.x - reach, 0) >> shift_, max(first.y - reach, 0) >> shift_,
                min((last.x + reach) >> shift_, count_.x - 1), min((last.y + reach) >> shift_, count_.y - 1)};
    }
    Block block_round(const Rect& box, int reach) const {
        return block_round({box.x, box.y}, {box.right() - 1, box.bottom() - 1}, reach);
    }
    // Those that are wholly in the box. There may be none.
    Block block_inside(const Rect& box) const {
        return {(box.x + side() - 1) >> shift_, (box.y + side() - 1) >> shift_, (box.right() >> shift_) - 1,
                (box.bottom() >> shift_) - 1};
    }
    void mark(const Block& block, uint32_t hash, uint32_t flags);
    void mark_line(Point from, Point to, int reach, uint32_t hash, uint32_t flags);

    bool differ_from(int page) const;
    // Flags what must be drawn to bring the page up to date, and takes that to be done.
    void find_changes(int page);
    bool any_changed(const Block& block) const {
        const uint32_t* above = changes_before_.at(0, block.top);
        const uint32_t* below = changes_before_.at(0, block.bottom + 1);
        return below[block.right + 1] - below[block.left] != above[block.right + 1] - above[block.left];
    }

    // Calls visit(Rect) with the pixels of each run of tiles near a change whose flags, under `mask`, are `wanted`.
    template <class Visit>
    void for_each_run(uint32_t mask, uint32_t wanted, Visit visit) const {
        for (const Run& run : Span(runs_, run_count_))
            if ((run.flags & mask) == wanted) visit(run.pixels);
    }
    // The same for the longest runs that have one flag, cut to a rectangle.
    template <class Visit>
    void for_each_run_in(const Rect& within, Flag flag, Visit visit) const {
        const Block block = block_round(within, 0);
        for (int row = block.top; row <= block.bottom; ++row)
            for (int column = block.left; column <= block.right; ++column) {
                const Rect run = next_run(column, row, block.right, flag);
                if (run.width != 0) visit(run.intersection(within));
            }
    }
    // Of all the tiles, which may be a little more than the screen.
    Rect area() const { return {0, 0, count_.x << shift_, count_.y << shift_}; }
    int side() const { return 1 << shift_; }

private:
    struct Tile {
        uint32_t hash;
        uint32_t flags;
        uint32_t on_page[2];
    };

    // Neighbours in a row that are near a change, and have the same flags.
    struct Run {
        Rect pixels;
        uint32_t flags;
    };

    Tile* tile(int column, int row) const { return tiles_ + (row + 1) * pitch_ + column + 1; }
    Span<Tile> all() const { return {tiles_, static_cast<size_t>(pitch_ * (count_.y + 2))}; }
    // Leaves `column` just after the run.
    Rect next_run(int& column, int row, int last_column, Flag flag) const;
    void list_runs();

    Tile* tiles_ = nullptr;  // With a border, so that each has eight neighbours.
    Run* runs_ = nullptr;
    int run_count_ = 0;
    Point count_;
    int pitch_ = 0;
    int shift_ = 0;
    Plane changes_before_;  // How many tiles above and to the left are changed.
};

}  // namespace glow
