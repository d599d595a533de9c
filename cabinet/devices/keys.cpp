#include "cabinet/devices/keys.h"

#include "cabinet/records/saves.h"
#include "cabinet/remote.h"
#include "kernel/input/terminal_decoder.h"
#include "kernel/platform.h"

namespace keys {
namespace {

constexpr StringView record_name = "keymap";
constexpr uint32_t sequence_gap_ticks = 5;
constexpr size_t typed_ahead_max = 1024;  // When full, more keys are dropped and COM1's bytes wait in its driver.

constinit Queue<Typed, typed_ahead_max> typed_ahead;
constinit Optional<Typed> put_back;  // Comes before those.
constinit TerminalDecoder terminal;
uint32_t last_byte_tick;
bool last_from_terminal;
Key may_repeat;

Optional<Typed> from_keyboard() {
    while (const auto press = platform::next_key_press()) {
        if (press->repeat && press->key != may_repeat) continue;
        may_repeat = press->key;
        Optional<Typed> typed = keymap().translate(*press);
        if (!typed) continue;
        typed->repeat = press->repeat;
        return typed;
    }
    if (must_leave()) return Typed{Key::escape};
    return {};
}

Optional<Typed> from_terminal() {
    for (;;) {
        if (const auto typed = terminal.next()) return typed;
        const auto byte = platform::read_log();
        if (!byte) break;
        terminal.feed(*byte);
        if (!terminal.request().empty()) remote::take_request(terminal.request());
        last_byte_tick = platform::ticks();
    }
    if (platform::ticks() - last_byte_tick >= sequence_gap_ticks) terminal.fall_quiet();
    return terminal.next();
}

Optional<Typed> from_devices() {
    if (const auto typed = from_keyboard()) {
        last_from_terminal = false;
        return typed;
    }
    const auto typed = from_terminal();
    if (typed) last_from_terminal = true;
    return typed;
}

Optional<Typed> from_earlier() {
    const Optional<Typed> typed = put_back ? put_back : typed_ahead.pop();
    put_back.reset();
    return typed;
}

}  // namespace

const Keymap& keymap() {
    const Keymap* saved = find_keymap(as_text(saves::record(record_name)));
    return saved != nullptr ? *saved : all_keymaps()[0];
}

Error choose_keymap(const Keymap& keymap) { return saves::set_record(record_name, as_bytes(keymap.name)); }

Optional<Typed> next() {
    const auto typed = from_earlier();
    return typed ? typed : from_devices();
}

Optional<Typed> next_from_terminal() {
    const auto typed = from_earlier();
    return typed ? typed : from_terminal();
}

bool must_leave() { return platform::restart_asked() || remote::has_command(); }

bool interrupted() {
    while (const auto typed = typed_ahead.full() ? from_keyboard() : from_devices()) {
        if (typed->cancels()) {
            while (from_earlier()) {
            }
            return true;
        }
        typed_ahead.try_push(*typed);
    }
    return false;
}

void discard_game_keys() {
    while (const auto typed = next()) {
        if (must_leave()) return;
        const char letter = to_lower(typed->character);
        if (letter < 'a' || letter > 'z' || letter == 'q') continue;
        put_back = typed;
        return;
    }
}

void ignore_held_key() { may_repeat = Key::none; }

bool on_terminal() { return last_from_terminal; }

}  // namespace keys
