#include "tests/unit/machine/machine.h"

#include <memory>

#include "cabinet/devices/display.h"
#include "cabinet/devices/keys.h"
#include "cabinet/devices/network.h"
#include "cabinet/devices/sound.h"
#include "cabinet/devices/sticks.h"
#include "cabinet/records/mounted_disk.h"
#include "cabinet/records/records.h"
#include "cabinet/remote.h"
#include "kernel/net/checksum.h"
#include "shell/commands/dispatch.h"
#include "shell/console/console.h"
#include "shell/shell.h"

namespace {

constexpr int ticks_between_entries = 9;
constexpr int ticks_to_finish = 1000;

struct SwitchedOff {};

Machine* machine = nullptr;

template <class Item>
Optional<Item> take_from(std::deque<Item>& queue) {
    if (queue.empty()) return {};
    const Item item = queue.front();
    queue.pop_front();
    return item;
}

template <class Item>
Optional<Item> take_input(std::deque<Item>& queue) {
    if (!queue.empty()) machine->quiet_ticks = 0;
    return take_from(queue);
}

struct NetworkCard final : net::Device {
    net::MacAddress mac() const override { return {2, 0, 0, 0, 0, 1}; }
    bool recover() override { return false; }
    Optional<size_t> peek() override {
        return machine->frames_received.empty() ? Optional<size_t>() : machine->frames_received[0].size();
    }
    void read(size_t offset, Span<uint8_t> part) override {
        copy_bytes(part, Bytes(machine->frames_received[0]).subspan(offset, part.size()));
    }
    void pop() override { machine->frames_received.pop_front(); }
    void send(Bytes frame) override {
        constexpr size_t udp_header_offset = 34;
        if (ByteReader(frame.subspan(udp_header_offset), ByteOrder::big).u16() == toy_port) ++machine->datagrams_sent;
    }
};

void replace_all(std::string& text, const std::string& from, const char* to) {
    for (size_t at = text.find(from); at != std::string::npos; at = text.find(from, at))
        text.replace(at, from.size(), to);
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
    if (volume.mount(disk) == no_error) static_cast<void>(store->load(volume, twin_damaged));
    return *store;
}

}  // namespace

Machine::Machine(TestScreen::Card card) : screen(card) {
    machine = this;
    // Forgets what an earlier case left in memory.
    console::init();
    network::stop();
    remote::disconnect();
    sound::set_muted(false);
    sticks::detect_joysticks();
    MountedDisk home;
    REQUIRE(!saves::load(home));
    display::start();
}

Machine::~Machine() { machine = nullptr; }

Machine& Machine::current() { return *machine; }

Machine& Machine::then(std::function<void()> action) {
    script_.push_back({std::move(action), ticks_between_entries});
    return *this;
}

Machine& Machine::wait(double seconds) {
    script_.push_back({[] {}, static_cast<int>(seconds * platform::ticks_per_second)});
    return *this;
}

void Machine::press(Key key) { presses.push_back({.key = key, .repeat = keys_held.contains(key)}); }

Machine& Machine::down(Key key) {
    return then([this, key] {
        if (!is_stick_key(key)) press(key);
        (is_stick_key(key) ? sticks_held : keys_held).set(key);
    });
}

Machine& Machine::up(Key key) {
    return then([this, key] { (is_stick_key(key) ? sticks_held : keys_held).set(key, false); });
}

Machine& Machine::tap(Key key, int times) {
    while (times-- > 0) is_stick_key(key) ? down(key).up(key) : then([this, key] { press(key); });
    return *this;
}

Machine& Machine::type(const std::string& text) {
    return then([this, text] { terminal.insert(terminal.end(), text.begin(), text.end()); });
}

Machine& Machine::lose_with(int score) { return tap(Key::space, score / 10).tap(Key::x).wait(2.5); }

void Machine::tick() {
    ++ticks;
    ++quiet_ticks;
    if (--ticks_to_wait_ > 0) return;
    if (const auto entry = take_from(script_)) {
        entry->action();
        ticks_to_wait_ = entry->ticks_after;
    } else if (booted_ && quiet_ticks > lingering_ticks_) {
        throw SwitchedOff{};
    }
    REQUIRE_MESSAGE((booted_ || ticks_to_wait_ > -ticks_to_finish), "the command outlived its script");
}

std::string Machine::run(const std::string& line) {
    printed.clear();
    ticks_to_wait_ = ticks_between_entries;
    console::hide();
    succeeded = !report(run_line({line.data(), line.size()}));

    // However a command ends, it leaves nothing behind.
    CHECK(script_.empty());
    CHECK(presses.empty());
    CHECK_FALSE(sounding);
    if (printed.find("(y/n)") == std::string::npos && printed.find(", then press") == std::string::npos)
        CHECK(screen.memory() == std::vector<uint8_t>(screen.memory().size()));
    return printed;
}

std::string Machine::boot() {
    sent = printed = "";
    ticks_to_wait_ = ticks_between_entries;
    quiet_ticks = 0;
    booted_ = true;
    const ScreenMode mode = screen.mode();
    screen = TestScreen({mode.width, mode.height, mode.pitch, mode.window_bytes});
    try {
        shell::greet();
        shell::run();
    } catch (const SwitchedOff&) {
        booted_ = ctrl_alt_del = false;
        script_.clear();
        return printed;
    }
}

std::string Machine::boot_and_type(const std::string& typed) {
    terminal.assign(typed.begin(), typed.end());
    lingering_ticks_ = 6 * platform::ticks_per_second;
    boot();
    lingering_ticks_ = 0;
    return sent;
}

