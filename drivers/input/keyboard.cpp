#include "drivers/input/keyboard.h"

#include "drivers/board/pit.h"
#include "drivers/input/i8042.h"
#include "drivers/input/key_decoder.h"
#include "drivers/input/keyboard_lights.h"
#include "drivers/input/usb_keyboard.h"
#include "kernel/base/queue.h"
#include "kernel/x86/bios.h"
#include "kernel/x86/interrupts.h"

namespace keyboard {
namespace {

enum BiosFunction : uint32_t { take_keystroke = 0x0000, peek_keystroke = 0x0100, get_shift_flags = 0x0200 };
enum ShiftFlag : uint8_t { either_shift = 0x03, either_ctrl = 0x04, num_lock_on = 0x20, caps_lock_on = 0x40 };
constexpr int keystrokes_max = 16;  // What the BIOS can have waiting.

constexpr size_t scancodes_max = 1024;  // The last place is kept for an overrun code.
constinit Queue<uint8_t, scancodes_max> scancodes;
constinit KeyDecoder decoder;
constinit KeyboardLights lights;
bool saw_ctrl_alt_del = false;
bool has_controller = false;
bool asks_bios = false;

void keep(uint8_t scancode) {
    scancodes.try_push(scancodes.size() < scancodes_max - 1 ? scancode : KeyDecoder::overrun);
}

bios::Registers ask_bios(BiosFunction function) { return bios::call(bios::Service::keyboard, {.eax = function}); }

void inherit_escape() {
    constexpr auto escape = static_cast<uint8_t>(Key::escape);
    for (int count = 0; count < keystrokes_max && !ask_bios(peek_keystroke).zero(); ++count) {
        if (ask_bios(take_keystroke).ah() != escape) continue;
        keep(escape);
        keep(escape | KeyDecoder::released);
        return;
    }
}

}  // namespace

HeldAtBoot held_at_boot() {
    const uint8_t flags = ask_bios(get_shift_flags).al();
    return {.shift = (flags & either_shift) != 0, .ctrl = (flags & either_ctrl) != 0};
}

void init() {
    const uint8_t flags = ask_bios(get_shift_flags).al();
    decoder = KeyDecoder((flags & caps_lock_on) != 0, (flags & num_lock_on) != 0);
    inherit_escape();

    has_controller = i8042::present();
    asks_bios = !has_controller || usb_keyboard::possible();
    if (asks_bios) usb_keyboard::start();
    if (!has_controller) return;
    i8042::listen_to_keyboard(keep);
    i8042::send(i8042::command, i8042::enable_keyboard);
    i8042::serve();  // A byte that came before the PIC was set up will never interrupt.
}

StringView description() {
    if (!has_controller) return "no controller; USB, if the BIOS serves it";
    return asks_bios ? "PS/2; USB, if the BIOS serves it" : "AT or PS/2";
}

StringView warning() {
    return has_controller ? "" : "No keyboard controller. If keys do nothing, turn on the BIOS's legacy USB.";
}

void catch_up() {
    const Bytes missed = bios::take_scancodes();
    for (const uint8_t scancode : missed) keep(scancode);
    if (missed.size() == bios::scancodes_max) keep(KeyDecoder::overrun);
}

Optional<KeyPress> next_press() {
    watchdog::reset();
    if (scancodes.empty()) {
        if (has_controller) i8042::serve();  // A mouse that was not found at boot has no interrupt to make way.
        if (asks_bios) usb_keyboard::poll(keep);
    }
    while (const auto scancode = scancodes.pop()) {
        const auto press = decoder.feed(*scancode);
        lights.hear(*scancode, decoder);
        if (!press) continue;
        if (has_controller) lights.notice(*press, pit::ticks());
        if (!asks_for_restart(*press)) return press;
        saw_ctrl_alt_del = true;
        break;
    }
    return {};
}

const KeySet& held() { return decoder.held(); }

bool restart_asked() { return saw_ctrl_alt_del; }

void forget_restart() { saw_ctrl_alt_del = false; }

}  // namespace keyboard
