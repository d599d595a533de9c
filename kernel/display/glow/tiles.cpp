#include "kernel/display/glow/tiles.h"

namespace glow {

[[gnu::cold]] void Tiles::attach(Point screen_size, int tile_shift, Arena& arena) {
    shift_ = tile_shift;
    count_ = {(screen_size.x + side() - 1) >> shift_, (screen_size.y + side() - 1) >> shift_};
    pitch_ = count_.x + 2;
    tiles_ = arena.take<Tile>(all().size());
    runs_ = arena.take<Run>(all().size());
    changes_before_ = arena.take_plane(count_ + Point{1, 1}, 0);
}

// Every frame's hashes are odd.
[[gnu::cold]] void Tiles::forget_pages() {
    for (Tile& each : all()) each = {};
}

void Tiles::begin_frame(uint32_t hash) {
    for (Tile& each : all()) {
        each.hash = hash | 1;
        each.flags = 0;
    }
}

void Tiles::mark(const Block& block, uint32_t hash, uint32_t flags) {
    constexpr uint32_t odd_multiplier = 0x2545F491;
    hash <<= 1;
    Tile* row = tile(block.left, block.top);
    for (int rows = block.bottom - block.top; rows >= 0; --rows, row += pitch_)
        for (Tile *at = row, *last = row + (block.right - block.left); at <= last; ++at) {
            at->hash = at->hash * odd_multiplier + hash;
            at->flags |= flags;
        }
}

void Tiles::mark_line(Point from, Point to, int reach, uint32_t hash, uint32_t flags) {
    if (to.y < from.y) exchange_values(from, to);
    const Block whole = block_round({min(from.x, to.x), from.y}, {max(from.x, to.x), to.y}, reach);
    if (min(abs(to.x - from.x), to.y - from.y) < side()) return mark(whole, hash, flags);

    // The true ends may be anywhere in their pixels, so a row more is allowed on each side.
    const int slope = (to.x - from.x) * 256 / (to.y - from.y);
    const int slack = 2 + ((to.y - from.y) >> 8);
    const auto x_at = [&](int y) { return from.x + ((clamp(y, from.y, to.y) - from.y) * slope >> 8); };
    for (int row = whole.top; row <= whole.bottom; ++row) {
        const int above = x_at((row << shift_) - reach - 1);
        const int below = x_at(((row + 1) << shift_) + reach);
        const Block part = block_round({min(above, below), 0}, {max(above, below), 0}, reach + slack);
        mark({max(part.left, whole.left), row, min(part.right, whole.right), row}, hash, flags);
    }
}

bool Tiles::differ_from(int page) const {
    for (int row = 0; row < count_.y; ++row)
        for (const Tile& each : Span(tile(0, row), count_.x))
            if (each.hash != each.on_page[page]) return true;
    return false;
}

void Tiles::find_changes(int page) {
    fill_pixels(changes_before_.origin, 0, changes_before_.pitch);
    for (int row = 0; row < count_.y; ++row) {
        uint32_t* sum = changes_before_.at(0, row + 1);
        uint32_t in_row = *sum++ = 0;
        for (Tile *at = tile(0, row), *end = at + count_.x; at != end; ++at, ++sum) {
            if (at->hash != at->on_page[page]) {
                at->on_page[page] = at->hash;
                at->flags |= changed;
                ++in_row;
                for (Tile* near = at - pitch_; near <= at + pitch_; near += pitch_) {
                    near[-1].flags |= near_change;
                    near[0].flags |= near_change;
                    near[1].flags |= near_change;
                }
            }
            *sum = sum[-changes_before_.pitch] + in_row;
        }
    }
    list_runs();
}

void Tiles::list_runs() {
    Run* run = runs_;
    for (int row = 0; row < count_.y; ++row) {
        const Tile* const start = tile(0, row);
        for (const Tile *at = start, *end = start + count_.x; at != end;) {
            const Tile* const first = at;
            const uint32_t flags = first->flags;
            while (++at != end && at->flags == flags) {
            }
            if ((flags & near_change) == 0) continue;
            const auto pixels = [this](auto tiles) { return static_cast<int>(tiles) << shift_; };
            *run++ = {{pixels(first - start), pixels(row), pixels(at - first), side()}, flags};
        }
    }
    run_count_ = static_cast<int>(run - runs_);
}

Rect Tiles::next_run(int& column, int row, int last_column, Flag flag) const {
    const Tile* const start = tile(0, row);
    const Tile* const last = start + last_column;
    const Tile* first = start + column;
    while (first <= last && (first->flags & flag) == 0) ++first;
    const Tile* end = first;
    while (end <= last && (end->flags & flag) != 0) ++end;
    column = static_cast<int>(end - start);
    return {static_cast<int>(first - start) << shift_, row << shift_, static_cast<int>(end - first) << shift_, side()};
}

}  // namespace glow
