// Joins the three ways that keys come: USB reports, PS/2 scancodes, and the firmware's text input for the rest.
#include "drivers/uefi/keyboard.h"

#include "drivers/input/keyboard_lights.h"
#include "drivers/uefi/clock.h"
#include "drivers/uefi/device_path.h"
#include "drivers/uefi/input/device_list.h"
#include "drivers/uefi/input/hid_reports.h"
#include "drivers/uefi/input/key_merger.h"
#include "drivers/uefi/input/ps2.h"
#include "drivers/uefi/input/text_keys.h"
#include "drivers/uefi/input/usb_hid.h"
#include "drivers/uefi/mouse.h"

namespace uefi::keyboard {
namespace {

// The USB keyboards have the numbers below it.
constexpr size_t ps2_keyboard = usb_hid::devices_max;
static_assert(ps2_keyboard < KeyMerger::keyboards_max);

// A USB report, or one scancode.
struct Message {
    size_t keyboard = 0;
    FixedVector<uint8_t, hid::keyboard_report_bytes> bytes;
};

constinit Queue<Message, 1024> messages;
volatile bool messages_lost;  // Then all keys are let go, once the queue is empty.

constinit KeyMerger merger;
constinit Array<hid::Keys, usb_hid::devices_max> usb_keys{};
constinit KeyDecoder ps2_decoder;
constinit KeyboardLights ps2_lights;
constinit TextKeys text_keys;
constinit KeySet all_held;
bool escape_at_boot;
bool saw_ctrl_alt_del;

void keep(size_t keyboard, Bytes bytes) {
    Message message{keyboard, {}};
    for (const uint8_t byte : bytes) message.bytes.try_push_back(byte);
    const InterruptsOff guard;  // The queue has several writers.
    if (!messages.try_push(message)) messages_lost = true;
}

void decode_report(size_t keyboard, Bytes report) {
    usb_keys[keyboard] = hid::keys_down(report, usb_keys[keyboard]);
    merger.report(keyboard, usb_keys[keyboard]);
}

void decode_scancode(uint8_t scancode) {
    ps2_lights.hear(scancode, merger.state());
    if (const auto press = ps2_decoder.feed(scancode)) merger.press(ps2_keyboard, press->key);
    else merger.release_all_but(ps2_keyboard, ps2_decoder.held());
}

Optional<KeyPress> next_from_messages() {
    for (;;) {
        if (const auto press = merger.next_press()) return press;
        const auto message = messages.pop();
        if (!message) break;
        if (message->keyboard == ps2_keyboard) decode_scancode(message->bytes[0]);
        else decode_report(message->keyboard, message->bytes);
    }
    if (messages_lost) {
        messages_lost = false;
        decode_scancode(KeyDecoder::overrun);
        for (size_t keyboard = 0; keyboard < usb_keys.size(); ++keyboard) decode_report(keyboard, {});
    }
    static uint64_t last_time;
    const uint64_t now = clock::milliseconds();
    merger.pass_time(now - last_time);
    last_time = now;
    return merger.next_press();
}

// Newer firmware fills in the state of the locks even when there is no keystroke.
bool read_keystroke(EFI_KEY_DATA& stroke) {
    stroke = {};
    if (auto* input = protocol_on<EFI_SIMPLE_TEXT_INPUT_EX_PROTOCOL>(system().ConsoleInHandle,
                                                                     EFI_SIMPLE_TEXT_INPUT_EX_PROTOCOL_GUID))
        return !failed(input->ReadKeyStrokeEx(input, &stroke));
    return system().ConIn != nullptr && !failed(system().ConIn->ReadKeyStroke(system().ConIn, &stroke.Key));
}

constexpr int keystrokes_max = 64;  // At a time.

// Firmware that goes on reading a keyboard that was taken from it would type each key twice.
Optional<KeyPress> next_from_text() {
    EFI_KEY_DATA stroke;
    for (int count = 0; count < keystrokes_max && read_keystroke(stroke); ++count) {
        const auto press = text_keys.feed(stroke, clock::milliseconds());
        if (press && !merger.state().held().contains(press->key)) return press;
    }
    return {};
}

void inherit_from_firmware() {
    EFI_KEY_DATA stroke;
    for (int count = 0; count < keystrokes_max && read_keystroke(stroke); ++count)
        escape_at_boot = escape_at_boot || stroke.Key.ScanCode == SCAN_ESC;
    const uint8_t locks = stroke.KeyState.KeyToggleState;
    if ((locks & EFI_TOGGLE_STATE_VALID) != 0)
        merger = KeyMerger((locks & EFI_CAPS_LOCK_ACTIVE) != 0, (locks & EFI_NUM_LOCK_ACTIVE) != 0);
}

bool has_true_keyboard() { return ps2::has_keyboard() || usb_hid::count(HidDevice::Kind::keyboard) != 0; }
bool has_text_input() { return !devices_with(EFI_SIMPLE_TEXT_INPUT_PROTOCOL_GUID).empty(); }

}  // namespace

void init() {
    inherit_from_firmware();
    usb_hid::start(keep, mouse::receive_report);
    ps2::start([](uint8_t scancode) { keep(ps2_keyboard, {&scancode, 1}); }, mouse::receive_ps2_byte);
}

FixedString<80> description() {
    return list_devices(usb_hid::count(HidDevice::Kind::keyboard), ps2::has_keyboard(),
                        has_text_input() ? "the firmware's text input" : "");
}

StringView warning() {
    if (has_true_keyboard()) return {};
    return has_text_input() ? "The firmware tells of no key releases here, so games can only guess what is held."
                            : "No keyboard was found. A USB one can be plugged in now.";
}

Optional<KeyPress> next_press() {
    if (escape_at_boot) {
        escape_at_boot = false;
        return KeyPress{Key::escape};
    }
    Optional<KeyPress> press = next_from_messages();
    if (press && ps2::has_keyboard()) ps2_lights.notice(*press, platform::ticks());
    if (!press) press = next_from_text();
    if (!press) usb_hid::tend(merger.state().caps_lock(), merger.state().num_lock());
    all_held = text_keys.held(clock::milliseconds());
    all_held |= merger.state().held();
    if (!press || !asks_for_restart(*press)) return press;
    saw_ctrl_alt_del = true;
    return {};
}

const KeySet& held() { return all_held; }
bool restart_asked() { return saw_ctrl_alt_del; }
void forget_restart() { saw_ctrl_alt_del = false; }

}  // namespace uefi::keyboard
