#include "tests/unit/shell/test_pc.h"

#include "cabinet/devices/idle.h"
#include "cabinet/devices/network.h"
#include "cabinet/devices/sound.h"
#include "cabinet/devices/sticks.h"
#include "cabinet/records/records.h"
#include "cabinet/records/saves.h"
#include "cabinet/stage.h"
#include "drivers/board/pit.h"
#include "drivers/board/power.h"
#include "drivers/board/serial.h"
#include "drivers/disk/disk.h"
#include "drivers/input/keyboard.h"
#include "drivers/video/video.h"
#include "games/catalogue.h"
#include "kernel/x86/machine.h"
#include "shell/commands/game_commands.h"
#include "shell/console/console.h"
#include "shell/shell.h"

namespace {

constexpr int idle_ticks_max = 600;

struct Stopped {};

TestPc* pc;

template <class Items>
auto take_first(Items& items) -> Optional<typename Items::value_type> {
    if (items.empty()) return {};
    const auto item = items.front();
    items.erase(items.begin());
    pc->idle_ticks = 0;
    return item;
}

void replace_all(std::string& text, const std::string& from, const char* to) {
    for (size_t at = text.find(from); at != std::string::npos; at = text.find(from, at))
        text.replace(at, from.size(), to);
}

bool echo(Arguments arguments) {
    pc->ticks_at_last_echo = pc->ticks;
    std::string& joined = pc->echoed.emplace_back();
    for (const StringView word : arguments) joined.append(joined.empty() ? "" : ",").append(word.data(), word.size());
    return true;
}

void complete_echo(Arguments /*before*/, Completions& completions) {
    for (const char* word : {"alpha", "alpine", "name="}) completions.offer(word);
}

bool eject(Arguments /*arguments*/) { return !(pc->has_drive = false); }

constexpr Command commands[] = {{"echo", "[WORD...]", "Echo", "", 31, echo, complete_echo},
                                {"eject", "", "Eject", "", 0, eject}};

}  // namespace

TestPc::TestPc(TestScreen::Card card) : screen(card) {
    pc = this;
    console::init();
    has_drive = false;
    saves::erase();  // Forgets what an earlier case left in memory.
    has_drive = true;
}

std::string TestPc::run(const std::string& typed) {
    incoming = typed;
    sent.clear();
    idle_ticks = 0;
    screen = TestScreen({screen.mode().width, screen.mode().height, screen.mode().pitch, screen.mode().window_bytes});
    try {
        shell::run();
    } catch (const Stopped&) {
        return sent;
    }
}

std::string TestPc::dialogue(const std::string& typed) {
    std::string text = run(typed);
    replace_all(text, "\r\n", "|");
    replace_all(text, "phosphor> ", "$");
    const size_t start = text.find('$') + 1;
    return text.substr(start, text.rfind('$') - start);
}

std::string TestPc::row(int index) {
    std::string text;
    for (int left = 0; left < screen.mode().width; left += Font::width) {
        uint8_t lines[Font::height] = {};
        for (int y = 0; y < Font::height - 3; ++y)  // The cursor is below these.
            for (int x = 0; x < Font::width; ++x)
                lines[y] |= screen.at({left + x, index * Font::height + y}) != Colour::black ? 0x80 >> x : 0;
        int code = 0;
        while (code < 255 && __builtin_memcmp(lines, test_font().glyphs[code], sizeof lines) != 0) ++code;
        text += static_cast<char>(code);
    }
    return text.erase(text.find_last_not_of(' ') + 1);
}

void idle() {
    ++pc->ticks;
    if (++pc->idle_ticks > idle_ticks_max) throw Stopped{};
}

uint32_t pit::ticks() { return pc->ticks; }
Optional<KeyPress> keyboard::next_press() { return take_first(pc->presses); }
void serial::write(StringView text) { pc->sent.append(text.data(), text.size()); }
size_t serial::write_room() { return pc->com1_stuck ? 0 : 1024; }
void serial::flush() {}
Optional<uint8_t> serial::read() {
    const Optional<char> byte = take_first(pc->incoming);
    return byte ? Optional<uint8_t>(*byte) : Optional<uint8_t>();
}
Screen& video::screen() { return pc->screen; }
const Font& video::font() { return test_font(); }
void power::reboot() { throw Stopped{}; }
bool keyboard::restart_asked() { return false; }
void power::switch_off() {}
void disk::stop_motor() { pc->motor_on = false; }
BlockDevice* disk::home() {
    pc->motor_on = pc->has_drive;
    return pc->has_drive ? &pc->disk : nullptr;
}

void records::init() {}
bool Stage::has_heard_anyone() { return false; }
void sound::init() {}
void sound::silence() {}
void sticks::init() {}
StringView keyboard::description() { return "test"; }
StringView keyboard::warning() { return ""; }
StringView video::description() { return "test"; }
StringView sound::description() { return "test"; }
StringView network::description() { return "test"; }
StringView sticks::joystick_description() { return "test"; }
StringView sticks::mouse_description() { return "test"; }
StringView machine::cpu_name() { return "test"; }
StringView machine::booted_from() { return "test"; }
uint32_t machine::memory_kilobytes() { return 4096; }
uint32_t machine::kernel_kilobytes() { return 2048; }

constinit const Span<const Command> arcade_commands = commands;
constinit const Span<const Command> device_commands;
constinit const Span<const Command> network_commands;

Span<const GameSpec* const> all_games() {
    static constexpr GameSpec invaders = [] {
        GameSpec spec{};
        spec.name = "invaders";
        spec.summary = "A summary that has all of the sixty characters that it may..";
        spec.colour = Colour::green;
        return spec;
    }();
    static constexpr const GameSpec* games[] = {&invaders};
    return games;
}
const GameSpec* find_game(StringView name) { return equal_ignoring_case(name, "invaders") ? all_games()[0] : nullptr; }
void complete_game_command(const GameSpec& /*game*/, Completions& completions) { completions.offer("wave=2"); }
void print_game_help(const GameSpec& game) { console::print("about {}", game.name); }
bool run_game_command(const GameSpec& game, Arguments /*arguments*/) {
    console::hide();
    console::print("{}: {} pixels lit", game.name,
                   pc->screen.count_lit({0, 0, pc->screen.mode().width, pc->screen.mode().height}));
    return true;
}
