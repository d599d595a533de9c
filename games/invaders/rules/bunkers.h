#pragma once

#include "games/invaders/rules/layout.h"
#include "games/lib/digest.h"

namespace invaders {

// clang-format off
inline constexpr Bitmap<22, 16> new_bunker{{
    "####..####..####..####",
    "####..####..####..####",
    "####..####..####..####",
    ".####################.",
    "..##################..",
    "..##################..",
    "..##################..",
    "..##################..",
    "..##################..",
    ".####################.",
    ".####################.",
    ".########....########.",
    "########......########",
    "#######........#######",
    "#######........#######",
    "#######........#######"}};
// clang-format on

enum class Heading : uint8_t { up, down };

// The four shelters, each a grid of blocks that can be chipped away.
class Bunkers {
public:
    using Blocks = EditableBitmap<new_bunker.width, new_bunker.height>;
    static constexpr int count = 4;
    static constexpr int spacing = 168;

    static constexpr Rect rect_of(int bunker) {
        constexpr int width = Blocks::width * pixel;
        constexpr int first = (Canvas::width - (count - 1) * spacing - width) / 2;
        return {first + bunker * spacing, bunker_top, width, Blocks::height * pixel};
    }

    const Blocks& blocks(int bunker) const { return blocks_[bunker]; }
    bool obstruct(const Rect& rect) const { return first_block(rect, Heading::up).has_value(); }

    // Blows a crater round the first block that a missile covering `rect` meets, and says where.
    Optional<Point> chip(const Rect& rect, Heading heading);
    void erase(Rect rect);
    void add_to(Digest& digest) const;

private:
    struct Block {
        int bunker;
        Point at;
    };

    Optional<Block> first_block(const Rect& rect, Heading heading) const;

    Array<Blocks, count> blocks_{{new_bunker, new_bunker, new_bunker, new_bunker}};
};

}  // namespace invaders
