#include "games/dstar/view/outside.h"

#include "games/dstar/view/cockpit.h"
#include "games/dstar/view/models.h"

namespace dstar {
namespace {

// A ship is a dot, a sketch or the whole model, by its radius on the screen.
constexpr int sketch_pixels_min = 9;
constexpr int whole_pixels_min = 27;
constexpr int bank_per_turn = degrees(35) / Stick::full_turn;
constexpr Fixed ship_reach = Ship::radius * 3 / 2;
constexpr Fixed nearest_ship = 64;  // One that passes closer would only be a few lines across the view.
constexpr Fixed missile_radius = 3;
constexpr Fixed missile_trail = 60;
constexpr Fixed blast_reach = 140;

// So that a crowd cannot slow the frame, detail gives way as the clutter grows. Clutter is the sum of things' radii
// on the screen, with ships and blasts counted twice.
constexpr int ships_in_small_fight = 4;
constexpr int clutter_of_extra_ship = 25;  // Seen or not, each takes time to fly or to hear from.
constexpr int clutter_of_one_max = 200;
constexpr int clutter_to_thin_sky = 120;   // By this, only the bright stars and a little dust are left.
constexpr int clutter_a_pixel = 50;        // Raises the size below which a ship is a dot.
constexpr int clutter_for_sketches = 200;  // Beyond this, only the nearest ship is whole.
constexpr int clutter_for_bare_planets = 320;

enum class Category : uint8_t { planet, monolith, ship, missile, blast };

struct Object {
    Vec3 seen;
    Fixed distance;
    int16_t pixels;  // Its radius on the screen.
    Category category;
    uint8_t index;
    uint8_t missile;
};

class Painter : private Outside {
public:
    Painter(Canvas& canvas, const Outside& outside) : Outside(outside), view_(canvas, windscreen_lens) {}

    void gather();
    void paint();

private:
    void add(Category category, const Sphere& body, Fixed reach, size_t index = 0, size_t missile = 0);
    void paint_ship(const Ship& ship, const Object& object);
    void paint_bolt(const Ship& ship, const Pose& seen, Fixed distance);
    void paint_missile(const Missile& missile, const Object& object);

