#include "games/battlezone/view/periscope.h"

namespace battlezone {

namespace {

// The panorama is a strip of this many pixels, 2π focal lengths, wrapped round the player.
constexpr int circumference = 6434;
constexpr int half_screen = Canvas::width / 2;

constexpr Colour horizon_colour = dimmed(Colour::green, 2);
constexpr Colour ridge_colour = dimmed(Colour::green, 3);
constexpr Colour spur_colour = dimmed(Colour::green, 5);

struct Summit {
    int16_t x;
    uint8_t height;
    int8_t spur = 0;  // How far to the side the ridge that runs down from it ends; zero for none.
};

constexpr int spur_max = 36;
constexpr int volcano_x = volcano_bearing * circumference >> 16;
constexpr int volcano_height = 104;

// Left to right, ending where it began. Between the ranges there is only the horizon.
// clang-format off
constexpr Summit skyline[] = {
    {0, 0}, {90, 0}, {160, 42}, {volcano_x - 22, volcano_height, -14}, {volcano_x, volcano_height - 8},
    {volcano_x + 20, volcano_height + 2, 30}, {310, 40}, {380, 0},
    {560, 0}, {650, 62, -24}, {705, 34}, {750, 48}, {820, 0},
    {1010, 0}, {1040, 46, 10}, {1130, 46}, {1150, 24}, {1200, 24}, {1225, 0},
    {1370, 0}, {1480, 88, -24}, {1540, 50}, {1585, 64, 22}, {1670, 0},
    {1870, 0}, {1930, 34, 16}, {1990, 0},
    {2090, 0}, {2110, 52, -6}, {2220, 52, 12}, {2260, 0},
    {2400, 0}, {2490, 70, 30}, {2555, 30}, {2610, 44}, {2680, 0},
    {2910, 0}, {3010, 80, -28}, {3050, 62}, {3100, 112, 28}, {3180, 44}, {3250, 0},
    {3480, 0}, {3550, 36, 20}, {3620, 0},
    {3730, 0}, {3820, 66, -24}, {3870, 44}, {3920, 68, 26}, {4010, 0},
    {4190, 0}, {4210, 30}, {4280, 30}, {4296, 58, -6}, {4380, 58, 10}, {4420, 0},
    {4570, 0}, {4660, 58, 20}, {4730, 22}, {4770, 32}, {4820, 0},
    {5000, 0}, {5080, 48, -26}, {5130, 30}, {5210, 84, 30}, {5310, 0},
    {5510, 0}, {5535, 40, 8}, {5640, 40}, {5680, 0},
    {5830, 0}, {5890, 28}, {5950, 0},
    {6040, 0}, {6130, 66, -24}, {6180, 38}, {6220, 50, 20}, {6290, 0}, {circumference, 0},
};

constexpr Point moon_centre{circumference - 210, 158};
// A crescent: down the lit limb, and back up the terminator.
constexpr Point moon[] = {{-8, 27}, {10, 26}, {23, 15}, {28, -1}, {22, -17}, {8, -27}, {-7, -27}, {-20, -20},
                          {-4, -18}, {7, -9}, {10, 5}, {4, 19}, {-8, 27}};
constexpr int moon_radius = 28;
// clang-format on

struct Star {
    int16_t x;
    uint8_t height;
    Colour colour;
};

// One in each strip of the sky.
constexpr int star_count = 64;
constexpr int star_spacing = circumference / star_count;
constexpr auto stars = [] {
    Array<Star, star_count> sky{};
    Random random(1980);
    int x = 0;
    for (Star& star : sky) {
        star.x = static_cast<int16_t>(x + random.below(star_spacing));
        star.height = static_cast<uint8_t>(random.between(116, 215));
        star.colour = dimmed(Colour::white, random.between(1, 5));
        x += star_spacing;
        if (abs(star.x - moon_centre.x) < 36) star.height = 210;
    }
    return sky;
}();

class Panorama {
public:
    Panorama(solid::View& view, Angle heading)
        : view_(view), ahead_(view.lens().centre().point()), scroll_(heading * circumference >> 16) {}

    void draw_mountains() {
        const int left = around(scroll_ - half_screen - spur_max);
        const Summit* summit = skyline;
        while (summit[1].x <= left) ++summit;
        for (Point top = place(summit->x, summit->height); top.x <= ahead_.x + half_screen + spur_max;) {
            const Point next{top.x + summit[1].x - summit->x, ahead_.y - summit[1].height};
            if ((summit->height | summit[1].height) != 0) view_.backdrop_line(top, next, ridge_colour);
            if (summit->spur != 0)
                view_.backdrop_line(top + Point{0, 1}, top + Point{summit->spur, summit->height * 3 / 8}, spur_colour);
            top = next;
            if ((++summit)->x == circumference) summit = skyline;
        }
    }

    // In lengths, so that something crossing it leaves most of it unchanged.
    void draw_horizon() {
        constexpr int length = 200;
        for (int x = ahead_.x - half_screen; x < ahead_.x + half_screen; x += length)
            view_.backdrop_line({x, ahead_.y}, {x + length - 1, ahead_.y}, horizon_colour);
    }

    void draw_sky() {
        const size_t first = around(scroll_ - half_screen) / star_spacing;
        for (size_t index = first; index <= first + Canvas::width / star_spacing + 1; ++index) {
            const Star& star = stars[index % stars.size()];
            view_.backdrop_dot(place(star.x, star.height), star.colour);
        }
        if (!shows(moon_centre.x, moon_radius)) return;
        const Point centre = place(moon_centre.x, moon_centre.y);
        for (const Point& from : Span(moon).first(Span(moon).size() - 1))
            view_.backdrop_line(centre + from, centre + (&from)[1], dimmed(Colour::white, 1));
    }

    // Each rock's flight follows from the frame number, so the volcano needs no memory.
    void draw_eruption(uint32_t frame) {
        constexpr int rocks = 7;
        constexpr int flight_frames = 64;
        constexpr Colour cooling[] = {Colour::yellow, Colour::orange, Colour::red, Colour::dark_red};
        if (!shows(volcano_x, flight_frames)) return;
        const Point crater = place(volcano_x, volcano_height - 6);
        for (uint32_t rock = 0; rock < rocks; ++rock) {
            const uint32_t clock = frame + rock * rock * 5 + rock * 3;
            const int age = clock % flight_frames;
            Random random(clock / flight_frames * rocks + rock);
            const int drift = random.between(-18, 18);  // Both in sixteenths of a pixel a frame.
            const int climb = random.between(52, 76);
            const Point flown{drift * age / 16, (age * age * 9 / 8 - climb * age) / 16};
            view_.backdrop_dot(crater + flown, cooling[age / (flight_frames / 4)], age < flight_frames / 2 ? 3 : 2);
        }
    }

private:
    static int around(int x) { return x < 0 ? x + circumference : x; }

    int from_ahead(int x) const {
        const int apart = x - scroll_;
        if (apart > circumference / 2) return apart - circumference;
        return apart < -circumference / 2 ? apart + circumference : apart;
    }

    bool shows(int x, int reach) const { return abs(from_ahead(x)) <= half_screen + reach; }
    Point place(int x, int height) const { return ahead_ + Point{from_ahead(x), -height}; }

    solid::View& view_;
    Point ahead_;
    int scroll_;
};

}  // namespace

void draw_scenery(solid::View& view, Angle heading, uint32_t frame) {
    Panorama panorama(view, heading);
    panorama.draw_mountains();
    panorama.draw_sky();
    panorama.draw_eruption(frame);
    panorama.draw_horizon();
}

}  // namespace battlezone