std::string Machine::dialogue(const std::string& typed) {
    std::string text = boot_and_type(typed);
    replace_all(text, "\r\n", "|");
    replace_all(text, "phosphor> ", "$");
    const size_t start = text.find('$') + 1;
    return text.substr(start, text.rfind('$') - start);
}

std::string Machine::row(int index) {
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

void Machine::receive_datagram() {
    constexpr size_t ip_header_offset = 14;
    std::vector<uint8_t>& frame = frames_received.emplace_back(net::frame_bytes_min, 0xFF);
    const uint8_t headers[] = {2,
                               0,
                               0,
                               0,
                               0,
                               9,
                               0x08,
                               0,  // The sender's MAC address, and IPv4.
                               0x45,
                               0,
                               0,
                               29,
                               0,
                               0,
                               0,
                               0,
                               64,
                               17,
                               0,
                               0,
                               10,
                               0,
                               0,
                               2,
                               255,
                               255,
                               255,
                               255,  // UDP, from 10.0.0.2.
                               toy_port >> 8,
                               toy_port & 0xFF,
                               toy_port >> 8,
                               toy_port & 0xFF,
                               0,
                               9,
                               0,
                               0};
    copy_bytes(Span<uint8_t>(frame).subspan(sizeof(net::MacAddress)), headers);
    const Span<uint8_t> ip_header = Span<uint8_t>(frame).subspan(ip_header_offset, 20);
    ByteWriter(ip_header.subspan(10), ByteOrder::big).u16(net::checksum(net::sum_of(ip_header)));
}

platform::StickSample Machine::sample_sticks(uint8_t wanted_axes) {
    const auto axis = [&](Key less, Key more) -> uint16_t {
        return 600 + 500 * (sticks_held.contains(more) - sticks_held.contains(less));
    };
    return {{axis(Key::stick1_left, Key::stick1_right), axis(Key::stick1_up, Key::stick1_down)},
            static_cast<uint8_t>(wanted_axes & 0b11),
            static_cast<uint8_t>(sticks_held.contains(Key::stick1_a) | sticks_held.contains(Key::stick1_b) << 1)};
}

platform::MouseReport Machine::take_mouse_report() {
    const Point from = mouse;
    if (mouse_shaken) mouse = {shaking.between(-254, 254), shaking.between(-254, 254)};
    return {mouse.x - from.x, mouse.y - from.y};
}

std::string Machine::table(Edition game) { return text_of(records::scores(game)); }

std::string Machine::table_on(TestDisk& disk, Edition game) {
    return text_of(ScoreTable(loaded_from(disk).record(format("scores.{}", game.name()))));
}

Recording Machine::recording_on(TestDisk& disk, const GameSpec& game) {
    return Recording::read(loaded_from(disk).replay(game.name).recording, game).value_or({});
}

namespace platform {

uint32_t ticks() { return machine->ticks; }
uint32_t timestamp() { return machine->ticks * ((timestamp_hertz + ticks_per_second / 2) / ticks_per_second); }
uint32_t uptime_seconds() { return machine->ticks / ticks_per_second; }
uint16_t clock_noise() { return 0; }
void wait_for_interrupt() { machine->tick(); }

Screen& screen() { return machine->screen; }
const Font& font() { return test_font(); }

Error check_for_glow() { return machine->can_glow ? no_error : fail("glow needs 11 MB of memory"); }
ErrorOr<GlowScreen*> start_glow() { return (machine->glow_screen = std::make_unique<TestGlowScreen>()).get(); }
void stop_glow() { machine->glow_screen.reset(); }

Optional<KeyPress> next_key_press() { return take_input(machine->presses); }
const KeySet& held_keys() { return machine->keys_held; }
void forget_restart() { machine->ctrl_alt_del = false; }
bool restart_asked() { return machine->ctrl_alt_del; }
StickSample sample_sticks(uint8_t wanted_axes) { return machine->sample_sticks(wanted_axes); }
void forget_mouse() { machine->forget_mouse(); }
MouseReport take_mouse_report() { return machine->take_mouse_report(); }

void sound_speaker(uint32_t hertz) { machine->sound_speaker(hertz); }
bool has_synthesiser() { return machine->has_synthesiser(); }
void sound_voice(int voice, const Tone& tone) { machine->sound_voice(voice, tone); }
void silence_synthesiser() { machine->silence_synthesiser(); }
bool has_sound_card() { return machine->has_sound_card(); }
void play_samples(SampleSource source) { machine->play_samples(source); }

BlockDevice* disk() {
    machine->motor_on = machine->drive != nullptr;
    return machine->drive;
}
void release_disk() { machine->motor_on = false; }

bool find_network_card(uint16_t /*port*/) { return machine->card_found = machine->has_card; }
bool has_network_card() { return machine->card_found; }
void stop_network_card() {}

net::Device& start_network_card() {
    static NetworkCard card;
    ++machine->network_starts;
    return card;
}

void write_log(StringView text) {
    machine->sent.append(text.data(), text.size());
    for (const char character : text)
        if (character != '\r') machine->printed += character;
}
size_t log_room() { return machine->com1_stuck ? 0 : 1024; }
void flush_log() {}
Optional<uint8_t> read_log() {
    const Optional<char> byte = take_input(machine->terminal);
    return byte ? Optional<uint8_t>(*byte) : Optional<uint8_t>();
}

void switch_off() { throw SwitchedOff{}; }
void reboot() {
    machine->restarted = true;
    throw SwitchedOff{};
}

FixedString<80> describe(Part /*part*/) { return "simulated"; }
StringView boot_warning() { return {}; }

}  // namespace platform
