// The pictures on the title card and in the menu.
#include "games/dstar/view/lit.h"
#include "games/dstar/view/models.h"
#include "games/dstar/view/view.h"

namespace dstar {
namespace {

constexpr size_t ringed = 1;
constexpr Vec3 to_light{-0.64, 0.48, -0.6};

Pose turning(const Vec3& seen, uint32_t frame) {
    const Angle spin = frame * degrees(1.2) + degrees(130);
    Orientation attitude = Orientation::turned(0, degrees(25));
    attitude.turn(seen.x > 0 ? -spin : spin);
    return {seen, attitude};
}

void draw_turning(Canvas& canvas, solid::View& view, Fighter fighter, const Vec3& seen, uint32_t frame) {
    const Pose pose = turning(seen, frame);
    const Colour colour = colour_of(Team::none, fighter);
    if (Glow* glow = canvas.glow()) {
        glow->afterglow({.frames = 0});
        draw_lit_ship({*glow, view.lens(), to_light}, fighter, pose, colour, Ship::throttle_max / 2);
        glow->afterglow();
    } else {
        view.model(model_of(fighter).whole, pose, colour);
    }
}

}  // namespace

void draw_title(Canvas& canvas, const Choices& choices, uint32_t frame) {
    constexpr Vec3 planet{0, 0, 1900};
    const Rect& area = GameSpec::title_art;
    const Orientation camera = Orientation::turned(0, degrees(-14));
    solid::View view(canvas, {area, 10});
    Glow* glow = canvas.glow();
    if (glow) {
        canvas.clip(area);
        const Shader shader(*glow, view.lens(), to_light);
        glow->haze(FinePoint::middle_of(area.centre()), {area.width / 2, area.height / 2}, {50, 24, 100});
        draw_lit_stars({*glow, {area, 9}, to_light}, camera);
        draw_lit_planet(shader, view, camera, planet, Planet::in({}, ringed), 0);
    }
    const Fighter chosen = option::in_match.holds(choices) ? choices[option::ship] : Fighter::any;
    draw_turning(canvas, view, chosen == Fighter::any ? Fighter::dart : chosen, {-100, 0, 400}, frame);
    draw_turning(canvas, view, chosen == Fighter::any ? Fighter::crab : chosen, {100, 0, 400}, frame);
    if (glow) return;
    draw_planet(view, camera, planet, Planet::in({}, ringed), 0);
    Random random;
    for (int star = 0; star < 50; ++star)
        view.backdrop_dot({area.x + random.below(area.width), area.y + random.below(area.height)}, Colour::grey);
}

void draw_emblem(Canvas& canvas, Point centre, uint32_t frame) {
    solid::View view(canvas, solid::Lens::around(centre, GameSpec::emblem_size, 8));
    draw_turning(canvas, view, Fighter::dart, {0, 0, 190}, frame);
}

}  // namespace dstar
