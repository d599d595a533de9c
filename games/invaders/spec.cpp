#include "games/invaders/spec.h"

#include "games/invaders/bot.h"
#include "games/invaders/sounds.h"
#include "games/invaders/view/view.h"
#include "kernel/base/format.h"

namespace invaders {

namespace {

constexpr Action actions[] = {
    {Move::left, "left", {Key::left, Key::a}, Key::stick1_left},
    {Move::right, "right", {Key::right, Key::d}, Key::stick1_right},
    {Move::fire, "fire", {Key::space, Key::w}, Key::stick1_a},
};

class Invaders final : public Game {
public:
    explicit Invaders(const Setup& setup)
        : world_(setup.seed, setup.choices[option::wave], setup.choices[option::lives]), view_(setup.best_score) {}

    void step(const Input& input, Output& output) override {
        world_.step(input.players[0]);
        view_.step(world_);
        sounds_.step(world_, output);
        for (const Event& event : world_.events)
            if (event.kind == Event::Kind::wave_started) output.report(format<16>("wave {}", world_.wave));
        if (over()) outcome_ = format("{} in wave {}", world_.landed() ? "overrun" : "destroyed", world_.wave).view();
    }

    void draw(Canvas& canvas) const override { view_.draw(canvas, world_); }
    Controls bot() override { return bot_.controls(world_); }
    uint32_t score() const override { return world_.score; }
    bool over() const override { return world_.over(); }
    bool dying() const override { return world_.phase == Phase::exploding; }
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
    .name = "invaders",
    .summary = "Hold off a fleet that marches faster as it thins",
    .colour = Colour::green,
    .rules_version = 1,
    .actions = actions,
    .options = option::all,
    .start = start<Invaders>,
    .draw_title = draw_title,
    .draw_emblem = draw_emblem,
};

}  // namespace invaders
