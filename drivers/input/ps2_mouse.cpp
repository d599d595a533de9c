#include "drivers/input/ps2_mouse.h"

#include "kernel/base/optional.h"

namespace ps2_mouse {
namespace {

using namespace i8042;

enum Configuration : uint8_t { mouse_interrupt_enabled = 1 << 1, keyboard_off = 1 << 4, mouse_port_off = 1 << 5 };
enum PortTestResult : uint8_t { no_fault = 0x00, unspecified_fault = 0xFF };
enum DeviceByte : uint8_t { echo = 0xEE, start_reporting = 0xF4, set_defaults = 0xF6, acknowledge = 0xFA };

constexpr uint8_t source_bits = output_full | from_mouse;
constexpr int reply_polls_max = 50'000;  // A mouse has 25 ms to answer.
constexpr int answer_polls_max = 20'000;
constexpr int keystroke_microseconds = 1200;

// A mouse that was left reporting may have more to say first.
bool receives(DeviceByte wanted) {
    for (int poll = 0; poll < reply_polls_max; ++poll)
        if ((status.read() & source_bits) == source_bits && data.read() == wanted) return true;
    return false;
}

bool order(Command what, uint8_t byte) { return send(command, what) && send(data, byte); }

bool tell_mouse(DeviceByte byte) { return order(send_to_mouse, byte) && receives(acknowledge); }

// The controller's answers come back the way keys do, so the keyboard is stopped and its last key taken first.
Optional<uint8_t> ask(Command question) {
    send(command, disable_keyboard);
    bus_delay(keystroke_microseconds);
    const InterruptsOff guard;
    serve();
    send(command, question);
    Optional<uint8_t> answer;
    for (int poll = 0; poll < answer_polls_max && !answer; ++poll) {
        const uint8_t source = status.read() & source_bits;
        if (source == output_full) answer = data.read();
        if (source == source_bits) data.read();
    }
    send(command, enable_keyboard);
    return answer;
}

// An AT's controller ignores the command and hands the byte to the keyboard, so it is one that does no harm there.
bool loops_back() { return order(pretend_mouse_sent, echo) && receives(echo); }

// For controllers that have the port but no loop, as in the SiS 5597. Sound ports give any of these results.
bool passes_port_test() {
    const Optional<uint8_t> result = ask(test_mouse_port);
    return result && (*result == no_fault || *result == acknowledge || *result == unspecified_fault);
}

bool enable_interrupt(uint8_t configuration) {
    return order(write_configuration, (configuration & ~(keyboard_off | mouse_port_off)) | mouse_interrupt_enabled);
}

}  // namespace

bool start(Receiver receiver) {
    if (!present() || !(loops_back() || passes_port_test())) return false;
    const Optional<uint8_t> configuration = ask(read_configuration);
    if (!configuration) return false;

    // Some AT controllers pass the port test, and have other uses for these two commands. They never set this bit.
    const bool was_off = (*configuration & mouse_port_off) != 0;
    if (was_off) send(command, enable_mouse_port);
    const bool found = tell_mouse(set_defaults) && enable_interrupt(*configuration) && tell_mouse(start_reporting);
    if (found) listen_to_mouse(receiver);
    else if (was_off) send(command, disable_mouse_port);
    return found;
}

}  // namespace ps2_mouse
