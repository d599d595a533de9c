#include "games/spacewar/view/p7_tube.h"

#include "games/lib/frame_time.h"
#include "games/lib/random.h"
#include "games/lib/vector/light.h"

namespace spacewar::p7 {
namespace {

// One frame's piece of a trail. The pieces do not overlap, so a trail is as bright at any speed.
void draw_wake(Glow& glow, const Body& body, int frames, int brightness) {
    set_afterglow(glow, frames, 190, phosphor);
    draw_beam(glow, body.position - body.velocity, body.position, flash, brightness);
}

}  // namespace

void draw_torpedo(Glow& glow, const Body& body) {
    draw_wake(glow, body, frames_in(1.5), 44);
    set_afterglow(glow);
    shine(glow, body.position, 16, flash, 100);
    draw_spot(glow, body.position, Colour::cyan, 2, 130);
}

// A slow ship's images pile up, so they must be fainter.
void prepare_for_ship(Glow& glow, const Body& body) {
    draw_wake(glow, body, frames_in(7), 60);
    shine(glow, body.position, 40, flash, 50);
    set_afterglow(glow, frames_in(1.5), min((body.velocity.length() * 8).round() + 5, 24), phosphor);
}

// One line a frame. The older ones are drawn again, so that it is a star even in a picture that stands still.
void draw_sun(Glow& glow, Point centre, uint32_t frame) {
    constexpr int lines = 24;
    const Vec2 middle = Vec2::at(centre);
    set_afterglow(glow);
    shine(glow, middle, 64, phosphor, 20);
    shine(glow, middle, 24, flash, 100);
    for (int age = 0; age < lines; ++age) {
        Random flicker(frame - age);
        const int length = flicker.between(12, 28);
        const Vec2 tip = Vec2::unit(flicker.angle()) * length;
        draw_beam(glow, middle - tip, middle + tip, age < 2 ? flash : phosphor, age < 2 ? 120 : 3 * (lines - age) / 2);
    }
}

}  // namespace spacewar::p7
