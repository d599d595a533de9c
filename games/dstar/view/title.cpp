// The pictures on the title card and in the menu.
#include "games/dstar/view/models.h"
#include "games/dstar/view/view.h"

namespace dstar {
namespace {

void draw_turning(solid::View& view, Fighter fighter, const Vec3& seen, uint32_t frame) {
    const Angle spin = frame * degrees(1.2) + degrees(130);
    Orientation attitude = Orientation::turned(0, degrees(25));
    attitude.turn(fighter == Fighter::dart ? spin : -spin);
    view.model(model_of(fighter).whole, {seen, attitude}, colour_of(Team::none, fighter));
}

}  // namespace

void draw_title(Canvas& canvas, const Choices& /*choices*/, uint32_t frame) {
    constexpr size_t ringed = 1;
    const Rect& area = GameSpec::title_art;
    solid::View view(canvas, {area, 10});
    draw_turning(view, Fighter::dart, {-100, 0, 400}, frame);
    draw_turning(view, Fighter::crab, {100, 0, 400}, frame);
    draw_planet(view, Orientation::turned(0, degrees(-14)), {0, 0, 2400}, ringed, true);
    Random random;
    for (int star = 0; star < 50; ++star)
        view.backdrop_dot({area.x + random.below(area.width), area.y + random.below(area.height)}, Colour::grey);
}

void draw_emblem(Canvas& canvas, Point centre, uint32_t frame) {
    solid::View view(canvas, solid::Lens::around(centre, GameSpec::emblem_size, 8));
    draw_turning(view, Fighter::dart, {0, 0, 180}, frame);
}

}  // namespace dstar
