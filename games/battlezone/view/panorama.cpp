#include "games/battlezone/view/panorama.h"

#include "games/lib/random.h"

namespace battlezone {

namespace {

struct Summit {
    uint8_t x;  // Within its column.
    uint8_t height;
};

// The ridge never comes down to the horizon, and has no level or long straight side, so no part of it has the look
// of a pyramid or a box.
constexpr auto ridge = [] {
    // The lie of the land, at every fifth column.
    constexpr int stride = 5;
    constexpr int relief[] = {40, 52, 52, 36, 70, 48, 34, 62, 44, 92, 60, 38, 54, 78, 40, 66, 36, 48, 84, 104,
                              52, 34, 58, 42, 76, 56, 34, 68, 88, 46, 62, 36, 50, 94, 58, 36, 64, 42, 74, 46};
    static_assert(Span(relief).size() * stride == Panorama::columns);
    Array<Summit, Panorama::columns> summits{};
    Random random(1980);
    int tooth = 1;
    for (int column = 0; column < Panorama::columns; ++column) {
        const int before = relief[column / stride];
        const int after = relief[(column / stride + 1) % Span(relief).size()];
        tooth = -tooth;
        const int height = before + (after - before) * (column % stride) / stride + tooth * random.between(4, 16);
        summits[column] = {uint8_t(random.between(4, Panorama::column_width - 4)), uint8_t(height)};
    }

    constexpr Summit volcano[] = {{10, 54}, {8, 38}, {22, 58}, {24, 88}, {22, 124}, {16, Panorama::crater.y},
                                  {8, 121}, {6, 86}, {8, 60},  {4, 66},  {16, 34}};
    for (size_t index = 0; index < Span(volcano).size(); ++index)
        summits[Panorama::volcano_column - Span(volcano).size() / 2 + index] = volcano[index];
    return summits;
}();

}  // namespace

Panorama::Panorama(const solid::Lens& lens, Angle heading, int scale) : scale_(scale) {
    const Point ahead = lens.centre().point();
    const int reach = (ahead.x - (lens.window().left >> solid::Subpixel::fraction_bits)) * full_scale / scale;
    const int sixteenths = (heading * circumference >> 12) + circumference * full_scale;
    left_ = sixteenths / full_scale - reach;
    right_ = left_ + 2 * reach + 1;
    origin_ = {ahead.x * full_scale + full_scale / 2 - sixteenths * scale / full_scale,
               ahead.y * full_scale + full_scale / 2};
}

Point Panorama::summit(int column) {
    const Summit& found = ridge[static_cast<unsigned>(column) % columns];
    return {column * column_width + found.x, found.height};
}

Panorama::Rock Panorama::rock(uint32_t index, uint32_t frame) {
    const uint32_t clock = frame + index * (index * 5 + 3);
    Random random(clock / flight_frames << 8 | index);
    const int drift = random.between(-22, 22);
    return {{drift, random.between(48, 76)}, static_cast<int>(clock % flight_frames)};
}

Point Panorama::nearest(Point place) const {
    while (place.x < (left_ + right_ - circumference) / 2) place.x += circumference;
    return place;
}

}  // namespace battlezone
