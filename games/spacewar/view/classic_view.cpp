#include "games/spacewar/view/classic_view.h"

#include "games/lib/vector/light.h"
#include "games/spacewar/view/p7_tube.h"
#include "games/spacewar/view/star_table.h"

namespace spacewar {
namespace {

constexpr Offset wedge[] = {{18, 0}, {2, 5}, {-8, 6}, {-17, 11}, {-13, 0}, {-17, -11}, {-8, -6}, {2, -5}, {18, 0}};
constexpr Offset needle[] = {{21, 0}, {12, 3}, {-10, 3}, {-19, 7}, {-15, 0}, {-19, -7}, {-10, -3}, {12, -3}, {21, 0}};
constexpr int stern = 15;

constexpr int orion_column = sky_columns * (24 * 60 - 335) / (24 * 60);  // Its belt is at 5 h 35 min.
constexpr int orion_offset = 130;  // Left of the middle, so that the sun does not hide it.

const Star* first_star_from(int column) {
    const Star* low = star_table;
    for (const Star* high = Span<const Star>(star_table).end(); low < high;) {
        const Star* middle = low + (high - low) / 2;
        if (middle->column < column) low = middle + 1;
        else high = middle;
    }
    return low;
}

// The two trails and the sky take turns, since each is a good part of a slow machine's frame.
constexpr int frames_per_afterimage = sides + 1;
constexpr int frames_per_path_point = 2 * frames_per_afterimage;
constexpr int leap = 100;  // A longer step of a path is a jump, or a crossing of the edge.
constexpr int frames_per_sky_step = 13 * frames_per_afterimage;
constexpr size_t busy_sparks = 24;  // With more than these to draw, the sky waits.
constexpr int bright_classes = 2;   // Of stars.
constexpr int explosion_dots = 64;
constexpr int jump_dots = 48;
constexpr int torpedo_tail_frames = 6;

// The sum of four dice is near enough to a bell curve, and needs no logarithm.
Fixed gaussian(Random& random) {
    constexpr Fixed die = 0.87;  // Makes the standard deviation one.
    Fixed sum;
    for (int thrown = 0; thrown < 4; ++thrown) sum += random.fixed_between(-die, die);
    return sum;
}

void draw_torpedo(Canvas& canvas, const Torpedo& torpedo) {
    const Body& body = torpedo.body;
    if (Glow* glow = canvas.glow()) return p7::draw_torpedo(*glow, body);
    const Vec2 tail = body.position - body.velocity * min(torpedo_tail_frames, torpedo.age);
    canvas.line(tail.rounded(), body.position.rounded(), afterglow[0]);
    canvas.dot(body.position.rounded(), Colour::white, 3);
}

[[gnu::cold]] void draw_glowing_star(Glow& glow, Point at, int steps, int faintness) {
    static constexpr uint8_t brightnesses[] = {100, 66, 84, 56};
    glow.spot(FinePoint::middle_of(at) + FinePoint{steps * FinePoint::unit / sky_drift_steps, 0},
              faintness < 3 ? Colour::cyan : Colour::blue, faintness < bright_classes ? 2 : 1, brightnesses[faintness]);
}

// The oldest mark fades whether or not there is a new one.
template <class Marks, class Mark>
void renew(Marks& marks, bool lit, const Mark& mark) {
    if (marks.full() || (!lit && !marks.empty())) marks.pop_back();
    if (lit) marks.insert(0, mark);
}

// The original pace has smaller ships, to match its shorter reach.
Pose pose_of(const Arena& arena, int side) {
    const Ship& ship = arena.ships[side];
    return {ship.body.position, ship.heading, (arena.rules.reach + 8) / 20};
}

}  // namespace

Outline ship_outline(int side) { return side == 0 ? Outline(wedge) : Outline(needle); }

void draw_exhaust(Canvas& canvas, const Pose& ship, uint32_t frame) {
    const Vec2 astern = Vec2::unit(ship.angle + half_turn) * ship.scale;
    const int length = Random(frame).between(6, 22);
    const Vec2 nozzle = ship.position + astern * stern, tip = nozzle + astern * length;
    if (Glow* glow = canvas.glow()) draw_beam(*glow, nozzle, tip, Colour::cyan, 120);
    else canvas.line(nozzle.rounded(), tip.rounded(), Colour::white);
}

// One line a frame at a random angle; the afterglow of the last few makes it a star.
void draw_classic_sun(Canvas& canvas, Point centre, uint32_t frame) {
    if (Glow* glow = canvas.glow()) return p7::draw_sun(*glow, centre, frame);
    constexpr Colour ages[] = {Colour::white,  Colour::yellow, Colour::yellow,
                               Colour::yellow, Colour::yellow, Colour::yellow};
    for (int age = sizeof ages - 1; age >= 0; --age) {
        Random flicker(frame - age);
        const int length = flicker.between(7, 17);
        const Point tip = (Vec2::unit(flicker.angle()) * length).rounded();
        canvas.line(centre - tip, centre + tip, ages[age]);
    }
}

void draw_sky(Canvas& canvas, Rect area, uint32_t drift) {
    constexpr Colour shades[] = {Colour::white, Colour::grey, Colour::white, dimmed(Colour::grey, 1)};
    const int left =
        (orion_column + orion_offset - area.width / 2 + sky_columns - drift / sky_drift_steps % sky_columns) %
        sky_columns;
    const int top = (Canvas::height - area.height) / 2;
    // The second turn is for a view that runs past the end of the band.
    for (int origin = left; origin + area.width > 0; origin -= sky_columns) {
        const Star* end = first_star_from(origin + area.width);
        for (const Star* star = first_star_from(origin); star != end; ++star) {
            const unsigned row = star->row - top;
            if (row >= static_cast<unsigned>(area.height)) continue;
            const Point at{area.x + star->column - origin, area.y + static_cast<int>(row)};
            if (Glow* glow = canvas.glow()) draw_glowing_star(*glow, at, drift % sky_drift_steps, star->faintness);
            else canvas.dot(at, shades[star->faintness], star->faintness < bright_classes ? 2 : 1);
        }
    }
}

void ClassicView::step(const Arena& arena) {
    if (arena.frame == 1) {
        sparks_ = Particles(arena.rules.world, frame_);
        trails_ = {};
    }
    ++frame_;
    sparks_.step();
    for (const Event& event : arena.events) show(event);
    for (int side = 0; side < sides; ++side) leave_trail(arena, side);
    if (frame_ % frames_per_sky_step == frames_per_sky_step - 1 && sparks_.size() <= busy_sparks) ++sky_units_;
}

uint32_t ClassicView::sky_drift(Canvas& canvas) const {
    return canvas.glow() != nullptr ? frame_ * sky_drift_steps / frames_per_sky_step : sky_units_ * sky_drift_steps;
}

void ClassicView::leave_trail(const Arena& arena, int side) {
    if (frame_ % frames_per_afterimage != static_cast<uint32_t>(side)) return;
    Trail& trail = trails_[side];
    const bool lit = arena.ships[side].flying();
    const Pose pose = pose_of(arena, side);
    renew(trail.afterimages, lit, Afterimage{pose.position, turned(ship_outline(side), pose.angle, pose.scale)});
    if (frame_ % frames_per_path_point < frames_per_afterimage)
        renew(trail.path, lit, lit ? trail.afterimages.back().position.rounded() : Point{});
}

void ClassicView::show(const Event& event) {
    if (event.kind == Event::Kind::puffed)
        sparks_.burst({event.body.position, {}}, {.count = 6, .speed = 1, .frames = 14, .colour = Colour::yellow});
    if (event.kind == Event::Kind::returned)
        sparks_.burst(event.body, {.count = 12, .speed = 2, .frames = 16, .colour = Colour::cyan});
    if (event.kind == Event::Kind::exploded) explode(event.body);
    if (event.kind == Event::Kind::jumped) show_jump(event.body.position);
}

[[gnu::cold]] void ClassicView::explode(const Body& wreck) {
    constexpr Colour colours[] = {Colour::white, Colour::cyan, Colour::white, Colour::yellow};
    sparks_.flare(wreck, 120, Colour::blue);
    for (int dot = 0; dot < explosion_dots; ++dot) {
        const Vec2 scatter{gaussian(random_), gaussian(random_)};  // Braces keep the order.
        sparks_.add({wreck.position, wreck.velocity / 2 + scatter * Fixed(0.8)}, random_.between(20, 55),
                    colours[dot % 4], dot % 2 + 1);
    }
}

// The Minskytron: a rosette of dots like the picture of an atom, which swells and fades.
[[gnu::cold]] void ClassicView::show_jump(Vec2 centre) {
    constexpr int loops = 3;
    constexpr int dots_per_loop = jump_dots / loops;
    for (int dot = 0; dot < jump_dots; ++dot) {
        const Vec2 round = Vec2::unit(dot * (2 * half_turn / dots_per_loop));
        const Vec2 spoke = Vec2{round.x, round.y / 3}.rotated(Vec2::unit(dot / dots_per_loop * half_turn / loops));
        sparks_.add({centre + spoke * 14, spoke * Fixed(0.6)}, 30, Colour::cyan);
    }
}

void ClassicView::draw(Canvas& canvas, const Arena& arena) const {
    const WrapWorld& world = arena.rules.world;
    canvas.clip(world.area());
    for (int side = 0; side < sides && canvas.glow() == nullptr; ++side) draw_trail(canvas, world, side);
    if (arena.rules.sun.present()) draw_classic_sun(canvas, sun_position.rounded(), frame_);
    for (const Torpedo& torpedo : arena.torpedoes) draw_torpedo(canvas, torpedo);
    for (int side = 0; side < sides; ++side) draw_ship(canvas, arena, side);
    sparks_.draw(canvas, p7::spark_afterglow);
    canvas.clip(Canvas::area);
}

void ClassicView::draw_trail(Canvas& canvas, const WrapWorld& world, int side) const {
    const Trail& trail = trails_[side];
    for (int age = static_cast<int>(trail.path.size()) - 1; age > 0; --age) {
        const Point from = trail.path[age];
        const Point to = trail.path[age - 1];
        if (abs(to.x - from.x) + abs(to.y - from.y) < leap)
            canvas.line(from, to, afterglow[age * afterglow.size() / trail.path.capacity()]);
    }
    for (size_t age = trail.afterimages.size(); age > 0; --age) {
        const Afterimage& afterimage = trail.afterimages[age - 1];
        draw_outline(canvas, world, afterimage.hull, {afterimage.position}, hull_radius, afterglow[age]);
    }
}

void ClassicView::draw_ship(Canvas& canvas, const Arena& arena, int side) const {
    const Ship& ship = arena.ships[side];
    if (ship.state == Ship::State::breaking_out)
        canvas.dot(ship.body.position.rounded(), frame_ / 2 % 2 == 0 ? beam_colour(canvas, side) : afterglow[0], 3);
    if (!ship.flying()) return;
    const Pose pose = pose_of(arena, side);
    if (Glow* glow = canvas.glow()) p7::prepare_for_ship(*glow, ship.body);
    if (ship.thrusting) draw_exhaust(canvas, pose, frame_ * sides + side);
    draw_outline(canvas, arena.rules.world, ship_outline(side), pose, hull_radius, beam_colour(canvas, side));
}

}  // namespace spacewar
