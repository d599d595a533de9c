// The games of the simulated PC.
#include "games/catalogue.h"
#include "games/lib/digest.h"
#include "tests/unit/machine/machine.h"

namespace {

class ToyGame final : public Game {
public:
    explicit ToyGame(const Setup& setup) : digest_(Digest().add(setup.seed)), online_(setup.has_network) {
        machine().setup = setup;
    }

    void step(const Input& input, Output& output) override {
        static constexpr Note notes[] = {{100, 100}};
        static constexpr Cue hum{notes};
        const Controls& controls = input.players[0];
        (company_ ? shared_score_ : score_) += controls.presses(Toy::fire) ? 10 : 0;
        over_ = controls.presses(Toy::die);
        if (!company_) digest_.add(controls.held, controls.pressed, controls.axis_x, controls.axis_y);
        company_ = online_ && machine().has_company;
        output.sustain(hum);
        if (controls.presses(Toy::dodge)) output.report("bell\a");
        machine().input = input;
        machine().all_held |= controls.held;
        machine().all_pressed |= controls.pressed;
        machine().datagrams_received += input.datagrams.size();
        ++machine().steps;
        for (uint32_t tick = 0; tick < machine().step_ticks; ++tick) machine().tick();
    }
    void draw(Canvas& canvas) const override {
        canvas.dot({5, 5}, Colour::red);
        canvas.circle({}, machine().radius, Colour::red);
        ++machine().draws;
        for (uint32_t tick = 0; tick < machine().draw_ticks; ++tick) machine().tick();
    }
    Controls bot() override {
        Controls controls;
        controls.press(score_ < 500 ? Toy::fire : Toy::die);
        ++machine().bot_steps;
        return controls;
    }
    uint32_t score() const override { return score_ + shared_score_; }
    bool over() const override { return over_; }
    uint32_t digest() const override { return digest_.value(); }
    StringView outcome() const override { return over_ ? "sunk" : ""; }
    bool has_company() const override { return company_; }
    void leave(Output& output) override {
        ++machine().leaves;
        output.send({broadcast_address, toy_port}, as_bytes("bye"));
    }

private:
    static Machine& machine() { return Machine::current(); }

    Digest digest_;
    bool online_;
    bool company_ = false;
    uint32_t score_ = 0;
    uint32_t shared_score_ = 0;
    bool over_ = false;
};

constexpr Action actions[] = {{Toy::fire, "fire", {Key::space, Key::left_ctrl}, Key::stick1_a},
                              {Toy::die, "give up", {Key::x}, Key::stick1_down},
                              {Toy::dodge, "dodge", {Key::q}},
                              {.id = Toy::autopilot, .name = "autopilot", .keys = {Key::f1}, .autopilot = true}};
constexpr const AnyOption* options[] = {&toy::mode, &toy::wave, &toy::stars, &toy::sound};

constexpr GameSpec make_spec(StringView name, size_t action_count, When networked, When guest) {
    return {.name = name,
            .summary = "A toy",
            .colour = Colour::green,
            .rules_version = 1,
            .actions = {actions, action_count},
            .options = options,
            .analogue = true,
            .networked = networked,
            .drop_in = guest.values == never.values,
            .guest = guest,
            .udp_port = toy_port,
            .shortcut =
                guest.values == never.values ? Shortcut{} : Shortcut{"toy-late", "", "Start late", "", toy::wave.is(3)},
            .start = start<ToyGame>,
            .draw_title = [](Canvas&, const Choices& choices, uint32_t) { Machine::current().on_title = choices; }};
}

}  // namespace

constinit const GameSpec toy_spec = make_spec("toy", 2, toy::mode.is(1, 2), toy::mode.is(2));
constinit const GameSpec lan_spec = make_spec("lan", 4, always, never);

Span<const GameSpec* const> all_games() { return Machine::current().games; }
