#include "games/asteroids/view/view.h"

#include "games/asteroids/view/lighting.h"
#include "games/lib/digest.h"
#include "games/lib/vector/stroke_font.h"
#include "kernel/base/format.h"

namespace asteroids {

namespace {

constexpr int hud_margin = 24;
constexpr int ships_shown_max = 10;  // Any more are kept, but not shown.
constexpr int arrival_frames = 8;

constexpr Burst hyperspace_sparkle{.count = 14, .speed = 3, .frames = 14, .colour = Colour::cyan, .size = 2};

namespace shapes {

// clang-format off
constexpr Offset ship[] = {{14, 0}, {-10, -9}, {-6, -3}, {-6, 3}, {-10, 9}, {14, 0}};
constexpr Offset flames[2][3] = {{{-8, -3}, {-19, 0}, {-8, 3}}, {{-8, -2}, {-14, 0}, {-8, 2}}};
constexpr int ship_extent = 20;

constexpr Offset saucer[] = {
    {-8, -4}, {-4, -10}, {4, -10}, {8, -4}, {18, 1}, {7, 7}, {-7, 7}, {-18, 1}, {18, 1}, {8, -4}, {-8, -4}, {-18, 1}};
constexpr int saucer_radius = 16;

// Four outlines for each RockSize, at the size at which they are drawn.
constexpr Offset large_rocks[4][11] = {
    {{27, -8}, {15, -24}, {2, -17}, {-11, -26}, {-26, -10}, {-18, 1}, {-25, 13}, {-7, 27}, {17, 22}, {18, 8}, {27, -8}},
    {{28, 4}, {16, -6}, {22, -18}, {0, -27}, {-21, -19}, {-27, 7}, {-11, 13}, {-10, 25}, {8, 27}, {23, 17}, {28, 4}},
    {{25, -13}, {8, -27}, {-10, -24}, {-10, -12}, {-26, -10}, {-24, 14}, {-9, 26}, {3, 16}, {15, 23}, {27, 7},
     {25, -13}},
    {{27, -2}, {19, -22}, {-3, -27}, {-23, -17}, {-17, -3}, {-27, 7}, {-15, 23}, {7, 27}, {7, 14}, {23, 15}, {27, -2}},
};
constexpr Offset medium_rocks[4][9] = {
    {{15, -3}, {7, -14}, {0, -9}, {-9, -14}, {-15, 1}, {-8, 14}, {6, 14}, {9, 5}, {15, -3}},
    {{14, 5}, {12, -10}, {-2, -15}, {-14, -8}, {-9, 0}, {-14, 8}, {-2, 15}, {4, 9}, {14, 5}},
    {{14, -8}, {2, -15}, {-12, -11}, {-15, 4}, {-6, 14}, {9, 14}, {14, 4}, {8, -1}, {14, -8}},
    {{15, 1}, {10, -13}, {-4, -14}, {-6, -6}, {-15, -3}, {-11, 12}, {1, 9}, {9, 13}, {15, 1}},
};
constexpr Offset small_rocks[4][7] = {
    {{9, -2}, {3, -9}, {-7, -7}, {-5, 0}, {-8, 5}, {4, 9}, {9, -2}},
    {{8, 5}, {7, -7}, {0, -5}, {-6, -8}, {-9, 3}, {-1, 9}, {8, 5}},
    {{8, -5}, {-2, -9}, {-9, -2}, {-5, 8}, {6, 8}, {4, 1}, {8, -5}},
    {{9, 1}, {4, -8}, {-6, -7}, {-9, 4}, {-1, 5}, {4, 9}, {9, 1}},
};
constexpr int rock_overhang = 2;  // The furthest that an outline reaches beyond Rock::radius.
// clang-format on

}  // namespace shapes

// How a thing is drawn, whole or in pieces.
struct Figure {
    Outline outline;
    Pose pose;
    Colour colour;
};

constexpr Figure figure_of(const Ship& ship) { return {shapes::ship, {ship.body.position, ship.angle}, Colour::cyan}; }

constexpr Figure figure_of(const Saucer& saucer) {
    return {shapes::saucer,
            {saucer.body.position, 0, Fixed(saucer.radius()) / shapes::saucer_radius},
            saucer.size == SaucerSize::large ? Colour::green : Colour::magenta};
}

constexpr Figure figure_of(const Rock& rock) {
    const Pose pose{rock.body.position};
    if (rock.size == RockSize::large) return {shapes::large_rocks[rock.outline], pose, Colour::white};
    if (rock.size == RockSize::medium) return {shapes::medium_rocks[rock.outline], pose, Colour::white};
    return {shapes::small_rocks[rock.outline], pose, Colour::white};
}

[[gnu::cold]] void blow_apart(Particles& particles, const Figure& figure, Vec2 velocity, int frames) {
    particles.shatter(figure.outline, figure.pose, velocity / 4,
                      {.speed = 1.1, .frames = frames, .colour = figure.colour});
    const Body centre{figure.pose.position, velocity / 4};
    particles.flare(centre, 110, Colour::orange);
    particles.shock(centre, 56, figure.colour);
    particles.spray(centre, {.count = 20, .speed = 14, .frames = 26, .colour = Colour::yellow});
}

// The smallest leaves no rocks, so its own outline flies apart.
[[gnu::cold]] void blow_apart(Particles& particles, const Rock& rock) {
    if (const Figure figure = figure_of(rock); rock.size == RockSize::small)
        particles.shatter(figure.outline, figure.pose, rock.body.velocity / 2, {.speed = 3, .frames = 16});
    particles.flare(rock.body, 36 + 2 * rock.radius(), Colour::orange);
    particles.spray(
        rock.body,
        {.count = 4 + rock.radius() / 2, .speed = 7 + rock.radius() / 4, .frames = 18, .colour = Colour::orange});
}

[[gnu::cold]] void draw_figure(Canvas& canvas, const Figure& figure) {
    draw_outline(canvas, figure.outline, figure.pose, figure.colour);
}

// A ship or a saucer, which lights the space round it.
void draw_craft(Canvas& canvas, const Figure& figure, int extent) {
    if (Glow* glow = canvas.glow()) shine(*glow, figure.pose.position, 2 * extent, figure.colour, 24);
    draw_outline(canvas, space, figure.outline, figure.pose, extent, figure.colour);
}

void draw_flame(Canvas& canvas, const Pose& ship, uint32_t frame) {
    const size_t flicker = frame / 2 % 2;
    const Outline flame = shapes::flames[flicker];
    if (Glow* glow = canvas.glow()) shine(*glow, placed(flame[1], ship), 30, Colour::orange, 70);
    draw_outline(canvas, space, flame, ship, shapes::ship_extent, flicker == 0 ? Colour::orange : Colour::yellow);
}

[[gnu::cold]] void draw_turning_rock(Canvas& canvas, const Figure& rock) {
    if (Glow* glow = canvas.glow()) draw_lit_rock(*glow, rock.outline, rock.pose);
    else draw_figure(canvas, rock);
}

bool announces_wave(const World& world) { return world.frames_since_cleared > frames_in(0.5); }

// Every hit lists these again, and on a 486 a letter of the ROM's costs much less than its strokes.
[[gnu::cold]] void draw_caption(Canvas& canvas, StringView text, int x, Align align) {
    if (canvas.glow() != nullptr) stroke_text(canvas, text, {x, 18}, {12, Colour::grey, align});
    else canvas.text(text, {x, 16}, Colour::grey, 1, align);
}

[[gnu::cold]] void draw_hud(Canvas& canvas, const World& world, uint32_t best_score) {
    stroke_text(canvas, format<10>("{:02}", world.score), {hud_margin, 18}, {.height = 24});
    for (int life = 0; life < min(world.lives, ships_shown_max); ++life)
        draw_figure(canvas, {shapes::ship, {{hud_margin + 7 + 18 * life, 64}, degrees(-90), 0.75}, Colour::dark_cyan});
    draw_caption(canvas, format<16>("best {}", max(best_score, world.score)), Canvas::centre.x, Align::centre);
    draw_caption(canvas, world.stage_name(), Canvas::width - hud_margin, Align::right);
    if (announces_wave(world))
        stroke_text(canvas, format<16>("WAVE {}", world.wave + 1), {Canvas::centre.x, 170},
                    {.height = 30, .colour = Colour::yellow, .align = Align::centre});
}

void draw_ship(Canvas& canvas, const Ship& ship) {
    Figure figure = figure_of(ship);
    switch (ship.state) {
        case ShipState::flying:
            if (ship.thrusting) draw_flame(canvas, figure.pose, ship.state_frames);
            break;
        case ShipState::in_hyperspace: {
            // It closes in on the place where it will appear, to draw the eye there.
            const int frames_left = hyperspace_frames - ship.state_frames;
            if (frames_left > arrival_frames) return;
            figure.pose.scale = 1 + Fixed(frames_left) / 3;
            figure.colour = dimmed(figure.colour, frames_left - 1);
            break;
        }
        case ShipState::waiting: figure.colour = dimmed(figure.colour, ship.state_frames / 8 % 2 == 0 ? 5 : 7); break;
        case ShipState::wrecked: return;
    }
    draw_craft(canvas, figure, shapes::ship_extent);
}

// Rocks do not spin, so their outlines are drawn just as they are written.
void draw_rock(Canvas& canvas, const Rock& rock) {
    const Figure figure = figure_of(rock);
    const Point centre = rock.body.position.rounded();
    for_each_image(space, centre, rock.radius() + shapes::rock_overhang, [&](Point at) {
        if (Glow* glow = canvas.glow())
            draw_lit_rock(*glow, figure.outline, {rock.body.position + Vec2::at(at - centre)});
        else canvas.figure(figure.outline, at, figure.colour);
    });
}

[[gnu::noinline]] void draw_shots(Canvas& canvas, Span<const Shot> shots, Colour colour, Colour tail_colour) {
    for (const auto& [body, frames_left] : shots) {
        if (Glow* glow = canvas.glow())
            draw_comet(*glow, body.position, body.velocity, min(Shot::lifetime - frames_left, 3), tail_colour);
        else canvas.dot(body.position.rounded(), colour, 3);
    }
}

}  // namespace

void View::step(const World& world) {
    using enum Event::Kind;
    for (const auto& [kind, size, body] : world.events) {
        if (kind == ship_vanished) {
            particles_.flare(body, 60, Colour::blue);
            particles_.burst(body, hyperspace_sparkle);
        }
        if (kind == rock_hit) blow_apart(particles_, Rock{body, static_cast<RockSize>(size)});
        if (kind == saucer_hit)
            blow_apart(particles_, figure_of(Saucer{body, static_cast<SaucerSize>(size)}), body.velocity,
                       frames_in(0.9));
        if (kind == ship_hit)
            blow_apart(particles_, figure_of(Ship{body, world.ship.angle}), body.velocity, frames_in(2));
    }
    particles_.step();
}

// With glow the rocks are solid, so the scores go over them.
void View::draw(Canvas& canvas, const World& world) const {
    Glow* const glow = canvas.glow();
    if (glow != nullptr) {
        set_afterglow(*glow);
        draw_nebula(*glow);
    } else {
        canvas.backdrop(Digest().add(world.score, world.lives, world.wave, announces_wave(world)).value(),
                        [&] { draw_hud(canvas, world, best_score_); });
    }
    for (const Rock& rock : world.rocks) draw_rock(canvas, rock);
    if (glow != nullptr) draw_hud(canvas, world, best_score_);
    draw_shots(canvas, world.shots, Colour::white, Colour::cyan);
    draw_shots(canvas, world.saucer_shots, Colour::red, Colour::red);
    particles_.draw(canvas);
    if (world.saucer) draw_craft(canvas, figure_of(*world.saucer), world.saucer->radius() + 3);
    draw_ship(canvas, world.ship);
}

// The ship flies past above the score table.
[[gnu::cold]] void draw_title(Canvas& canvas, const Choices& /*choices*/, uint32_t frame) {
    constexpr Rect art = GameSpec::title_art;
    constexpr int spacing = 130;
    if (Glow* glow = canvas.glow()) draw_stars(*glow, art);
    Point at{art.centre().x - 2 * spacing, art.y + 125};
    const auto entry = [&](Figure figure, int points, Angle angle) __attribute__((noinline)) {
        figure.pose = {Vec2::at(at), angle, figure.pose.scale * Fixed(1.4)};
        stroke_text(canvas, format<4>("{}", points), at + Point{0, 60},
                    {.colour = Colour::yellow, .align = Align::centre});
        at.x += spacing;
        return figure;
    };
    for (uint8_t size = 0; size < rock_sizes; ++size) {
        const Rock rock{{}, static_cast<RockSize>(size), size};
        draw_turning_rock(canvas, entry(figure_of(rock), rock.points(), frame * degrees(0.6) * (size + 1)));
    }
    for (const Saucer& saucer : Array<Saucer, 2>{{{{}, SaucerSize::large}, {{}, SaucerSize::small}}})
        draw_craft(canvas, entry(figure_of(saucer), saucer.points(), 0), 2 * saucer.radius());

    constexpr int margin = 30;
    const int x = art.x + margin + static_cast<int>((frame * 4 + art.width / 4) % (art.width - 2 * margin));
    const Figure ship{shapes::ship, {{x, art.y + 36}, 0, 1.4}, figure_of(Ship{}).colour};
    draw_craft(canvas, ship, shapes::ship_extent);
    draw_flame(canvas, ship.pose, frame);
}

[[gnu::cold]] void draw_emblem(Canvas& canvas, Point centre, uint32_t frame) {
    const Vec2 middle = Vec2::at(centre);
    const auto angle = static_cast<Angle>(frame * degrees(1));
    draw_turning_rock(canvas, {shapes::large_rocks[0], {middle + Vec2{27, -12}, angle}, Colour::white});
    draw_turning_rock(
        canvas, {shapes::medium_rocks[1], {middle + Vec2{-36, -28}, static_cast<Angle>(-2 * angle)}, Colour::white});
    const Figure ship = figure_of(Ship{{middle + Vec2{-40, 28}, {}}, degrees(-31)});
    draw_figure(canvas, ship);
    draw_flame(canvas, ship.pose, frame);
    canvas.dot((ship.pose.position + Vec2::unit(ship.pose.angle) * (16 + frame % 12 * 3)).rounded(), Colour::white, 2);
}

}  // namespace asteroids
