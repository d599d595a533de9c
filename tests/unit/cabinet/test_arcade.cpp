#include "tests/unit/cabinet/test_arcade.h"

#include "drivers/keyboard.h"
#include "drivers/pit.h"
#include "drivers/serial.h"
#include "drivers/video.h"
#include "games/catalogue.h"
#include "games/lib/digest.h"
#include "kernel/machine.h"
#include "shell/commands/game_commands.h"
#include "shell/console/chosen_keymap.h"
#include "shell/console/console.h"
#include "shell/console/typing.h"
#include "shell/idle.h"
#include "shell/network/network.h"
#include "shell/sound/sound.h"
#include "shell/sticks/sticks.h"
#include "shell/storage/saves.h"

namespace {

constexpr int ticks_between_entries = 9;
constexpr int ticks_to_finish = 1000;

TestArcade* arcade = nullptr;

std::string text_of(StringView view) { return {view.begin(), view.end()}; }

template <class Item>
Optional<Item> take_from(std::deque<Item>& queue) {
    if (queue.empty()) return {};
    const Item item = queue.front();
    queue.pop_front();
    return item;
}

class ToyGame final : public Game {
public:
    explicit ToyGame(const Setup& setup) : digest_(Digest().add(setup.seed)) { arcade->setup = setup; }

    void step(const Input& input, Output& output) override {
        static constexpr Cue hum{};
        const Controls& controls = input.players[0];
        score_ += controls.presses(Toy::fire) ? 10 : 0;
        over_ = controls.presses(Toy::die);
        digest_.add(controls.held, controls.pressed);
        output.sustain(hum);
        if (controls.presses(Toy::dodge)) output.report("bell\a");
        arcade->input = input;
        ++arcade->steps;
        for (uint32_t tick = 0; tick < arcade->step_ticks; ++tick) arcade->tick();
    }
    void draw(Canvas& canvas) const override {
        canvas.dot({5, 5}, Colour::red);
        ++arcade->draws;
        for (uint32_t tick = 0; tick < arcade->draw_ticks; ++tick) arcade->tick();
    }
    Controls bot() override {
        Controls controls;
        controls.press(score_ < 500 ? Toy::fire : Toy::die);
        return controls;
    }
    uint32_t score() const override { return score_; }
    bool over() const override { return over_; }
    uint32_t digest() const override { return digest_.value(); }
    StringView outcome() const override { return over_ ? "sunk" : ""; }
    void leave(Output& output) override {
        ++arcade->leaves;
        output.send({}, {});
    }

private:
    Digest digest_;
    uint32_t score_ = 0;
    bool over_ = false;
};

constexpr Action toy_actions[] = {{Toy::fire, "fire", {Key::space, Key::left_ctrl}, Key::stick1_a},
                                  {Toy::die, "give up", {Key::x}, Key::stick1_down},
                                  {Toy::dodge, "dodge", {Key::q}}};
constexpr StringView modes[] = {"alone", "host"};
constexpr StringView waves[] = {"1", "2", "3", "4"};
constexpr StringView switches[] = {"on", "off"};
constexpr Option toy_options[] = {{"mode", modes, ""},
                                  {"wave", waves, "", when(ToyOption::mode, 0)},
                                  {.name = "stars", .values = switches, .help = "", .affects_rank = false},
                                  {"sound", switches, ""}};

constexpr GameSpec make_spec(StringView name, size_t actions, When networked) {
    return {.name = name,
            .summary = "A toy",
            .colour = Colour::green,
            .rules_version = 1,
            .actions = {toy_actions, actions},
            .options = toy_options,
            .networked = networked,
            .udp_port = 4860,
            .start = start<ToyGame>,
            .draw_title = [](Canvas&, const Choices&, uint32_t) {},
            .draw_emblem = [](Canvas&, Point, uint32_t) {}};
}

}  // namespace

constinit const GameSpec toy_spec = make_spec("toy", 2, when(ToyOption::mode, 1));
constinit const GameSpec lan_spec = make_spec("lan", 3, always);

TestArcade::TestArcade() { arcade = this; }
TestArcade::~TestArcade() { arcade = nullptr; }

TestArcade& TestArcade::then(std::function<void()> action) {
    script_.push_back({std::move(action), ticks_between_entries});
    return *this;
}

TestArcade& TestArcade::wait(double seconds) {
    script_.push_back({[] {}, static_cast<int>(seconds * pit::ticks_per_second)});
    return *this;
}

void TestArcade::press(Key key) { presses.push_back({.key = key, .repeat = keys_held.contains(key)}); }

TestArcade& TestArcade::down(Key key) {
    return then([this, key] {
        if (!is_stick_key(key)) press(key);
        (is_stick_key(key) ? sticks_held : keys_held).set(key);
    });
}

TestArcade& TestArcade::up(Key key) {
    return then([this, key] { (is_stick_key(key) ? sticks_held : keys_held).set(key, false); });
}

