#include "games/asteroids/bot.h"
#include "games/asteroids/picture.h"
#include "kernel/base/format.h"

namespace asteroids {

namespace {

constexpr Option<bool> storm{
    "field", {{"waves", false}, {"storm", true}}, false, "a storm is 27 rocks and a saucer, without end"};
constexpr Option<int> wave{"wave", one_to_nine, 1, "the wave to start at", {.applies = storm.is(false)}};
constexpr Option<bool> repeat_fire{
    "fire", {{"single", false}, {"repeat", true}}, false, "one shot a press, or hold to keep firing"};
constexpr const AnyOption* options[] = {&storm, &wave, &repeat_fire};

constexpr Action actions[] = {
    {Move::left, "turn left", {Key::left, Key::a}, Key::stick1_left},
    {Move::right, "turn right", {Key::right, Key::d}, Key::stick1_right},
    {Move::thrust, "thrust", {Key::up, Key::w}, Key::stick1_up},
    {Move::fire, "fire", {Key::space}, Key::stick1_a},
    {Move::hyperspace, "hyperspace", {Key::down, Key::s}, Key::stick1_b},
};

Rules rules_for(const Choices& choices) {
    return {choices[storm] ? 1 : choices[wave], choices[storm], choices[repeat_fire]};
}

class Asteroids final : public Game {
public:
    explicit Asteroids(const Setup& setup) : world_(setup.seed, rules_for(setup.choices)), bot_(setup.seed) {}

    void step(const Input& input, Output& output) override {
        world_.step(input.players[0], output);
        if (over()) outcome_ = format<32>("lost in {}", world_.stage_name());
    }

    void draw(Canvas& canvas) const override { draw_world(canvas, world_); }
    Controls bot() override { return bot_.controls(world_); }
    uint32_t score() const override { return world_.score; }
    bool over() const override { return world_.over(); }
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
    .name = "asteroids",
    .summary = "Break up the rocks, and mind the saucers",
    .colour = Colour::cyan,
    .rules_version = 1,
    .actions = actions,
    .options = options,
    .start = start<Asteroids>,
    .draw_title = draw_title,
    .draw_emblem = draw_emblem,
};

}  // namespace asteroids
