#include "games/spacewar/view/colour_view.h"

#include "games/lib/vector/light.h"
#include "games/spacewar/view/scenery.h"

namespace spacewar {
namespace {

constexpr int shield_radius = 20;
constexpr Colour torpedo_colours[sides] = {Colour::cyan, Colour::orange};
constexpr int torpedo_size = 3;
constexpr int torpedo_tail_frames = 2;
constexpr int glow_frames = dimness_max;
constexpr int flash_frames = 3;
constexpr Fixed exhaust_speed = per_second(110);

void draw_sprite(Canvas& canvas, const WrapWorld& world, const auto& sprite, Vec2 position) {
    for_each_image(world, position.rounded(), sprite.width / 2, [&](Point at) { canvas.sprite(sprite, at); });
}

// A streak with a head, which nothing in the sky is like.
void draw_torpedo(Canvas& canvas, const Torpedo& torpedo) {
    const Body& body = torpedo.body;
    if (Glow* glow = canvas.glow())
        return draw_comet(*glow, body.position, body.velocity, min(torpedo.age, 4), torpedo_colours[torpedo.side]);
    const Vec2 tail = body.position - body.velocity * min(torpedo_tail_frames, torpedo.age);
    canvas.line(tail.rounded(), body.position.rounded(), torpedo_colours[torpedo.side]);
    canvas.dot(body.position.rounded(), torpedo_colours[torpedo.side], torpedo_size);
}

}  // namespace

void ColourView::step(const Arena& arena) {
    ++frame_;
    sparks_.step();
    flash_ = max(0, flash_ - 1);
    for (int& glow : shield_glow_) glow = max(0, glow - 1);
    for (const Event& event : arena.events) show(event);
    for (const Ship& ship : arena.ships) {
        if (!ship.thrusting) continue;
        const Vec2 astern = Vec2::unit(ship.heading + half_turn + random_.between(-degrees(12), degrees(12)));
        const Body puff{ship.body.position + astern * (Texture::size / 2), ship.body.velocity + astern * exhaust_speed};
        sparks_.add(puff, 10, Colour::orange, 2);
    }
}

[[gnu::cold]] void ColourView::show(const Event& event) {
    const Body still{event.body.position, {}};
    const Body slowed{event.body.position, event.body.velocity / 3};
    switch (event.kind) {
        case Event::Kind::fired: break;
        case Event::Kind::puffed:
            sparks_.burst(still, {.count = 3, .speed = 2, .frames = 10, .colour = torpedo_colours[event.side]});
            break;
        case Event::Kind::shot:
        case Event::Kind::bumped:
            shield_glow_[event.side] = glow_frames;
            sparks_.flare(event.body, 48, Colour::cyan);
            sparks_.burst(event.body, {.count = 6, .speed = 4, .frames = 12, .colour = Colour::white});
            break;
        case Event::Kind::exploded:
            flash_ = flash_frames;
            sparks_.flare(slowed, 150, Colour::orange);
            sparks_.shock(slowed, 68, Colour::yellow);
            sparks_.spray(slowed, {.count = 18, .speed = 16, .frames = 26, .colour = Colour::yellow});
            sparks_.burst(slowed, {.count = 16, .speed = 3, .frames = 40, .colour = Colour::orange, .size = 3});
            sparks_.burst(slowed,
                          {.count = 10, .speed = 2, .frames = 60, .colour = side_colours[event.side], .size = 4});
            break;
        case Event::Kind::jumped:
        case Event::Kind::returned:
            sparks_.flare(still, 70, Colour::magenta);
            sparks_.burst(still, {.count = 24, .speed = 4, .frames = 16, .colour = Colour::magenta, .size = 2});
            break;
    }
}

void ColourView::draw(Canvas& canvas, const Arena& arena, bool stars) const {
    const WrapWorld& world = arena.rules.world;
    if (stars) draw_bright_stars(canvas, world.area(), frame_);
    if (arena.rules.sun.present()) draw_colour_sun(canvas, sun_position.rounded(), frame_);
    for (size_t index = 0; index < arena.rocks.size(); ++index) {
        const Rock& rock = arena.rocks[index];
        const size_t kind = index % rock_kinds;
        draw_sprite(canvas, world, rocks_[kind].at(rock_textures[kind], rock.angle), rock.body.position);
    }
    for (int side = 0; side < sides; ++side) draw_ship(canvas, arena, side);
    for (const Torpedo& torpedo : arena.torpedoes) draw_torpedo(canvas, torpedo);
    sparks_.draw(canvas);
    if (flash_ > 0 && canvas.glow() == nullptr) canvas.tint({Colour::orange, flash_});
}

void ColourView::draw_ship(Canvas& canvas, const Arena& arena, int side) const {
    const Ship& ship = arena.ships[side];
    if (!ship.flying()) return;
    if (Glow* glow = canvas.glow(); glow != nullptr && ship.thrusting)
        shine(*glow, placed({-18, 0}, {ship.body.position, ship.heading}), 28 + frame_ % 3 * 3, Colour::orange, 80);
    const Sprite& sprite = ships_[side][ship.thrusting].at(ship_textures[side], ship.heading, ship.thrusting);
    draw_sprite(canvas, arena.rules.world, sprite, ship.body.position);
    if (shield_glow_[side] == 0) return;
    const Colour colour = dimmed(Colour::cyan, glow_frames - shield_glow_[side]);
    for_each_image(arena.rules.world, ship.body.position.rounded(), shield_radius,
                   [&](Point at) { draw_ring(canvas, Vec2::at(at), shield_radius, colour); });
}

}  // namespace spacewar
