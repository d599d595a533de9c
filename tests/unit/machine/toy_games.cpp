// The games of the simulated PC.
#include "games/catalogue.h"
#include "games/lib/digest.h"
#include "tests/unit/machine/machine.h"

namespace {

class ToyGame : public Game {
public:
    explicit ToyGame(const Setup& setup)
        : digest_(Digest().add(setup.seed)), online_(setup.has_network), rival_(setup.choices[toy::duel]) {
        machine().setup = setup;
    }

    void step(const Input& input, Output& output) override {
        static constexpr Note notes[] = {{100, 100}};
        static constexpr Cue hum{notes};
        const Controls& controls = input.players[0];
        (company_ ? shared_score_ : score_) += controls.presses(Toy::fire) ? 10 : 0;
        if (rival_) second_score_ += input.players[1].presses(Toy::fire) ? 10 : 0;
        dying_frames_ = controls.presses(Toy::die) ? 2 : max(dying_frames_ - 1, 0);
        over_ = controls.presses(Toy::die) && --lives_ == 0;
        ++age_;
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
        machine().age_drawn = age_;
        machine().score_drawn = score_;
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
    bool dying() const override { return dying_frames_ > 0; }
    Optional<int> leader() const override {
        return score_ == second_score_ ? Optional<int>{} : Optional<int>{score_ > second_score_ ? 0 : 1};
    }
    bool take_names(const PlayerNames& names) override {
        machine().names_given = names;
        return true;
    }
    bool has_company() const override { return company_; }
    void leave(Output& output) override {
        ++machine().leaves;
        output.send({broadcast_address, toy_port}, as_bytes("bye"));
    }

private:
    static Machine& machine() { return Machine::current(); }

    Digest digest_;
    bool online_;
    bool rival_;
    bool company_ = false;
    int lives_ = machine().lives;
    int dying_frames_ = 0;
    int age_ = 0;
    uint32_t second_score_ = 0;
    uint32_t score_ = 0;
    uint32_t shared_score_ = 0;
    bool over_ = false;
};

struct HugeToyGame final : ToyGame {
    using ToyGame::ToyGame;
    uint8_t ballast[sizeof(GameMemory::bytes) * 2 / 3];
};

void note_title(Canvas& /*canvas*/, const Choices& choices, uint32_t /*frame*/) {
    Machine::current().on_title = choices;
}

constexpr Action duel_actions[] = {{Toy::fire, "fire", {Key::space}, Key::stick1_a},
                                   {Toy::die, "give up", {Key::x}, Key::stick1_down},
                                   {Toy::fire, "fire", {Key::s}, Key::stick2_a, Key::none, 1}};
constexpr const AnyOption* duel_options[] = {&toy::modern, &toy::duel, &toy::wave_of_joust, &toy::colour};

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
            .draw_title = note_title};
}

}  // namespace

constinit const GameSpec solo_spec{.name = "solo",
                                   .summary = "A toy with no network",
                                   .colour = Colour::green,
                                   .rules_version = 1,
                                   .actions = {actions, 2},
                                   .start = start<ToyGame>};
constinit const GameSpec huge_spec{.name = "huge",
                                   .summary = "The same, with no room for two",
                                   .colour = Colour::green,
                                   .rules_version = 1,
                                   .actions = {actions, 2},
                                   .start = start<HugeToyGame>};
constinit const GameSpec duel_spec{
    .name = "joust",
    .summary = "A toy for two",
    .colour = Colour::green,
    .rules_version = 1,
    .actions = duel_actions,
    .options = duel_options,
    .duel = toy::duel.is(true),
    .second_edition = {toy::modern.is(true), "A newer toy", Colour::red, [](Canvas&, Point, uint32_t) {}},
    .start = start<ToyGame>,
    .draw_title = note_title};
constinit const GameSpec toy_spec = make_spec("toy", 2, toy::mode.is(1, 2), toy::mode.is(2));
constinit const GameSpec lan_spec = make_spec("lan", 4, always, never);

Span<const GameSpec* const> all_games() { return Machine::current().games; }
