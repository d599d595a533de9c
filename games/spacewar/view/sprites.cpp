#include "games/spacewar/view/sprites.h"

#include "games/lib/random.h"

namespace spacewar {
namespace {

constexpr int half_size = Texture::size / 2;
using HalfArt = const char* const[half_size];

// The port half of each ship. H and h are its own colour, light and dark; w, g and d are white to dark
// grey; c is the canopy; and *, + and : are the flame, from hot to cool.
constexpr HalfArt interceptor = {
    // clang-format off
    "................................",
    "................................",
    "..........HHw...................",
    ".........hHHHHggw...............",
    ".........hHHHH..................",
    "..........hHHHH.................",
    "..........hHwHHH................",
    "..........hHwwHHH...............",
    "...........hHwwHHH..............",
    "...........hHHwwHHH.............",
    "....:+.dgggghHHHHHHH............",
    "..:++*dgwwwwghHHHHHHHH..........",
    ".:++**ddggggdhhhgggggggg........",
    "..::++.ddddhhggggwwwwwwwggg.....",
    "....:...dgggggwwwwhcccchwwwwg...",
    "......dggwwwwHHHHhcccwwchwwwwww.",
    // clang-format on
};

constexpr HalfArt raider = {
    // clang-format off
    "................................",
    "................................",
    "............hHHHHHH.............",
    "..........hHHHHHHHHHHH..........",
    ".........hHHHwwwwHHHHHHHw.......",
    "........hHHHwHHHHhhhhHHHHHw.....",
    "........hHHwHHHhh......hhHHw....",
    ".......hHHHHHHh.................",
    ".......hHHHHHh..................",
    "........hHHHHh..................",
    "........hhHHHHh.................",
    ".........dhHHHHggg..............",
    ".....:.dgggdhhgwwwgg............",
    "..::++dgwwwggHHHHHHwwg..........",
    ".:++**dgggggHHHhcccchwwgg.......",
    ":++***ddddgHHHhcccwwchwwwwgg....",
    // clang-format on
};

consteval uint8_t texel(char letter, Colour hull, Colour canopy, int shade) {
    const auto solid = [=](Colour colour, int dimness = 0) { return uint8_t(dimmed(colour, dimness + shade)); };
    const auto flame = [](Colour colour) { return uint8_t(uint8_t(colour) | Texture::flame); };
    switch (letter) {
        case 'H': return solid(hull);
        case 'h': return solid(hull, 3);
        case 'w': return solid(Colour::white);
        case 'g': return solid(Colour::grey);
        case 'd': return solid(Colour::dark_grey);
        case 'c': return solid(canopy);
        case '*': return flame(Colour::white);
        case '+': return flame(Colour::yellow);
        case ':': return flame(Colour::orange);
        default: return 0;
    }
}

consteval Texture make_ship(const HalfArt& art, Colour hull, Colour canopy) {
    Texture texture{};
    for (int y = 0; y < half_size; ++y) {
        for (int x = 0; x < Texture::size; ++x) {
            texture.texels[y][x] = texel(art[y][x], hull, canopy, 0);
            texture.texels[Texture::size - 1 - y][x] = texel(art[y][x], hull, canopy, 1);
        }
    }
    return texture;
}

struct Disc {
    int x, y, radius;

    // Squared, and in half pixels so that a disc can be centred between pixels.
    constexpr int distance(int at_x, int at_y) const {
        const int across = 2 * (at_x - x) + 1;
        const int down = 2 * (at_y - y) + 1;
        return across * across + down * down;
    }
    constexpr bool covers(int at_x, int at_y) const { return distance(at_x, at_y) < 4 * radius * radius; }
};

// Overlapping lumps, darker towards the rim, with craters.
consteval Texture make_rock(const Disc (&lumps)[4], const Disc (&craters)[4], Colour colour) {
    constexpr Colour crater_shadow = dimmed(Colour::dark_grey, 3);  // Plain VGA has only one brown.
    constexpr Disc highlight{13, 13, 0};
    Random grain(lumps[0].x);
    Texture texture{};
    for (int y = 0; y < Texture::size; ++y) {
        for (int x = 0; x < Texture::size; ++x) {
            const auto covering = [=](const Disc& disc) { return disc.covers(x, y); };
            if (count_if(lumps, covering) == 0) continue;
            const bool crater = count_if(craters, covering) > 0;
            const int dimness = highlight.distance(x, y) / 260 + grain.below(2) + (crater ? 2 : 0);
            const bool shadow = crater && count_if(craters, [=](Disc disc) { return disc.covers(x - 1, y - 1); }) == 0;
            texture.texels[y][x] = uint8_t(shadow ? crater_shadow : dimmed(colour, min(dimness, dimness_max - 1)));
        }
    }
    return texture;
}

}  // namespace

constinit const Texture ship_textures[sides] = {make_ship(interceptor, side_colours[0], Colour::cyan),
                                                make_ship(raider, side_colours[1], Colour::yellow)};

constinit const Texture rock_textures[rock_kinds] = {
    make_rock({{15, 15, 12}, {19, 13, 9}, {19, 20, 9}, {10, 19, 7}},
              {{11, 11, 4}, {21, 19, 4}, {12, 21, 2}, {21, 9, 2}}, Colour::grey),
    make_rock({{16, 16, 11}, {10, 14, 7}, {22, 18, 7}, {17, 9, 6}}, {{18, 12, 3}, {9, 15, 3}, {17, 22, 4}, {25, 17, 2}},
              Colour::brown),
};

ColourRow sample(const Texture& texture, bool thrust, Vec2& source, Vec2 stride, int count) {
    constexpr uint32_t extent = Texture::size * Fixed::one;
    const uint8_t hidden = thrust ? 0 : Texture::flame;
    ColourRow row{};
    uint32_t lit = 0;
    Vec2 at = source;
    for (int x = 0; x < count; ++x, at += stride) {
        if (static_cast<uint32_t>(at.x.raw() | at.y.raw()) >= extent) continue;
        const uint8_t texel = texture.texels[at.y.floor()][at.x.floor()];
        if (texel == 0 || (texel & hidden) != 0) continue;
        row.colours.data()[x] = static_cast<Colour>(texel & ~Texture::flame);
        lit |= leftmost_pixel >> x;
    }
    row.lit = lit;
    source = at;
    return row;
}

}  // namespace spacewar
