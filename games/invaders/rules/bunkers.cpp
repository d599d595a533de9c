#include "games/invaders/rules/bunkers.h"

namespace invaders {

namespace {

// clang-format off
// What a hit takes out of a bunker.
constexpr Bitmap<5, 7> crater{{
    "#.#..",
    ".###.",
    "#####",
    ".####",
    "####.",
    ".###.",
    "#.#.#"}};
// clang-format on

// The blocks of a bunker that `rect` touches; empty if it misses.
Rect blocks_under(const Rect& rect, int bunker) {
    const Rect area = Bunkers::rect_of(bunker);
    if (!area.overlaps(rect)) return {};
    const int left = max(0, rect.x - area.x) / pixel;
    const int top = max(0, rect.y - area.y) / pixel;
    const int right = (min(rect.right(), area.right()) - 1 - area.x) / pixel;
    const int bottom = (min(rect.bottom(), area.bottom()) - 1 - area.y) / pixel;
    return {left, top, right - left + 1, bottom - top + 1};
}

}  // namespace

Optional<Point> Bunkers::chip(const Rect& rect, Heading heading) {
    const Optional<Block> hit = first_block(rect, heading);
    if (!hit) return {};
    const Point corner = hit->at - Point{crater.width / 2, crater.height / 2};
    for (int y = 0; y < crater.height; ++y)
        for (int x = 0; x < crater.width; ++x)
            if (crater.lit(x, y)) blocks_[hit->bunker].set(corner.x + x, corner.y + y, false);
    return Point{rect_of(hit->bunker).x + hit->at.x * pixel, bunker_top + hit->at.y * pixel};
}

void Bunkers::erase(Rect rect) {
    for (int bunker = 0; bunker < count; ++bunker) {
        const Rect under = blocks_under(rect, bunker);
        for (int y = under.y; y < under.bottom(); ++y)
            for (int x = under.x; x < under.right(); ++x) blocks_[bunker].set(x, y, false);
    }
}

void Bunkers::add_to(Digest& digest) const {
    for (const Blocks& blocks : blocks_)
        for (const uint32_t row : Span(blocks.view().rows, Blocks::height)) digest.add(row);
}

// A missile is too narrow to touch any bunker but the nearest.
Optional<Bunkers::Block> Bunkers::first_block(const Rect& rect, Heading heading) const {
    if (rect.bottom() <= bunker_top || rect.y >= rect_of(0).bottom()) return {};
    const int bunker = clamp((rect.x - rect_of(0).centre().x + spacing / 2) / spacing, 0, count - 1);
    const Rect under = blocks_under(rect, bunker);
    const uint32_t* rows = blocks_[bunker].view().rows;
    const uint32_t columns = ~(UINT32_MAX >> under.width) >> under.x;
    for (int depth = 0; depth < under.height; ++depth) {
        const int y = heading == Heading::down ? under.y + depth : under.bottom() - 1 - depth;
        if ((rows[y] & columns) != 0) return Block{bunker, {__builtin_clz(rows[y] & columns), y}};
    }
    return {};
}

}  // namespace invaders
