#include "games/invaders/view/view.h"

#include "games/invaders/view/art.h"
#include "games/invaders/view/backdrop.h"
#include "games/lib/vector/light.h"
#include "kernel/base/format.h"

namespace invaders {

namespace {

constexpr int hud_y = 22;              // Its middle.
constexpr int points_half_width = 30;  // Of what the mystery ship leaves behind.
constexpr int frames_per_pose = 16;    // On the title card and in the menu.

constexpr Array<Colour, Fleet::rows> row_colours{Colour::magenta, Colour::cyan, Colour::blue, Colour::yellow,
                                                 Colour::orange};

constexpr int caption_scale = 2;

// Large text whose middle is level with `at`, on any screen.
[[gnu::noinline]] void draw_caption(Canvas& canvas, StringView text, Point at, Colour colour,
                                    Align align = Align::left) {
    canvas.text(text, at - Point{0, canvas.text_height(caption_scale) / 2}, colour, caption_scale, align);
}

struct Star {
    Point at;
    Colour colour = Colour::white;
};

constexpr auto stars = [] {
    Random random(1978);
    Array<Star, 28> sky{};
    for (Star& star : sky) {
        star.at.x = random.below(Canvas::width);
        star.at.y = random.between(ceiling_y, bunker_top - pixel);
        star.colour = dimmed(Colour::white, random.between(1, 5));
    }
    return sky;
}();

// With glow, the light that something casts round itself.
[[gnu::noinline]] void light(Canvas& canvas, Point at, int radius, Colour colour, int brightness) {
    if (Glow* glow = canvas.glow()) shine(*glow, Vec2::at(at), radius, colour, brightness);
}

void draw_scenery(Canvas& canvas) {
    if (Glow* glow = canvas.glow()) return draw_night(*glow);
    for (const Star& star : stars) canvas.dot(star.at, star.colour);
    canvas.fill({0, ground_y, Canvas::width, 2}, Colour::green);
    for (int line = 1; line <= 3; ++line)
        canvas.fill({0, ground_y + 2 * line * (line + 2), Canvas::width, 1}, dimmed(Colour::dark_green, 2 * line));
}

const art::Alien& alien_in(int row, uint32_t pose) { return art::aliens[Fleet::species_in(row)][pose % 2]; }

[[gnu::cold]] void draw_invader(Canvas& canvas, int row, Point at, uint32_t pose) {
    canvas.sprite(alien_in(row, pose), at, row_colours[row], pixel);
}

[[gnu::noinline]] void draw_cannon(Canvas& canvas, Point at, int scale = pixel) {
    canvas.sprite(art::cannon_hull, at + Point{0, 2 * scale}, Colour::green, scale);
    canvas.sprite(art::cannon_turret, at + Point{0, -5 * scale >> 1}, Colour::white, scale);
}

[[gnu::cold]] void draw_mystery(Canvas& canvas, Point at, uint32_t frame) {
    light(canvas, at, 70, Colour::red, 45);
    canvas.sprite(art::mystery_dome, at - Point{0, 2 * pixel}, Colour::cyan, pixel);
    canvas.sprite(art::mystery_hull, at + Point{0, 2 * pixel}, Colour::red, pixel);
    canvas.sprite(art::mystery_lights[frame / 4 % 3], at + Point{0, 2 * pixel}, Colour::yellow, pixel);
}

void draw_bomb(Canvas& canvas, const Bomb& bomb) {
    static constexpr Colour colours[bomb_kinds] = {Colour::red, Colour::white, Colour::yellow};
    const auto kind = static_cast<int>(bomb.kind);
    light(canvas, bomb.centre, 26, colours[kind], 30);
    canvas.sprite(art::bombs[kind][bomb.centre.y / Bomb::height % 2], bomb.centre, colours[kind], pixel);
}

[[gnu::noinline]] void draw_bullet(Canvas& canvas, Point tip, int tail_frames) {
    const Rect rect = bullet_rect(tip);
    canvas.fill(rect, Colour::white);
    if (Glow* glow = canvas.glow())
        draw_comet(*glow, Vec2::at(rect.centre()), {0, -bullet_speed}, tail_frames, Colour::cyan);
}

[[gnu::cold]] void draw_figure(Canvas& canvas, StringView label, StringView figure, int x) {
    draw_caption(canvas, label, {x, hud_y}, Colour::dark_cyan, Align::right);
    draw_caption(canvas, figure, {x + 12, hud_y}, Colour::white);
}

[[gnu::cold]] void draw_hud(Canvas& canvas, const World& world, uint32_t best_score) {
    draw_figure(canvas, "SCORE", format<10>("{:05}", world.score), field_left + 80);
    draw_figure(canvas, "BEST", format<10>("{:05}", max(best_score, world.score)), field_left + 264);
    draw_figure(canvas, "WAVE", format<10>("{}", world.wave), field_left + 448);
    for (int life = 0; life < world.lives; ++life) draw_cannon(canvas, {field_right - 16 - 38 * life, hud_y}, 2);
}

// A new fleet arrives a row at a time, from the bottom.
int top_row_shown(const World& world) { return max(0, Fleet::rows - 1 - world.wave_frames / 2); }

void draw_fleet(Canvas& canvas, const Fleet& fleet, int top_row) {
    for (int row = top_row; row < Fleet::rows; ++row) {
        const art::Alien& alien = alien_in(row, fleet.steps_taken());
        Point at = fleet.rect_of({0, row}).centre();
        for (int column = 0; column < Fleet::columns; ++column, at.x += Fleet::spacing.x)
            if (fleet.alive({column, row})) canvas.sprite(alien, at, row_colours[row], pixel);
    }
}

// Between one step or kill and the next, none of this changes.
void draw_backdrop(Canvas& canvas, const World& world, uint32_t best_score) {
    const Fleet& fleet = world.fleet;
    Digest version;
    version.add(world.score, world.lives, world.wave, fleet.steps_taken(), top_row_shown(world));
    canvas.backdrop(version.value(), [&] {
        draw_scenery(canvas);
        draw_hud(canvas, world, best_score);
        draw_fleet(canvas, fleet, top_row_shown(world));
    });
}

void draw_player(Canvas& canvas, const World& world) {
    const Point at{world.cannon_x, cannon_y};
    if (world.phase == Phase::exploding) {
        const int flicker = world.phase_frames / 3 % 2;
        light(canvas, at, 90, Colour::orange, 50 + 15 * flicker);
        canvas.sprite(art::cannon_wreck[flicker], at, flicker == 0 ? Colour::orange : Colour::red, pixel);
    } else if (world.over()) {
        canvas.sprite(art::cannon_wreck[0], at, Colour::dark_grey, pixel);
    } else {
        light(canvas, at, 56, Colour::green, 22);
        draw_cannon(canvas, at);
    }
    if (world.bullet) draw_bullet(canvas, *world.bullet, min((muzzle_y - world.bullet->y) / bullet_speed, 3));
}

}  // namespace

void View::step(const World& world) {
    particles_.step();
    invader_.frames_left = max(0, invader_.frames_left - 1);
    mystery_.frames_left = max(0, mystery_.frames_left - 1);
    flash_ = max(0, flash_ - 1);
    for (const Event& event : world.events) show(event);
}

[[gnu::cold]] void View::show(const Event& event) {
    const auto burst = [&](int count, Fixed speed, int frames, Colour colour) {
        particles_.flare({Vec2::at(event.at), {}}, 4 * frames, colour);
        particles_.burst({Vec2::at(event.at), {}}, {count, speed, frames, colour, 2});
    };
    const auto sparks = [&](Colour colour) { burst(5, 3, 10, colour); };
    using enum Event::Kind;
    switch (event.kind) {
        case invader_hit: invader_ = {event, frames_in(0.2)}; return burst(8, 4, 14, row_colours[event.value]);
        case mystery_hit:
            mystery_ = {event, frames_in(1.5)};
            mystery_.event.at.x = clamp(event.at.x, points_half_width, Canvas::width - points_half_width);
            return burst(28, 6, 26, Colour::red);
        case cannon_hit:
            flash_ = Tint::full / 4;
            particles_.flare({Vec2::at(event.at), {}}, 200, Colour::red);
            return particles_.burst({Vec2::at(event.at), {0, -3}},
                                    {.count = 36, .speed = 4, .frames = 30, .colour = Colour::orange, .size = pixel});
        case ceiling_hit: return sparks(Colour::red);
        case bomb_hit: return sparks(Colour::white);
        case bunker_hit:
        case ground_hit: return sparks(Colour::green);
        default: return;
    }
}

void View::draw(Canvas& canvas, const World& world) const {
    draw_backdrop(canvas, world, best_score_);
    for (int bunker = 0; bunker < Bunkers::count; ++bunker)
        canvas.sprite(world.bunkers.blocks(bunker), Bunkers::rect_of(bunker).centre(), dimmed(Colour::green, 1), pixel);
    if (world.mystery.flying()) draw_mystery(canvas, world.mystery.rect().centre(), world.wave_frames);
    draw_player(canvas, world);
    for (const Bomb& bomb : world.bombs) draw_bomb(canvas, bomb);
    if (invader_.frames_left > 0)
        canvas.sprite(art::splat, invader_.event.at, row_colours[invader_.event.value], pixel);
    if (mystery_.frames_left > 0)
        draw_caption(canvas, format<4>("{}", mystery_.event.value), mystery_.event.at, Colour::yellow, Align::centre);
    particles_.draw(canvas);
    if (flash_ > 0 && canvas.glow() == nullptr) canvas.tint({Colour::red, flash_});
    if (world.phase == Phase::between_waves)
        canvas.text(format<16>("WAVE {}", world.wave + 1), {Canvas::centre.x, 230}, Colour::yellow, 3, Align::centre);
}

// The score table, typed out a letter at a time.
[[gnu::cold]] void draw_title(Canvas& canvas, const Choices& /*choices*/, uint32_t frame) {
    static constexpr StringView names[] = {"WATCHER", "BAT", "GULPER"};
    constexpr int line_height = 48;
    const int letter_width = canvas.text_height(caption_scale) * Font::width / Font::height;
    Point at = GameSpec::title_art.centre() - Point{12 + letter_width * 17 / 2, line_height * 3 / 2};
    size_t letters_left = 2 * frame;
    const auto caption = [&](StringView text, Colour colour) {
        draw_caption(canvas, text.substr(0, letters_left), at + Point{52, 0}, colour);
        letters_left -= min(letters_left, text.size());
        at.y += line_height;
    };

    if (Glow* glow = canvas.glow()) {
        draw_stars(*glow, GameSpec::title_art);
        draw_moon(*glow, GameSpec::title_art.centre() + Point{280, -20}, 60);
        draw_cloud(*glow, {120, 250, 70, -10, 8, 130, {40, 10, 60}, {8, 14, 50}});
    }
    draw_mystery(canvas, at, frame);
    caption("MYSTERY  ? POINTS", Colour::red);
    for (const int row : Array<int, 3>{0, 1, 3}) {
        draw_invader(canvas, row, at, frame / frames_per_pose);
        caption(format<20>("{:<7} {} POINTS", names[Fleet::species_in(row)], Fleet::points_for(row)), row_colours[row]);
    }
}

[[gnu::cold]] void draw_emblem(Canvas& canvas, Point centre, uint32_t frame) {
    const uint32_t pose = frame / frames_per_pose;
    int x = -42;
    for (const int row : Array<int, 3>{1, 0, 3}) {
        draw_invader(canvas, row, centre + Point{x, -30}, pose);
        x += 42;
    }
    draw_cannon(canvas, centre + Point{0, 32});
    draw_bullet(canvas, centre + Point{0, 2 - 2 * static_cast<int>(frame % 10)}, 0);
}

}  // namespace invaders
