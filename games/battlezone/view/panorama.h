// The ridge, volcano, moon and stars. They can never be reached, so they are a flat strip that is wrapped round the
// player, and only slides past as the heading changes.
#pragma once

#include "games/lib/solid/view.h"

namespace battlezone {

// Places on the strip are in pixels: x along it from heading 0, and y up from the horizon.
class Panorama {
public:
    static constexpr int circumference = 6400;  // About 2π focal lengths.
    static constexpr int full_scale = 16;

    // The ridge has one corner in each column.
    static constexpr int column_width = 32;
    static constexpr int columns = circumference / column_width;

    static constexpr int volcano_column = 7;
    static constexpr Point crater{volcano_column * column_width + column_width / 2, 114};
    static constexpr Point moon{circumference - 210, 158};
    static constexpr int moon_radius = 28;

    // Of a rock that the volcano throws.
    static constexpr int flight_frames = 64;
    struct Rock {
        Point launch;  // Its velocity, in sixteenths of a pixel a frame.
        int age;

        // From the crater, in sixteenths of a pixel.
        Point flown(int frames) const { return {launch.x * frames, launch.y * frames - frames * frames * 9 / 8}; }
    };

    // `scale` is in sixteenths.
    Panorama(const solid::Lens& lens, Angle heading, int scale = full_scale);

    // Columns are counted on past either end of the strip, so that a loop need not wrap.
    static Point summit(int column);
    // Each flight follows from the frame number, so the volcano needs no memory.
    static Rock rock(uint32_t index, uint32_t frame);

    // The stretch of the strip that is in view. It may run past the end, but never starts before the beginning.
    int left() const { return left_; }
    int right() const { return right_; }
    // The copy of a landmark that is nearest to the view.
    Point nearest(Point place) const;
    bool shows(Point place, int reach) const { return place.x >= left_ - reach && place.x <= right_ + reach; }

    int scale() const { return scale_; }
    // In sixteenths of a canvas unit, and in whole ones.
    Point finely(Point place) const { return {origin_.x + place.x * scale_, origin_.y - place.y * scale_}; }
    [[gnu::always_inline]] Point on_canvas(Point place) const {
        const Point fine = finely(place);
        return {fine.x >> 4, fine.y >> 4};
    }

private:
    int scale_;
    int left_;
    int right_;
    Point origin_;
};

// As lines and dots, behind whatever `view` has been given.
void draw_scenery(solid::View& view, const Panorama& panorama, uint32_t frame);
// With glow instead, before anything else.
void paint_scenery(Glow& glow, const Panorama& panorama, uint32_t frame);

}  // namespace battlezone
