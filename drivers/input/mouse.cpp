#include "drivers/input/mouse.h"

#include "drivers/board/pit.h"
#include "drivers/board/serial.h"
#include "drivers/input/ps2_mouse.h"
#include "drivers/input/serial_mouse.h"
#include "kernel/base/fixed_string.h"

namespace mouse {
namespace {

// The interrupts decode as they go, since a queue would overflow at the prompt and cut a packet in two.
constinit MouseDecoder ps2_decoder{MouseProtocol::ps2};
constinit MouseDecoder serial_decoder{MouseProtocol::microsoft};
constinit MouseTally tally;
constinit FixedString<30> found;

template <MouseDecoder& Decoder>
void receive(uint8_t byte) {
    if (const Optional<MouseReport> report = Decoder.feed(byte, pit::ticks())) tally.add(*report);
}

bool start_on_com2() {
    return serial_mouse::could_be_on(uart::com2) && serial_mouse::start(uart::com2, receive<serial_decoder>);
}

bool start_on_com1() {
    if (!serial_mouse::could_be_on(uart::com1)) return false;
    serial::flush();
    serial::release();
    if (serial_mouse::start(uart::com1, receive<serial_decoder>)) return true;
    serial::init();
    return false;
}

}  // namespace

void init() {
    found = start_on_com2() ? "serial on COM2" : start_on_com1() ? "serial on COM1" : "";
    if (ps2_mouse::start(receive<ps2_decoder>)) found.append(found.empty() ? "PS/2" : ", and PS/2");
}

MouseReport take_report() {
    const InterruptsOff guard;
    return tally.take();
}

void forget() {
    const InterruptsOff guard;
    tally = {};
}

StringView description() { return found.empty() ? "none" : found.view(); }

}  // namespace mouse
