#include "cabinet/remote.h"

#include "cabinet/devices/display.h"
#include "cabinet/devices/sound_choice.h"
#include "cabinet/options.h"
#include "cabinet/records/mounted_disk.h"
#include "cabinet/records/records.h"
#include "kernel/base/crc32.h"
#include "kernel/base/format.h"
#include "kernel/input/terminal_decoder.h"

namespace remote {
namespace {

constexpr StringView activity_names[] = {"prompt", "card", "letters", "paused", "play", "shared", "show"};
constexpr StringView run_prefix = "run ";

enum class DiskJob : uint8_t { none, load, merge };

struct State {
    bool connected = false;
    bool wants_glow = false;
    bool wants_pause = false;
    bool has_command = false;
    bool gave_command = false;
    DiskJob disk_job = DiskJob::none;
    Optional<Activity> activity_reported;
    uint32_t hints_checksum = 0;
    TerminalDecoder::Request command;
};

constinit State state;

void send(StringView message) {
    if (state.connected) platform::write_log(format<256>("\x1B_{}\x1B\\", message));
}

// The other end changes the disk when it hears "disk", so that no save of ours can come in between.
void read_other_disk() {
    send("disk");
    platform::flush_log();
    Error error;
    if (state.disk_job == DiskJob::load && !saves::store().has_changes()) {
        MountedDisk disk;
        error = saves::load(disk);
    } else {
        error = saves::write_now(SaveStore::Disks::any);
    }
    state.disk_job = DiskJob::none;
    send(format<160>("read {}", error.message()));
    platform::flush_log();
}

void connect() {
    state.connected = true;
    state.wants_glow = display::glow_screen() == nullptr;
    report_new_screen();
    for (int code = 0; code <= UINT8_MAX; ++code)
        if (const StringView name = key_name(static_cast<Key>(code)); !name.empty())
            send(format("key {} {}", code, name));
}

}  // namespace

void disconnect() { state = {}; }

void take_request(StringView request) {
    if (request == "connect") connect();
    if (!state.connected) return;
    if (request == "pause") state.wants_pause = true;
    if (request == "plain") display::fall_behind();
    if (request == "speaker") sound::spare_cpu();
    if (request == "load") state.disk_job = DiskJob::load;
    if (request == "merge") state.disk_job = DiskJob::merge;
    if (!request.starts_with(run_prefix)) return;
    state.command = request.substr(run_prefix.size());
    state.has_command = true;
}

bool connected() { return state.connected; }

void serve(Activity activity) {
    if (state.wants_glow && activity == Activity::prompt) display::start();
    state.wants_glow = false;
    if (state.activity_reported != activity) send(format("screen {}", activity_names[static_cast<size_t>(activity)]));
    state.activity_reported = activity;
    const bool may_save = activity < Activity::play;
    if (state.wants_pause) send(format<160>("kept {}", may_save ? saves::write().message() : ""));
    state.wants_pause = false;
    if (state.disk_job != DiskJob::none && may_save) read_other_disk();
}

bool wants_pause() { return state.wants_pause; }

bool has_command() { return state.has_command; }

Optional<StringView> take_command() {
    state.gave_command = state.has_command;
    state.has_command = false;
    return state.gave_command ? state.command.view() : Optional<StringView>{};
}

bool gave_command() { return state.gave_command; }

void report_new_screen() {
    state.activity_reported.reset();
    state.hints_checksum = 0;
}

void report_skipped_picture() { send("skipped"); }

void report_hints(StringView hints) {
    if (!state.connected) return;
    const uint32_t checksum = crc32(as_bytes(hints));
    if (checksum != state.hints_checksum) send(format<160>("hints {}", hints));
    state.hints_checksum = checksum;
}

void report_keys(const GameSpec& game, const Choices& choices) {
    if (!state.connected) return;
    send(format("keys {} {} {}", game.name, game.analogue, game.duel.holds(choices)));
    const Bindings bindings = records::bindings(game);
    for (size_t index = 0; index < game.actions.size(); ++index) {
        const Action& action = game.actions[index];
        const auto code = [&](Bindings::Slot slot) { return static_cast<int>(bindings[index][slot]); };
        if (action.applies.holds(choices))
            send(format("action {} {} {} {} {} {} {} {}", action.player, action.advanced,
                        static_cast<int>(action.keys[0]), static_cast<int>(action.stick), code(Bindings::main_key),
                        code(Bindings::other_key), code(Bindings::mouse), action.name));
    }
}

void report_game(const GameSpec& game, const Setup& setup) {
    auto message = format<240>("game {} seed={}", game.name, setup.seed);
    for (const AnyOption* option : cabinet::options_of(game))
        if (setup.choices.index(*option) != 0 && game.applies(*option, setup.choices))
            message.append(format(" {}={}", option->name, setup.choices.word(*option)));
    send(message);
}

void report_game_left() {
    if (!state.has_command) send("game");
}

}  // namespace remote
