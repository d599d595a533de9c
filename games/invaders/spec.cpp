#include "games/invaders/bot.h"
#include "games/invaders/picture.h"
#include "kernel/base/format.h"

namespace invaders {

namespace {

constexpr Option<int> wave{"wave", one_to_nine, 1, "the wave to start at"};
constexpr Option<int> lives{"lives", {3, 4, 5, 6}, 3, "cannons to start with"};
constexpr const AnyOption* options[] = {&wave, &lives};

constexpr Action actions[] = {
    {Move::left, "left", {Key::left, Key::a}, Key::stick1_left},
    {Move::right, "right", {Key::right, Key::d}, Key::stick1_right},
    {Move::fire, "fire", {Key::space, Key::w}, Key::stick1_a},
};

class Invaders final : public Game {
public:
    explicit Invaders(const Setup& setup) : world_(setup.seed, setup.choices[wave], setup.choices[lives]) {}

    void step(const Input& input, Output& output) override {
        world_.step(input.players[0], output);
        if (over()) outcome_ = format("{} in wave {}", world_.landed() ? "overrun" : "destroyed", world_.wave).view();
    }

    void draw(Canvas& canvas) const override { draw_world(canvas, world_); }
    Controls bot() override { return bot_.controls(world_); }
    uint32_t score() const override { return world_.score; }
    bool over() const override { return world_.phase == Phase::over; }
    uint32_t digest() const override { return world_.digest(); }
    StringView outcome() const override { return outcome_; }

private:
    World world_;
    Bot bot_;
    FixedString<32> outcome_;
};

}  // namespace

extern const GameSpec spec;
constinit const GameSpec spec{
    .name = "invaders",
    .summary = "Hold off a fleet that marches faster as it thins",
    .colour = Colour::green,
    .rules_version = 1,
    .actions = actions,
    .options = options,
    .start = start<Invaders>,
    .draw_title = draw_title,
    .draw_emblem = draw_emblem,
};

}  // namespace invaders