TestArcade& TestArcade::tap(Key key, int times) {
    while (times-- > 0) is_stick_key(key) ? down(key).up(key) : then([this, key] { press(key); });
    return *this;
}

TestArcade& TestArcade::lose_with(int score) { return tap(Key::space, score / 10).tap(Key::x).wait(2.5); }

void TestArcade::tick() {
    ++ticks;
    if (--ticks_to_wait_ > 0) return;
    if (const auto entry = take_from(script_)) {
        entry->action();
        ticks_to_wait_ = entry->ticks_after;
    }
    REQUIRE_MESSAGE(ticks_to_wait_ > -ticks_to_finish, "the command outlived its script");
}

std::string TestArcade::run(const std::string& line) {
    std::vector<StringView> words;
    for (size_t start = 0, end = 0; start < line.size(); start = end + 1) {
        end = std::min(line.find(' ', start), line.size());
        words.emplace_back(line.data() + start, end - start);
    }
    const Arguments arguments = Arguments(words).subspan(1);
    const Command* command = find_if(arcade_commands, [&](const Command& other) { return other.name == words[0]; });
    printed.clear();
    ticks_to_wait_ = ticks_between_entries;
    succeeded = command != nullptr ? command->run(arguments) : run_game_command(*find_game(words[0]), arguments);

    // However a command ends, it leaves nothing behind.
    CHECK(script_.empty());
    CHECK(presses.empty());
    CHECK_FALSE(sounding);
    CHECK(open_port == 0);
    CHECK(screen.memory() == std::vector<uint8_t>(screen.memory().size()));
    return printed;
}

Span<const GameSpec* const> all_games() {
    static constexpr const GameSpec* specs[] = {&toy_spec, &lan_spec};
    return specs;
}

const GameSpec* find_game(StringView name) { return name == "toy" ? &toy_spec : name == "lan" ? &lan_spec : nullptr; }

void idle() { arcade->tick(); }
uint32_t pit::ticks() { return arcade->ticks; }
uint32_t pit::timestamp() { return arcade->ticks * counts_per_tick; }
StringView machine::cpu_name() { return "simulated"; }
void serial::write(StringView text) { arcade->com1 += text_of(text); }

Screen& video::screen() { return arcade->screen; }
const Font& video::font() { return test_font(); }
StringView video::description() { return "in RAM"; }

Optional<KeyPress> keyboard::next_press() { return take_from(arcade->presses); }
const KeySet& keyboard::held() { return arcade->keys_held; }
bool keyboard::restart_asked() { return false; }
const Keymap& chosen_keymap() { return all_keymaps()[0]; }
Optional<Typed> typing::next_from_terminal() { return take_from(arcade->terminal); }
void typing::discard_game_keys() { arcade->presses.clear(); }
sticks::Reading sticks::read() { return {arcade->sticks_held}; }
void sticks::centre_pointer() {}

int console::columns() { return 100; }
void console::write(StringView text, Colour /*colour*/) { arcade->printed += text_of(text); }
void console::write_line(StringView text, Colour /*colour*/) { arcade->printed += text_of(text) + '\n'; }
void console::write_formatted(Colour colour, StringView pattern, Span<const FormatArgument> arguments) {
    char line[200];
    write_line(format_to(line, pattern, arguments), colour);
}
void console::hide() {}

void sound::play(const Cue& /*cue*/) { arcade->sounding = true; }
void sound::sustain(const Cue& cue, int /*pitch_percent*/) { play(cue); }
void sound::end_step() {}
void sound::silence() { arcade->sounding = false; }
void sound::set_muted(bool muted) { arcade->muted = muted; }
bool sound::muted() { return arcade->muted; }
void sound::update() {}

bool network::start() {
    ++arcade->network_starts;
    return arcade->has_card;
}
Link network::link() { return {{0x0A000001}, {}}; }
void network::poll() {}
void network::open(uint16_t port) { arcade->open_port = port; }
void network::close() { arcade->open_port = 0; }
void network::send(Endpoint /*to*/, Bytes /*payload*/) { arcade->sent_from_ports.push_back(arcade->open_port); }
Span<const Datagram> network::receive() {
    static constexpr Datagram arrived[1]{};
    return arrived;
}

Bytes saves::record(StringView name) { return arcade->records[text_of(name)]; }
bool saves::set_record(StringView name, Bytes value) {
    arcade->records[text_of(name)].assign(value.begin(), value.end());
    return true;
}
void saves::merge_records_with(StringView /*name_prefix*/, Merge /*merge*/) {}
saves::Replay saves::replay(StringView game) { return {arcade->replays[text_of(game)], {}}; }
void saves::set_replay(StringView game, uint32_t /*score*/, Bytes recording) {
    if (!recording.empty()) arcade->replays[text_of(game)].assign(recording.begin(), recording.end());
}
StringView saves::write() {
    ++arcade->disk_writes;
    return arcade->disk_problem.c_str();
}