    solid::View view_;
    Vec3 forward_ = camera.orientation.forward();
    int clutter_ = max(0, static_cast<int>(battle.ships.size()) - ships_in_small_fight) * clutter_of_extra_ship;
    bool ship_painted_ = false;
    FixedVector<Object, 32> objects_;  // When full, the last ships' missiles are not drawn.
};

void Painter::add(Category category, const Sphere& body, Fixed reach, size_t index, size_t missile) {
    const Vec3 offset = body.centre - camera.position;
    if (forward_.dot(offset) < -reach) return;
    const Vec3 seen = camera.orientation.to_local(offset);
    if (!view_.lens().may_see(seen, reach)) return;
    // Whatever is nearer than a planet's rim is not behind the planet.
    const int64_t radius = category == Category::planet ? body.radius.raw() : 0;
    const auto distance = static_cast<int32_t>(wide_square_root(max(seen.wide_dot(seen) - radius * radius, 0)));
    const int pixels = min(view_.lens().apparent(body.radius, Fixed::from_raw(distance)), Canvas::width);
    if (view_.lens().may_see(seen, body.radius))
        clutter_ +=
            min(category == Category::ship || category == Category::blast ? 2 * pixels : pixels, clutter_of_one_max);
    objects_.try_push_back(
        {seen, Fixed::from_raw(distance), int16_t(pixels), category, uint8_t(index), uint8_t(missile)});
}

void Painter::gather() {
    for (size_t at = 0; at < planets.size(); ++at) add(Category::planet, planets[at], planet_reach(at), at);
    add(Category::monolith, monolith, monolith.radius);
    const auto& ships = battle.ships;
    for (size_t at = 1; at < ships.size(); ++at)
        if (can_see(ships[0], ships[at]))
            add(Category::ship, {ships[at].pose.position, Ship::radius}, ships[at].firing ? laser_range : ship_reach,
                at);
    const auto blasts = effects.blasts();
    for (size_t at = 0; at < blasts.size(); ++at) {
        const Blast& blast = blasts[at];
        add(Category::blast, {blast.pose.position, blast.size == Blast::Size::sparks ? 0 : Ship::radius}, blast_reach,
            at);
    }
    for (size_t at = 0; at < ships.size(); ++at)
        for (size_t missile = 0; missile < ships[at].missiles.size(); ++missile)
            add(Category::missile, {ships[at].missiles[missile].position, missile_radius}, missile_trail, at, missile);
    sort(objects_, [](const Object& a, const Object& b) { return a.distance < b.distance; });
}

void Painter::paint() {
    const Fixed thinning = Fixed(min(clutter_, clutter_to_thin_sky)) / clutter_to_thin_sky;
    dust.draw(view_, thinning);
    for (const Object& object : objects_) {
        switch (object.category) {
            case Category::planet:
                draw_planet(view_, camera.orientation, object.seen, object.index, clutter_ < clutter_for_bare_planets);
                break;
            case Category::monolith:
                view_.model(monolith_model(), {object.seen, camera.orientation.to_local(Orientation{})}, Colour::green);
                break;
            case Category::ship: paint_ship(battle.ships[object.index], object); break;
            case Category::missile: paint_missile(battle.ships[object.index].missiles[object.missile], object); break;
            case Category::blast: draw_blast(view_, camera, object.seen, effects.blasts()[object.index]); break;
        }
    }
    draw_stars(view_, camera.orientation, thinning);
}

void Painter::paint_ship(const Ship& ship, const Object& object) {
    const bool blink = (frame & 2) != 0;
    const bool flashing = ship.just_hit() || (ship.shelter_frames > 0 && blink);
    const Colour colour = flashing ? Colour::white : colour_of(ship);
    if (object.pixels < sketch_pixels_min + min(clutter_ / clutter_a_pixel, sketch_pixels_min))
        return view_.dot(object.seen, ship.firing && blink ? Colour::white : colour, 3);

    Pose seen{object.seen, camera.orientation.to_local(ship.pose.orientation)};
    if (ship.firing) paint_bolt(ship, seen, object.distance);
    if (object.distance < nearest_ship || !view_.lens().may_see(object.seen, ship_reach)) return;
    const FighterModel& model = model_of(ship.fighter);
    const bool whole = object.pixels >= whole_pixels_min && (!ship_painted_ || clutter_ < clutter_for_sketches);
    ship_painted_ = true;
    if (!whole) return view_.model(model.sketch, seen, colour);

    seen.orientation.turn(0, 0, ship.turn.x * bank_per_turn);
    // The glow of its engine tells a ship that is leaving from one that is coming.
    if (seen.orientation.forward().dot(object.seen) > 0)
        view_.dot(seen.to_world(exhaust), blink ? Colour::yellow : Colour::white, 3);
    view_.model(model.whole, seen, colour);
}

// From each wing in turn. It stops short of the player's eye, where it would fill the screen.
void Painter::paint_bolt(const Ship& ship, const Pose& seen, Fixed distance) {
    const Vec3 gun{(frame & Battle::pulse_frames) != 0 ? 18 : -18, -3, 10};
    const Vec3 bolt = ship.aim_ray() * (min(laser_range, distance * 2 / 3) / Battle::pulse_frames);
    const Vec3 tail = gun + bolt * (frame % Battle::pulse_frames);
    view_.line(seen.to_world(tail), seen.to_world(tail + bolt), Colour::red);
}

void Painter::paint_missile(const Missile& missile, const Object& object) {
    const Colour colour = missile.target == battle.ships[0].tag ? Colour::red : Colour::yellow;
    const Fixed flown = Missile::speed * (Missile::fuel_frames - missile.fuel);
    view_.dot(object.seen, Colour::white, clamp(object.pixels, 2, 6));
    view_.line(object.seen, object.seen - camera.orientation.to_local(missile.heading * min(flown, missile_trail)),
               colour);
}

}  // namespace

void draw_outside(Canvas& canvas, const Outside& outside) {
    Painter painter(canvas, outside);
    painter.gather();
    painter.paint();
}

}  // namespace dstar
