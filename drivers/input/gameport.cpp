#include "drivers/input/gameport.h"

#include "kernel/x86/cpu.h"

namespace gameport {
namespace {

constexpr Port port{0x201};

struct Hardware {
    static void start_pulses() { port.write(0); }
    static uint8_t read_port() { return port.read(); }
    static uint16_t count() { return pit::count(); }
};

}  // namespace

Sample sample(uint8_t wanted) {
    Hardware hardware;
    return time_pulses(hardware, wanted);
}

}  // namespace gameport
