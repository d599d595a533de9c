#include "tests/unit/cabinet/test_arcade.h"

#include <memory>

#include "cabinet/devices/idle.h"
#include "cabinet/devices/network.h"
#include "cabinet/devices/sound.h"
#include "cabinet/devices/sticks.h"
#include "cabinet/records/mounted_disk.h"
#include "cabinet/records/records.h"
#include "cabinet/records/saves.h"
#include "drivers/board/pit.h"
#include "drivers/board/power.h"
#include "drivers/board/serial.h"
#include "drivers/input/keyboard.h"
#include "drivers/video/video.h"
#include "kernel/x86/machine.h"
#include "shell/commands/dispatch.h"
#include "shell/console/console.h"
#include "shell/shell.h"

namespace {

constexpr int ticks_between_entries = 9;
constexpr int ticks_to_finish = 1000;

struct SwitchedOff {};

TestArcade* arcade = nullptr;

template <class Item>
Optional<Item> take_from(std::deque<Item>& queue) {
    if (queue.empty()) return {};
    const Item item = queue.front();
    queue.pop_front();
    return item;
}

std::string text_of(const ScoreTable& table) {
    std::string text;
    for (const ScoreEntry& entry : table.entries())
        text += std::string(entry.initials.letters.data(), Initials::length) + std::to_string(entry.score) + ' ';
    return text;
}

const SaveStore& loaded_from(TestDisk& disk) {
    static const auto store = std::make_unique<SaveStore>();
    Fat12 volume;
    bool twin_damaged = false;
    store->forget_everything();
    if (volume.mount(disk) == DiskProblem::none) static_cast<void>(store->load(volume, twin_damaged));
    return *store;
}

}  // namespace

TestArcade::TestArcade() {
    arcade = this;
    console::init();
    records::init();
    MountedDisk home;
    saves::load(home);  // Forgets what an earlier case left in memory.
}

TestArcade::~TestArcade() { arcade = nullptr; }

TestArcade& TestArcade::current() { return *arcade; }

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

TestArcade& TestArcade::type(const std::string& text) {
    return then([this, text] { terminal.insert(terminal.end(), text.begin(), text.end()); });
}

TestArcade& TestArcade::lose_with(int score) { return tap(Key::space, score / 10).tap(Key::x).wait(2.5); }

void TestArcade::tick() {
    ++ticks;
    if (--ticks_to_wait_ > 0) return;
    if (const auto entry = take_from(script_)) {
        entry->action();
        ticks_to_wait_ = entry->ticks_after;
    } else if (booted_) {
        throw SwitchedOff{};
    }
    REQUIRE_MESSAGE(ticks_to_wait_ > -ticks_to_finish, "the command outlived its script");
}

std::string TestArcade::run(const std::string& line) {
    printed.clear();
    ticks_to_wait_ = ticks_between_entries;
    console::hide();
    succeeded = run_line({line.data(), line.size()});

    // However a command ends, it leaves nothing behind.
    CHECK(script_.empty());
    CHECK(presses.empty());
    CHECK_FALSE(sounding);
    CHECK(open_port == 0);
    if (printed.find("(y/n)") == std::string::npos)
        CHECK(screen.memory() == std::vector<uint8_t>(screen.memory().size()));
    return printed;
}

std::string TestArcade::boot() {
    printed.clear();
    ticks_to_wait_ = ticks_between_entries;
    booted_ = true;
    screen = TestScreen();
    try {
        shell::run();
    } catch (const SwitchedOff&) {
        booted_ = ctrl_alt_del = false;
        script_.clear();
        return printed;
    }
}

std::string TestArcade::table(const GameSpec& game) { return text_of(records::scores(game)); }

std::string TestArcade::table_on(TestDisk& disk, const GameSpec& game) {
    return text_of(ScoreTable(loaded_from(disk).record(format("scores.{}", game.name))));
}

Recording TestArcade::recording_on(TestDisk& disk, const GameSpec& game) {
    return Recording::read(loaded_from(disk).replay(game.name).recording, game);
}

void idle() { arcade->tick(); }
uint32_t pit::ticks() { return arcade->ticks; }
uint32_t pit::timestamp() { return arcade->ticks * counts_per_tick; }
void power::switch_off() { throw SwitchedOff{}; }
void power::reboot() {
    arcade->restarted = true;
    throw SwitchedOff{};
}
BlockDevice* disk::home() { return arcade->drive; }
void disk::stop_motor() {}

void serial::write(StringView text) {
    for (const char character : text)
        if (character != '\r') arcade->printed += character;
}
size_t serial::write_room() { return 1024; }
void serial::flush() {}
Optional<uint8_t> serial::read() {
    const Optional<char> byte = take_from(arcade->terminal);
    return byte ? Optional<uint8_t>(*byte) : Optional<uint8_t>();
}

Screen& video::screen() { return arcade->screen; }
const Font& video::font() { return test_font(); }

Optional<KeyPress> keyboard::next_press() { return take_from(arcade->presses); }
const KeySet& keyboard::held() { return arcade->keys_held; }
bool keyboard::restart_asked() { return arcade->ctrl_alt_del; }
void sticks::init() {}
void sticks::centre_pointer() {}
sticks::Reading sticks::read() {
    const uint32_t noise = arcade->mouse_shaken ? arcade->shaking.next() : 0;
    return {arcade->sticks_held, {{{static_cast<int8_t>(noise >> 8), static_cast<int8_t>(noise >> 16)}}}};
}

void sound::init() {}
void sound::play(const Cue& /*cue*/) { arcade->sounding = true; }
void sound::sustain(const Cue& cue, int /*pitch_percent*/) { play(cue); }
void sound::end_step() {}
void sound::silence() { arcade->sounding = false; }
void sound::set_muted(bool muted) { arcade->muted = muted; }
bool sound::muted() { return arcade->muted; }
void sound::update() {}

bool network::find_card() { return arcade->has_card; }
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

StringView keyboard::description() { return "simulated"; }
StringView keyboard::warning() { return {}; }
StringView video::description() { return "in RAM"; }
StringView sound::description() { return "simulated"; }
StringView network::description() { return "simulated"; }
StringView sticks::joystick_description() { return "simulated"; }
StringView sticks::mouse_description() { return "simulated"; }
StringView machine::cpu_name() { return "simulated"; }
StringView machine::booted_from() { return "simulated"; }
uint32_t machine::memory_kilobytes() { return 4096; }
uint32_t machine::kernel_kilobytes() { return 2048; }

constinit const Span<const Command> device_commands;
constinit const Span<const Command> network_commands;
