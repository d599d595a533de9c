// The panel's pictures. Each costs the canvas one item where lines would cost a dozen.
#pragma once

#include "games/lib/sprite.h"
#include "kernel/base/geometry.h"

namespace battlezone {

inline constexpr Bitmap<32, 13> tank_icon{{
    ".........#######................",
    "........#.......#...............",
    "........#........###############",
    ".......#..........#............#",
    ".......#..........##############",
    "...######################.......",
    "..#......................##.....",
    ".#.........................##...",
    "##############################..",
    ".#..........................#...",
    "..#...##...##...##...##....#....",
    "...#......................#.....",
    "....######################......",
}};

class Digit {
public:
    static constexpr int width = 16;
    static constexpr int height = 26;

    // From seven segments: a is the top, b to f follow it clockwise, and g is the middle.
    constexpr Digit(const char* segments) {
        constexpr int half = height / 2;
        constexpr int across = width - 4;
        constexpr int down = half - 2;
        constexpr Rect strokes[] = {{2, 0, across, 2},          {width - 2, 2, 2, down}, {width - 2, half, 2, down},
                                    {2, height - 2, across, 2}, {0, half, 2, down},      {0, 2, 2, down},
                                    {2, half - 1, across, 2}};
        for (; *segments != '\0'; ++segments) {
            const Rect& stroke = strokes[*segments - 'a'];
            for (int y = stroke.y; y < stroke.bottom(); ++y)
                for (int x = stroke.x; x < stroke.right(); ++x) rows_[y] |= leftmost_pixel >> x;
        }
    }

    constexpr SpriteView<uint32_t> view() const { return {rows_.data(), width, height, 0}; }

private:
    Array<uint32_t, height> rows_{};
};

inline constexpr Digit digits[] = {"abcdef", "bc",     "abdeg", "abcdg",   "bcfg",
                                   "acdfg",  "acdefg", "abc",   "abcdefg", "abcdfg"};

}  // namespace battlezone
