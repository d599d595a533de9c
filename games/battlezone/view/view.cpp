#include "games/battlezone/view/view.h"

namespace battlezone {

using solid::Lens, solid::Orientation, solid::Pose;

namespace {

// By Event::Kind, as far as shell_stopped.
constexpr Explosion::Style explosion_styles[] = {
    {&tank_pieces, tank_colour, 18, World::wreck_frames, 100},
    {&supertank_pieces, tank_colour, 18, World::wreck_frames, 100},
    {&small_pieces, missile_colour, 18, World::wreck_frames, 100},
    {&small_pieces, saucer_colour, 24, World::wreck_frames, 100},
    {nullptr, Colour::black, 8, frames_in(0.6), 36},
};
// The player's is small, so that it does not hide the target.
constexpr Explosion::Style own_muzzle_flash{nullptr, Colour::black, 0, frames_in(0.25), 12};
constexpr Explosion::Style enemy_muzzle_flash{nullptr, Colour::black, 0, frames_in(0.4), 45};

constexpr int hit_jolt = 28;
constexpr int bump_jolt = 6;
constexpr int frames_per_crack_stage = 2;
constexpr int crack_stages = 8;
constexpr int turntable_rate = degrees(30 * frame_seconds());

Orientation on_turntable(uint32_t frame) { return Orientation::turned(degrees(130) + frame * turntable_rate); }

// The periscope's glass, which each seed breaks differently.
// Cracks run out from the point of impact, a step at each stage. Some fork, and some join their neighbours.
void draw_cracks(Canvas& canvas, uint32_t seed, int stages) {
    constexpr int cracks = 9;
    constexpr int spacing = 2 * half_turn / cracks;
    Random random(seed);
    Point impact = line_of_sight;
    impact.x += random.between(-90, 90);
    impact.y += random.between(-50, 30);

    Array<Point, cracks> tips{};
    Array<Angle, cracks> directions{};
    const auto step = [&](Angle direction, int length) {
        return (Vec2::unit(direction + random.between(-degrees(24), degrees(24))) * length).rounded();
    };
    for (int crack = 0; crack < cracks; ++crack) {
        directions[crack] = crack * spacing + random.below(spacing / 2);
        tips[crack] = impact + step(directions[crack], random.between(8, 20));
    }

    for (int stage = 0; stage < min(stages, crack_stages); ++stage) {
        const Colour colour = dimmed(Colour::white, stage / 2);
        for (int crack = 0; crack < cracks; ++crack) {
            const Point from = tips[crack];
            if (stage == 0 || (stage < 4 && random.chance(1, 3))) canvas.line(from, tips[(crack + 1) % cracks], colour);
            if (stage > 3 + crack * 3 % 5) continue;  // They stop at different lengths.
            const int length = random.between(14, 30) + stage * 7;
            tips[crack] = from + step(directions[crack], length);
            canvas.line(from, tips[crack], colour);
            if (stage < 2 || !random.chance(1, 4)) continue;
            canvas.line(from, from + step(directions[crack] + (crack % 2 == 0 ? degrees(50) : -degrees(50)), length),
                        colour);
        }
    }
}

}  // namespace

void View::step(const World& world) {
    const bool respawned = was_dying_ && !world.dying();
    was_dying_ = world.dying();
    ++frame_;
    instruments_.step(world);
    jolt_ = -jolt_ * 2 / 3;
    flash_.strength = max(0, flash_.strength - 1);
    wreck_flash_frames_ = max(0, wreck_flash_frames_ - 1);
    for (Explosion& explosion : explosions_) ++explosion.age;
    explosions_.erase_if([&](const Explosion& explosion) { return explosion.over() || respawned; });
    if (respawned) flash_ = {Colour::black, Tint::full};
    for (const Event& event : world.events) show(event, world);
}

void View::explode(const Explosion::Style& style, Vec2 position, Angle heading, const World& world) {
    if (explosions_.full())
        explosions_.erase(find_if(explosions_, [](const Explosion& it) { return it.style->pieces == nullptr; }) -
                          explosions_.begin());
    const Angle away = bearing(world.player.position, position);  // Keeps a near wreck in view.
    explosions_.push_back({&style, position, heading, away, random_.next()});
}

void View::show(const Event& event, const World& world) {
    using enum Event::Kind;
    if (event.kind <= shell_stopped)
        explode(explosion_styles[static_cast<int>(event.kind)], event.position, event.heading, world);
    if (event.kind == player_fired) explode(own_muzzle_flash, world.player.fire().position, 0, world);
    if (event.kind == enemy_fired && world.enemy) explode(enemy_muzzle_flash, world.enemy->fire().position, 0, world);
    if (event.kind < shell_stopped && !world.dying()) wreck_flash_frames_ = 3;
    if (event.kind == bump) jolt_ = bump_jolt;
    if (event.kind == player_hit) {
        jolt_ = hit_jolt;
        flash_ = {Colour::red, 8};
        crack_seed_ = random_.next();
    }
}

void View::draw(Canvas& canvas, const World& world) const {
    // First, the instruments can be a backdrop. But with glow the sky would cover them.
    if (canvas.glow() == nullptr) instruments_.draw(canvas, world, frame_);
    draw_periscope(canvas, world, explosions_, frame_, jolt_);
    if (canvas.glow() != nullptr) instruments_.draw(canvas, world, frame_);
    if (world.dying()) draw_cracks(canvas, crack_seed_, 1 + world.frames_dead / frames_per_crack_stage);
    // A wreck's flash is steady, since each change of tint loads the palette. With glow it has its own light.
    if (flash_.strength > 0) canvas.tint(flash_);
    else if (wreck_flash_frames_ > 0 && canvas.glow() == nullptr) canvas.tint({Colour::orange, 2});
}

// The enemies take turns on show, each over its name and worth, in front of the volcano.
void draw_title(Canvas& canvas, const Choices& /*choices*/, uint32_t frame) {
    struct Target {
        StringView caption;
        Colour colour;
    };
    static constexpr Target targets[] = {{"TANK 1000", tank_colour},
                                         {"SUPERTANK 3000", tank_colour},
                                         {"MISSILE 2000", missile_colour},
                                         {"SAUCER 5000", saucer_colour}};
    constexpr Rect area = GameSpec::title_art;
    constexpr Point ahead{area.centre().x, area.y + 140};
    constexpr Fixed ground = -1.75;
    constexpr int saucer = 3;
    const uint32_t shown = frame / frames_in(5) % Span(targets).size();
    constexpr Angle heading = degrees(1.5);
    constexpr Colour obstacle_colour = dimmed(Colour::green, 2);
    const Body bodies[] = {{shown == saucer ? saucer_model : model_of(static_cast<Enemy::Kind>(shown)),
                            {{0, ground, 31}, on_turntable(frame)},
                            targets[shown].colour},
                           {model_of(Shape::wide_pyramid), {{17, ground, 64}}, obstacle_colour},
                           {model_of(Shape::tall_box), {{-23, ground, 80}}, obstacle_colour}};

    solid::View view(canvas, {area, focal_bits, ahead});
    const Panorama panorama(view.lens(), heading, 10);
    canvas.clip(area);
    Glow* glow = canvas.glow();
    if (glow != nullptr) {
        Painter painter(*glow, view.lens(), heading);
        glow->afterglow({0});
        paint_scenery(*glow, panorama, frame);
        painter.ground({0, 4}, -ground);
        for (size_t index = Span(bodies).size(); index-- > 0;)
            paint_body(painter, bodies[index], bodies[index].pose.position, frame);
    }
    for (const Body& body : bodies) {
        if (&body == bodies && shown == 0) draw_tank(view, body.pose, body.colour, frame, Fixed::ratio(frame % 8, 8));
        else view.model(body.model, body.pose, body.colour);
    }
    if (glow == nullptr) draw_scenery(view, panorama, frame);
    else glow->afterglow();
    canvas.clip(Canvas::area);
    canvas.text(targets[shown].caption, {area.right() - 16, area.bottom() - 24}, Colour::red, 1, Align::right);
}

void draw_emblem(Canvas& canvas, Point centre, uint32_t frame) {
    const Pose camera{{0, 7, -18}, Orientation::turned(0, degrees(-17))};
    solid::View view(canvas, Lens::around(centre, GameSpec::emblem_size, 8));
    const Pose pose = camera.to_local({{}, on_turntable(frame)});
    if (Glow* glow = canvas.glow())
        Painter(*glow, view.lens(), 0).faces(model_of(Enemy::Kind::tank), pose, tank_colour);
    draw_tank(view, pose, tank_colour, frame, 0);
}

}  // namespace battlezone
