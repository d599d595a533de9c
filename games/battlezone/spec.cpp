#include "games/battlezone/spec.h"

#include "games/battlezone/bot.h"
#include "games/battlezone/sounds.h"
#include "games/battlezone/view/view.h"

namespace battlezone {

namespace {

constexpr When with_arrows = option::drive.is(Drive::arrows);
constexpr When with_treads = option::drive.is(Drive::treads);

constexpr Action actions[] = {
    {Move::forward, "forward", {Key::up, Key::w}, Key::stick1_up, Key::none, 0, with_arrows},
    {Move::back, "back", {Key::down, Key::s}, Key::stick1_down, Key::none, 0, with_arrows},
    {Move::left, "turn left", {Key::left, Key::a}, Key::stick1_left, Key::none, 0, with_arrows},
    {Move::right, "turn right", {Key::right, Key::d}, Key::stick1_right, Key::none, 0, with_arrows},
    {Move::left_forward, "left forward", {Key::w}, Key::stick1_up, Key::none, 0, with_treads},
    {Move::left_back, "left back", {Key::s}, Key::stick1_down, Key::none, 0, with_treads},
    {Move::right_forward, "right forward", {Key::up, Key::i}, Key::stick2_up, Key::none, 0, with_treads},
    {Move::right_back, "right back", {Key::down, Key::k}, Key::stick2_down, Key::none, 0, with_treads},
    {Move::fire, "fire", {Key::space}, Key::stick1_a},
};

class Battlezone final : public Game {
public:
    explicit Battlezone(const Setup& setup)
        : world_(setup.seed, rules_for(setup.choices)), view_(setup.seed, setup.best_score) {}

    void step(const Input& input, Output& output) override {
        world_.step(input.players[0]);
        view_.step(world_);
        sounds_.step(world_, output);
    }

    void draw(Canvas& canvas) const override { view_.draw(canvas, world_); }
    Controls bot() override { return bot_.controls(world_); }
    uint32_t score() const override { return world_.score; }
    bool over() const override { return world_.over(); }
    bool dying() const override { return world_.dying(); }
    uint32_t digest() const override { return world_.digest(); }

private:
    World world_;
    Bot bot_;
    View view_;
    Sounds sounds_;
};

}  // namespace

constinit const GameSpec spec{
    .name = "battlezone",
    .summary = "Stalk tanks across a wireframe plain",
    .colour = Colour::green,
    .rules_version = 1,
    .actions = actions,
    .options = option::all,
    .start = start<Battlezone>,
    .draw_title = draw_title,
    .draw_emblem = draw_emblem,
};

}  // namespace battlezone
