#include "games/battlezone/battlezone.h"

#include "games/battlezone/glass.h"
#include "games/battlezone/sounds.h"

namespace battlezone {

namespace {

// By Event::Kind, as far as shell_stopped.
constexpr Explosion::Style explosion_styles[] = {
    {&tank_pieces, tank_colour, 18, Battle::wreck_frames},
    {&supertank_pieces, tank_colour, 18, Battle::wreck_frames},
    {&small_pieces, missile_colour, 18, Battle::wreck_frames},
    {&small_pieces, saucer_colour, 24, Battle::wreck_frames},
    {nullptr, Colour::black, 8, frames_in(0.6)},
};

constexpr int hit_jolt = 28;
constexpr int bump_jolt = 6;
constexpr int frames_per_crack_stage = 2;

}  // namespace

Battlezone::Battlezone(const Setup& setup)
    : battle_(rules_from(setup.choices), setup.seed),
      two_treads_(setup.choices[option::drive] == Drive::treads),
      effects_random_(~setup.seed) {}

Treads Battlezone::treads_from(const Controls& controls) const {
    if (two_treads_)
        return {controls.direction(Act::left_back, Act::left_forward),
                controls.direction(Act::right_back, Act::right_forward)};
    return Treads::steering(controls.direction(Act::back, Act::forward), controls.direction(Act::left, Act::right));
}

void Battlezone::step(const Input& input, Output& output) {
    const Controls& controls = input.players[0];
    const Treads treads = treads_from(controls);
    const bool was_dying = battle_.dying();
    battle_.step(treads, controls.holds(Act::fire));

    ++frame_;
    instruments_.step(battle_);
    revs_ += sign((abs(treads.left) + abs(treads.right)) * revs_max / 2 - revs_);
    jolt_ = -jolt_ * 2 / 3;
    flash_.strength = max(0, flash_.strength - 1);
    for (Explosion& explosion : explosions_) ++explosion.age;
    explosions_.erase_if(
        [&](const Explosion& explosion) { return explosion.over() || (was_dying && !battle_.dying()); });
    if (was_dying && !battle_.dying()) flash_ = {Colour::black, Tint::full};
    for (const Event& event : battle_.events) show(event);
    play_sounds(battle_, revs_, output);
}

void Battlezone::show(const Event& event) {
    using enum Event::Kind;
    if (event.kind <= shell_stopped) {
        const Angle away = bearing(battle_.player.position, event.position);  // Keeps a near wreck in view.
        explosions_.try_push_back({&explosion_styles[static_cast<int>(event.kind)], event.position, event.heading, away,
                                   effects_random_.next()});
    }
    if (event.kind < shell_stopped && !battle_.dying()) flash_ = {Colour::orange, 2};
    if (event.kind == bump) jolt_ = bump_jolt;
    if (event.kind == player_hit) {
        jolt_ = hit_jolt;
        flash_ = {Colour::red, 8};
        crack_seed_ = effects_random_.next();
    }
}

void Battlezone::draw(Canvas& canvas) const {
    instruments_.draw(canvas, battle_, frame_);
    draw_periscope(canvas, battle_, explosions_, frame_, jolt_);
    if (battle_.dying()) draw_cracks(canvas, crack_seed_, 1 + battle_.frames_dead / frames_per_crack_stage);
    canvas.tint(flash_.strength > 0 ? flash_ : Tint{});
}

Controls Battlezone::bot() {
    const Bot::Move move = bot_.choose(battle_);
    Controls controls;
    const auto push = [&](int direction, Act negative, Act positive) {
        controls.hold(direction < 0 ? negative : positive, direction != 0);
    };
    if (two_treads_) {
        const Treads treads = Treads::steering(move.forward, move.rightward);
        push(treads.left, Act::left_back, Act::left_forward);
        push(treads.right, Act::right_back, Act::right_forward);
    } else {
        push(move.forward, Act::back, Act::forward);
        push(move.rightward, Act::left, Act::right);
    }
    controls.press(Act::fire, move.fire);
    return controls;
}

}  // namespace battlezone
