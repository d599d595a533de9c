#include "games/asteroids/spec.h"

#include "games/asteroids/bot.h"
#include "games/asteroids/sounds.h"
#include "games/asteroids/view/view.h"
#include "kernel/base/format.h"

namespace asteroids {

namespace {

constexpr Action actions[] = {
    {Move::left, "turn left", {Key::left, Key::a}, Key::stick1_left},
    {Move::right, "turn right", {Key::right, Key::d}, Key::stick1_right},
    {Move::thrust, "thrust", {Key::up, Key::w}, Key::stick1_up},
    {Move::fire, "fire", {Key::space}, Key::stick1_a},
    {Move::hyperspace, "hyperspace", {Key::down, Key::s}, Key::stick1_b},
};

Rules rules_for(const Choices& choices) {
    return {choices[option::storm] ? 1 : choices[option::wave], choices[option::storm], choices[option::repeat_fire]};
}

class Asteroids final : public Game {
public:
    explicit Asteroids(const Setup& setup)
        : world_(setup.seed, rules_for(setup.choices)), bot_(setup.seed), view_(setup.seed, setup.best_score) {}

    void step(const Input& input, Output& output) override {
        world_.step(input.players[0]);
        view_.step(world_);
        sounds_.step(world_, output);
        for (const Event& event : world_.events)
            if (event.kind == Event::Kind::wave_started) output.report(world_.stage_name());
        if (over()) outcome_ = format<32>("lost in {}", world_.stage_name());
    }

    void draw(Canvas& canvas) const override { view_.draw(canvas, world_); }
    Controls bot() override { return bot_.controls(world_); }
    uint32_t score() const override { return world_.score; }
    bool over() const override { return world_.over(); }
    bool dying() const override { return world_.ship.state == ShipState::wrecked; }
    uint32_t digest() const override { return world_.digest(); }
    StringView outcome() const override { return outcome_; }

private:
    World world_;
    Bot bot_;
    View view_;
    Sounds sounds_;
    FixedString<32> outcome_;
};

}  // namespace

constinit const GameSpec spec{
    .name = "asteroids",
    .summary = "Break up the rocks, and mind the saucers",
    .colour = Colour::cyan,
    .rules_version = 1,
    .actions = actions,
    .options = option::all,
    .start = start<Asteroids>,
    .draw_title = draw_title,
    .draw_emblem = draw_emblem,
};

}  // namespace asteroids
