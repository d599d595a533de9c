// The pictures on the title card, in the menu and behind the lobby.
#include "games/lib/vector/light.h"
#include "games/spacewar/view/p7_tube.h"
#include "games/spacewar/view/scenery.h"
#include "games/spacewar/view/view.h"

namespace spacewar {
namespace {

constexpr Rect stage = GameSpec::title_art;
constexpr int orbit_step = degrees(1.2);
constexpr int strokes_per_shade = 2;
constexpr int frames_per_stroke = 5;

struct Orbit {
    Point centre;
    Point radii;

    Pose pose(int side, uint32_t frame) const {
        const Vec2 round = Vec2::unit(frame * orbit_step + side * half_turn);
        const Vec2 tangent{-round.y * radii.x, round.x * radii.y};
        return {Vec2::at(centre) + Vec2{round.x * radii.x, round.y * radii.y}, tangent.angle()};
    }
};

constexpr Orbit title_orbit{stage.centre(), {210, 78}};

// There is no game yet to keep every rotation in, so this keeps the last.
class TurningSprite {
public:
    [[gnu::noinline]] void draw(Canvas& canvas, const Texture& texture, Point centre, Angle angle, bool thrust) {
        const int step = nearest_step(angle);
        const int key = 1 + 2 * step + thrust;
        if (key != key_) {
            rotate(texture, step * rotation_step, thrust, sprite_);
            key_ = key;
        }
        canvas.sprite(sprite_, centre);
    }

private:
    Sprite sprite_;
    int key_ = 0;
};

constinit TurningSprite title_ships[sides];
constinit TurningSprite title_rocks[rock_kinds];

bool burning(int side, uint32_t frame) { return (frame / frames_in(1) + side) % 3 != 0; }

int ships_for(const Choices& choices) { return choices[option::mode] == Mode::solo ? 1 : sides; }

// It is drawn whole each time. A real afterglow would linger over the menu's next picture.
void draw_glowing_trail(Glow& glow, const Orbit& orbit, int side, uint32_t frame) {
    constexpr int strokes = 44;
    constexpr int stride = 3;
    Vec2 from = orbit.pose(side, frame - stride).position;
    set_afterglow(glow);
    shine(glow, from, 36, p7::flash, 40);
    for (int age = 2; age < strokes; ++age) {
        const Vec2 to = orbit.pose(side, frame - age * stride).position;
        draw_beam(glow, from, to, p7::phosphor, (strokes - age) * (strokes - age) / 22);
        from = to;
    }
    glow.afterglow({.colour = p7::phosphor});
}

void draw_classic_ship(Canvas& canvas, const Orbit& orbit, int side, uint32_t frame, Fixed scale) {
    const auto past = [&](int age) {
        return orbit.pose(side, (frame / frames_per_stroke - age) * frames_per_stroke).position.rounded();
    };
    if (Glow* glow = canvas.glow()) {
        draw_glowing_trail(*glow, orbit, side, frame);
    } else {
        for (int age = afterglow.size() * strokes_per_shade - 1; age >= 0; --age)
            canvas.line(past(age + 2), past(age + 1), afterglow[age / strokes_per_shade]);
    }
    Pose pose = orbit.pose(side, frame);
    pose.scale = scale;
    if (burning(side, frame)) draw_exhaust(canvas, pose, frame);
    draw_outline(canvas, ship_outline(side), pose, beam_colour(canvas, side));
    if (Glow* glow = canvas.glow()) glow->afterglow();
}

void draw_classic_title(Canvas& canvas, const Choices& choices, uint32_t frame) {
    canvas.clip(stage);  // A bright star is more than a pixel wide.
    if (choices[option::stars]) draw_sky(canvas, stage, frame * sky_drift_steps / 8);
    canvas.clip(Canvas::area);
    if (choices[option::sun]) draw_classic_sun(canvas, stage.centre(), frame);
    for (int side = 0; side < ships_for(choices); ++side) draw_classic_ship(canvas, title_orbit, side, frame, 1.3);
}

void draw_colour_title(Canvas& canvas, const Choices& choices, uint32_t frame) {
    if (choices[option::stars]) {
        draw_faint_stars(canvas, stage);
        constexpr int margin = 4;  // A twinkle is a sprite, which cannot be clipped.
        draw_bright_stars(
            canvas, {stage.x + margin, stage.y + margin, stage.width - 2 * margin, stage.height - 2 * margin}, frame);
    }
    if (choices[option::sun]) draw_colour_sun(canvas, stage.centre(), frame);
    for (int kind = 0; choices[option::asteroids] && kind < rock_kinds; ++kind) {
        const Orbit drift{stage.centre() + Point{kind == 0 ? -295 : 295, 0}, {30, 70}};
        const Point centre = drift.pose(kind, frame / 2).position.rounded();
        title_rocks[kind].draw(canvas, rock_textures[kind], centre, frame * degrees(2) * (kind + 1), false);
    }
    for (int side = 0; side < ships_for(choices); ++side) {
        const Pose pose = title_orbit.pose(side, frame);
        title_ships[side].draw(canvas, ship_textures[side], pose.position.rounded(), pose.angle, burning(side, frame));
    }
}

}  // namespace

void draw_title(Canvas& canvas, const Choices& choices, uint32_t frame) {
    if (choices[option::classic]) draw_classic_title(canvas, choices, frame);
    else draw_colour_title(canvas, choices, frame);
}

void draw_emblem(Canvas& canvas, Point centre, uint32_t frame) {
    draw_classic_sun(canvas, centre, frame);
    for (int side = 0; side < sides; ++side) draw_classic_ship(canvas, {centre, {44, 32}}, side, frame, 0.7);
}

// The sprites are its own, since the title's picture may be showing too.
void draw_colour_emblem(Canvas& canvas, Point centre, uint32_t frame) {
    static constinit TurningSprite ships[sides];
    canvas.clip({centre.x - GameSpec::emblem_size.x / 2, centre.y - GameSpec::emblem_size.y / 2,
                 GameSpec::emblem_size.x, GameSpec::emblem_size.y});
    draw_colour_sun(canvas, centre, frame);
    for (int side = 0; side < sides; ++side) {
        const Pose pose = Orbit{centre, {44, 0}}.pose(side, 0);
        ships[side].draw(canvas, ship_textures[side], pose.position.rounded(), side == 0 ? quarter_turn : -quarter_turn,
                         true);
    }
}

void draw_lobby(Canvas& canvas) { draw_sky(canvas, Canvas::area, 0); }

}  // namespace spacewar
